import numpy as np
import pytest

from tinyear.audio import read_audio
from tinyear_workbench.gui.record import recorder
from tinyear_workbench.project.takes import read_takes

SOUND = np.full(800, 0.25, np.float32)


@pytest.fixture
def page(user, window):
    user.type("sit", "stand")
    user.go_to("Record")
    return window.record


def on_disk(user):
    kept = read_takes(user.session.project.folder).kept
    return [(clip.text, clip.speaker, len(read_audio(clip.audio))) for clip in kept]


def test_prompts_move_on_and_are_counted_by_speaker(user, page, room):
    user.say(room, SOUND)
    assert page.microphone.level.value() == 80
    user.record(room, SOUND)
    assert user.read(page.prompts, 1) == ["1", "0"]
    page.speaker.setCurrentText("阿明")
    user.record(room, SOUND[:400])
    assert user.read(page.prompts, 1) == ["0", "1"]
    assert on_disk(user) == [("sit", "Me", 800), ("stand", "阿明", 400)]


def test_a_silent_take_is_kept_but_warned_of_and_prompted_again(user, page, room, window):
    user.record(room, 0 * SOUND)
    assert "silent" in window.notice.text()
    assert (page.prompt.text(), len(on_disk(user))) == ("sit", 1)


def test_play_delete_and_undelete(user, page, room):
    user.record(room, SOUND)
    user.record(room, SOUND[:400])
    user.click(page.takes.play)
    assert [len(samples) for samples in room.played] == [400]
    user.click(page.takes.delete)
    assert user.read(page.takes.table, 0) == ["sit"]
    user.click(page.takes.restore)
    assert len(on_disk(user)) == 2


@pytest.mark.parametrize("interruption", ["unplug", "leave", "close", "new project"])
def test_an_interrupted_take_is_kept(user, page, room, window, tmp_path, interruption):
    user.click(page.record)
    user.say(room, SOUND)
    if interruption == "unplug":
        room.plugged = False
        user.wait(lambda: "unplugged" in page.notice.text())
    elif interruption == "leave":
        window.go_to("Listen")
    elif interruption == "new project":
        user.will_pick(tmp_path / "other")
        window.new_project()
    if interruption != "close":
        user.settle()
    window.close()
    (clip,) = read_takes(tmp_path / "project").kept
    assert (clip.text, len(read_audio(clip.audio))) == ("sit", 800)


def test_a_forgotten_take_ends_itself(user, page, room, monkeypatch):
    monkeypatch.setattr(recorder, "LONGEST_SAMPLES", 400)
    user.click(page.record)
    user.say(room, SOUND)
    assert on_disk(user) == [("sit", "Me", 400)]


def test_a_take_that_the_disk_refuses_is_held(user, page, room, window):
    (obstacle := user.session.project.folder / "recordings").touch()
    user.record(room, SOUND)
    assert "not saved" in window.notice.text()
    assert not window.close()
    obstacle.unlink()
    user.click(page.record)
    assert on_disk(user) == [("sit", "Me", 800)]


def test_a_missing_microphone_can_be_plugged_in(user, window, room):
    room.plugged = False
    user.type("sit")
    user.go_to("Record")
    assert window.record.notice.text() == "No microphone found."
    assert not window.record.record.isEnabled()
    room.plugged = True
    user.click(window.record.notice.button)
    assert window.record.record.isEnabled() and not window.record.notice.isVisible()
