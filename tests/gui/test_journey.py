"""Type, listen, record, train, save: the whole job, on the real engine."""

import pytest

from tinyear.export.model import Model
from tinyear.recognizer import Recognizer
from tinyear_workbench.project.folder import Project

# espeak-ng's Chinese is far from a human's, so these are phrases that it says fairly well.
JOURNEYS = {
    "English": {"turn on the light": "en", "go forward": "en", "sit": "en"},
    "Mandarin": {"妈妈": "cmn", "你好": "cmn"},
    "Cantonese": {"你好": "yue", "開冷氣": "yue"},
    "Cantonese + English": {"你好": "yue", "go forward": "en"},
}


@pytest.mark.parametrize("languages", JOURNEYS)
def test_journey(user, window, room, speak, tmp_path, languages):
    voice = {phrase: speak(phrase, language) for phrase, language in JOURNEYS[languages].items()}
    _, second, *_ = voice
    user.choose(window.commands.languages, languages)
    user.type(*voice)

    user.click(window.commands.try_it)
    window.listen.sensitivity.setValue(100)  # a synthetic voice may be too odd for less
    user.settle()
    for phrase, samples in voice.items():
        user.say(room, samples, pause=1)
        assert window.listen.verdict.headline.text() == phrase
    assert user.read(window.listen.history, 0) == list(reversed(voice))
    assert "no recordings" in window.listen.status.text()

    user.go_to("Record")
    for _ in voice:
        user.record(room, voice[window.record.prompt.text()])
    assert f"does not include your {len(voice)} takes" in window.listen.status.text()

    user.go_to("Train")
    window.train.form.max_bytes.setValue(150_000)
    user.click(window.train.start)
    assert window.train.report.takes.value.text() == str(len(voice))
    user.will_pick(tmp_path / "toy.tear")
    user.click(window.train.save)
    assert (tmp_path / "toy.tear").stat().st_size <= 150_000
    saved = Recognizer(Model.load(tmp_path / "toy.tear"), reject=False)
    assert [saved.recognize(samples).text for samples in voice.values()] == list(voice)

    user.session.open(Project(tmp_path / "project"))
    user.go_to("Listen")
    assert f"trained with your {len(voice)} takes" in window.listen.status.text()
    user.click(window.listen.start)
    user.say(room, voice[second], pause=1)
    assert user.read(window.listen.history, 0) == [second]
