import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tinyear.language.commands import Command
from tinyear_workbench.gui.commands.rows import ACTION, NOTE, PHRASE, READING
from tinyear_workbench.project.folder import Project


@pytest.fixture
def page(window):
    return window.commands


def stored(user):
    return Project(user.session.project.folder).commands


def edit(user, table, row, column, text):
    table.edit(table.rows.index(row, column))
    (editor,) = [each for each in table.findChildren(QLineEdit) if each.isVisible()]
    editor.setText(text)
    user.qtbot.keyClick(editor, Qt.Key.Key_Return)
    user.wait(lambda: table.state() != table.State.EditingState)
    user.settle()


def test_doubtful_rows_are_flagged_and_kept(user, page, window):
    user.type("sit", "zorblax", "打开", "write", "right")
    notes = ["", "Guessed", "Left out", "Sounds alike", "Sounds alike"]
    assert user.read(page.table, NOTE) == notes
    assert len(stored(user)) == 5
    assert "1 command left out" in page.notice.text()
    assert "leaves out 1" in window.listen.status.text()
    user.click(page.notice.button)
    assert page.inspector.phrase.text() == "zorblax"

    user.choose(page.languages, "Mandarin + English")
    assert user.read(page.table, READING)[2] == "da3 kai1"
    assert "leaves out" not in window.listen.status.text()


def test_picking_typing_and_dropping_a_reading(user, page):
    user.type("read")
    choices = page.inspector.choices
    assert {choices.item(at).text() for at in range(choices.count())} == {"R EH1 D", "R IY1 D"}
    second = choices.item(1).text()
    spot = choices.visualItemRect(choices.item(1)).center()
    user.qtbot.mouseClick(choices.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert stored(user) == (Command("read", pronunciation=second),)

    page.inspector.own.setText("R QQ D")
    user.qtbot.keyClick(page.inspector.own, Qt.Key.Key_Return)
    user.settle()
    assert "QQ" in page.inspector.notice.text()
    assert user.session.model is None
    user.click(page.inspector.automatic)
    assert user.read(page.table, NOTE) == ["2 readings"]


def test_editing_cells(user, page):
    user.type("sit")
    edit(user, page.table, 0, ACTION, "SIT")
    edit(user, page.table, 0, READING, "S IY T")
    edit(user, page.table, 0, PHRASE, " ")
    assert stored(user) == (Command("sit", "SIT", "S IY T"),)
    edit(user, page.table, 0, PHRASE, "stand")
    assert stored(user) == (Command("stand", "SIT"),)


def test_paste_remove_and_undo(user, page, qapp, window):
    user.type("sit")
    qapp.clipboard().setText("sit\ngo\tGO\nstop\n")
    user.qtbot.keyClick(page.entry, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert user.read(page.table, PHRASE) == ["sit", "go", "stop"]
    assert "1 already" in window.notice.text()
    page.remove_selected()
    assert user.read(page.table, PHRASE) == ["sit", "stop"]
    page.table.selectAll()
    page.remove_selected()
    assert page.welcome.isVisible() and not stored(user)
    user.session.undo()
    user.session.undo()
    assert stored(user) == (Command("sit"), Command("go", "GO"), Command("stop"))


def test_an_example_sets_the_language_and_survives_export_and_import(user, page, tmp_path):
    user.click(page.welcome.buttons["yue", "car"])
    assert user.session.model.summary["languages"] == ["yue"]
    example = stored(user)
    user.will_pick(tmp_path / "car.csv")
    page.export()
    user.session.set_commands([])
    page.import_files()
    user.settle()
    assert stored(user) == example


def test_a_bad_import_changes_nothing(user, page, window, tmp_path):
    user.type("sit")
    (tmp_path / "bad.csv").write_bytes(b"\xff\xfe")
    user.will_pick(tmp_path / "bad.csv")
    page.import_files()
    user.settle()
    assert "bad.csv" in window.notice.text()
    assert stored(user) == (Command("sit"),)
