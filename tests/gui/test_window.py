import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel

from tinyear.language.commands import Command
from tinyear_workbench.gui import theme
from tinyear_workbench.gui.worker import Worker
from tinyear_workbench.project import hearing, models, review
from tinyear_workbench.project.folder import Project


def test_save_as_new_and_open(user, window, tmp_path):
    user.type("sit")
    for act, name, phrases in (
        (window.save_project_as, "copy", ["sit"]),
        (window.new_project, "new", []),
        (window.open_project, "copy", ["sit"]),
    ):
        user.will_pick(tmp_path / name)
        act()
        user.settle()
        assert window.windowTitle().startswith(name)
        assert user.read(window.commands.table, 0) == phrases
        assert (user.session.model is not None) == bool(phrases)


def test_a_damaged_project_leaves_the_open_one_in_place(user, window, tmp_path):
    (Project.create(tmp_path / "bad").folder / "project.json").write_text("{")
    user.will_pick(tmp_path / "bad")
    window.open_project()
    user.settle()
    assert "project.json" in window.notice.text()
    assert user.session.project.folder.name == "project"


def test_an_edit_from_outside_wins_and_what_was_typed_stays(user, window):
    (user.session.project.folder / "commands.csv").write_text("phrase\nstand\n")
    user.type("sit")
    assert user.read(window.commands.table, 0) == ["stand"]
    assert window.commands.entry.text() == "sit"
    assert "another program" in window.notice.text()


def test_markup_stays_text(user, window):
    user.type(markup := "<b>sit</b> &amp; <img src=x>")
    labels = window.findChildren(QLabel)
    assert markup in [label.text() for label in labels]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    shown = QTextDocument()
    shown.setHtml(window.commands.rows.index(0, 0).data(Qt.ItemDataRole.ToolTipRole))
    assert shown.toPlainText() == markup


def test_the_engine_never_runs_on_the_windows_thread(user, monkeypatch):
    threads = {}

    def watch(module, name):
        def watched(*arguments, **options):
            threads.setdefault(name, set()).add(threading.current_thread())
            return real(*arguments, **options)

        real = getattr(module, name)
        monkeypatch.setattr(module, name, watched)

    watch(review, "readings")
    watch(models, "build")
    watch(hearing, "Recognizer")
    user.type("a phrase that no cache holds")
    assert len(threads) == 3
    assert threading.main_thread() not in set.union(*threads.values())


@pytest.mark.parametrize("look", [theme.DARK, theme.LIGHT])
def test_every_page_draws_in_the_theme_and_long_text_never_widens_it(user, window, qapp, look):
    theme.apply(qapp, look)
    user.session.set_commands([Command("sit " * 60, "A" * 200), Command("x" * 300)])
    for name in window.pages:
        user.go_to(name)
        image = window.grab().toImage()
        assert image.size().toTuple() == (1280, 720)
        assert image.pixelColor(1275, 715).name() == look.page


def test_a_fault_in_a_job_is_logged_and_reported(qtbot, user, window):
    worker, errors = Worker("test", window), []
    with qtbot.captureExceptions() as logged:
        worker.submit(lambda job: 1 / 0, errors.append, errors.append)
        user.settle()
    assert logged[0][0] is ZeroDivisionError
    assert "ZeroDivisionError" in str(*errors)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore XDG_DATA_HOME")
def test_run_makes_a_scratch_project_and_closes_on_an_interrupt(tmp_path):
    script = """
import signal
from PySide6.QtCore import QTimer
from tinyear_workbench.gui import app

def show(window):
    window.setVisible(True)
    QTimer.singleShot(0, lambda: signal.raise_signal(signal.SIGINT))

app.Window.show = show
raise SystemExit(app.run(None))
"""
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True, timeout=300)
    assert Project(tmp_path / "tinyear" / "Scratch project").commands == ()
