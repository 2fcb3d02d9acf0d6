import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from tinyear.audio import write_audio
from tinyear.language.commands import Command
from tinyear_workbench.project.takes import add_take


@pytest.fixture
def page(user, window):
    user.session.set_commands([Command("turn on the light", "ON"), Command("sit")])
    window.listen.sensitivity.setValue(100)
    user.go_to("Listen")
    return window.listen


@pytest.fixture
def wav(tmp_path, speak):
    def wav(text):
        write_audio(path := tmp_path / f"{text}.wav", speak(text))
        return path

    return wav


def drop(page, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *held))


def test_files_work_without_a_microphone(user, page, room, wav, tmp_path):
    room.plugged = False
    user.click(page.start)
    assert "No microphone" in page.trouble.text() and not page.listener.live
    (tmp_path / "bad.wav").write_text("no sound")
    drop(page, tmp_path / "bad.wav", wav("turn on the light"))
    user.settle()
    assert user.read(page.history, 0) == ["turn on the light", "Unreadable file"]
    assert page.verdict.action.text() == "Action: ON"
    assert len(page.waveform.samples) > 16_000
    page.history.go_to(1)
    assert "not a sound file" in page.verdict.detail.text()


def test_a_file_waits_for_the_model_of_the_present_commands(user, page, wav):
    path = wav("go forward")
    user.session.set_commands([Command("go forward"), Command("sit")])
    drop(page, path)
    user.settle()
    assert user.read(page.history, 0) == ["go forward"]


def test_sensitivity_decides_and_a_rejection_gives_its_reason(user, page, wav):
    user.will_pick(wav("turn on a light"))
    user.click(page.open)
    page.sensitivity.setValue(0)
    user.click(page.open)
    assert user.read(page.history, 0) == ["Rejected (turn on the light?)", "turn on the light"]
    assert page.history.current().result.reason in page.verdict.detail.text()
    assert "turn on the light" in page.verdict.runners_up.text()


def test_files_can_be_cancelled(user, page, wav):
    drop(page, *[wav("sit")] * 3)
    user.click(page.start)
    assert not page.history.rows.rows and not page.listener.live


def test_leaving_closes_the_microphone(user, page, room):
    user.click(page.start)
    assert room.open
    user.go_to("Train")
    assert not room.open


def test_the_status_follows_the_takes(user, page, window, speak):
    def add():
        user.session.change_takes(lambda folder: add_take(folder, speak("sit"), "sit", "Ann"))
        user.go_to("Train")

    add()
    user.click(window.train.start)
    assert "trained with your 1 take" in page.status.text()
    add()
    assert "takes have changed" in page.status.text()
    user.type("stand")
    assert "does not include your 2 takes" in page.status.text()
