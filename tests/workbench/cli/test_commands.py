"""The commands as a user runs them, on synthetic speech."""

import re
import subprocess
import sys

import numpy as np
import pytest

from tinyear.audio import RATE, write_audio
from tinyear_workbench import sound


def test_recognize_gives_a_line_for_each_file_and_goes_on_after_a_bad_one(tinyear, folder):
    files = ["./left.wav", "commands.csv", "music.wav"]
    run = tinyear("recognize", "m.tear", *files, "--json", "--no-reject")
    left, bad, music = run.records
    assert run.status == 1
    assert [record["file"] for record in run.records] == files
    assert (left["text"], left["action"], left["slots"]) == ("Turn left", "LEFT", {})
    assert [word["text"].strip() for word in left["words"]] == ["Turn", "left"]
    assert left["candidates"][0]["text"] == "Turn left"
    assert 0 < left["peak_gaussians"] <= 300
    assert bad["text"] is None and "not a sound file" in bad["error"]
    assert music["action"] == "MUSIC" and "error" not in music


def test_silence_is_rejected_unless_rejection_is_off(tinyear, folder):
    write_audio(folder / "quiet.wav", np.zeros(RATE, "f4"))
    run = tinyear("recognize", "m.tear", "quiet.wav", "--json")
    assert (run.status, run.records[0]["text"]) == (0, None)
    assert run.records[0]["reason"] in tinyear("recognize", "m.tear", "quiet.wav").out
    assert tinyear("recognize", "m.tear", "quiet.wav", "--json", "--no-reject").records[0]["text"]


def test_recognize_loads_no_window_sound_device_or_dictionary(folder):
    command = [sys.executable, "-X", "importtime", "-m", "tinyear_workbench", "recognize"]
    run = subprocess.run(
        [*command, "--no-reject", "m.tear", "left.wav"], capture_output=True, text=True, check=True
    )
    assert run.stdout.startswith("left.wav: Turn left  -> LEFT")
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"PySide6", "sounddevice", "scipy.signal", "tinyear.language.pronounce"}


def test_a_closed_pipe_ends_the_command_quietly():
    command = [sys.executable, "-m", "tinyear_workbench", "pronounce", "go", "--language", "en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def test_a_grammar_fills_slots_and_is_scored_by_them(tinyear, folder):
    grammar = "#JSGF V1.0; grammar g; public <a> = open the (window | refrigerator) {thing};"
    (folder / "g.gram").write_text(grammar)
    rows = [f'open.wav\t\t{{"thing": "{thing}"}}\n' for thing in ("window", "refrigerator")]
    (folder / "slots.tsv").write_text("audio\ttext\tslots\n" + "".join(rows))
    assert tinyear("build", "g.gram", "--language", "en", "-o", "g.tear").status == 0
    [report] = tinyear("evaluate", "g.tear", "slots.tsv", "--json", "--no-reject").records
    assert report["slot_errors"] == {"count": 1, "of": 2, "percent": 50}
    assert report["outcomes"][0]["slots"] == {"thing": "window"}


def test_build_keeps_to_the_budgets_that_inspect_shows(tinyear, folder):
    budgets = ["--max-bytes", 45_000, "--max-gaussians", 150, "--units", "monophone"]
    tinyear("build", "commands.csv", "--language", "en", "-o", "new/small.tear", *budgets)
    [summary] = tinyear("inspect", "new/small.tear", "--json").records
    assert summary["bytes"] == (folder / "new" / "small.tear").stat().st_size <= 45_000
    assert summary["max_gaussians"] <= 150
    assert (summary["units"], summary["recipe"]) == ("monophone", "linear")
    assert f"{summary['bytes']:,}" in tinyear("inspect", "new/small.tear").out


def test_build_warns_of_homophones_and_guesses(tinyear, folder):
    (folder / "c.txt").write_text("turn right\nturn write\nhello zorblax\n")
    run = tinyear("build", "c.txt", "--language", "en", "-o", "c.tear")
    assert run.status == 0
    assert '"turn right" and "turn write" sound the same' in run.err
    assert 'guessed that "zorblax"' in run.err


def test_train_lists_what_it_skips(tinyear, folder):
    with (folder / "takes.tsv").open("a") as manifest:
        manifest.write("lost.wav\tturn left\n")
    run = tinyear("train", "commands.csv", "--language", "en", "--corpus", "takes.tsv", "-o", "t")
    assert run.status == 0
    assert "takes.tsv:5: skipped" in run.err and "Used 3 of 4" in run.err
    assert "OPEN" in tinyear("recognize", "t", "open.wav", "--no-reject").out


def test_a_model_is_built_from_a_base_of_ones_own(tinyear, folder):
    assert tinyear("train-base", "--language", "en", "--corpus", "takes.tsv", "-o", "b").status == 0
    tinyear("build", "commands.csv", "--language", "en", "--base", "b", "-o", "own.tear")
    [own], [shipped] = (tinyear("inspect", m, "--json").records for m in ("own.tear", "m.tear"))
    assert own["bases"] != shipped["bases"]
    assert "OPEN" in tinyear("recognize", "own.tear", "open.wav", "--no-reject").out


def test_noise_goes_into_a_base(tinyear, folder):
    write_audio(folder / "hum.wav", 0.3 * np.sin(np.arange(5 * RATE) / 9))
    (folder / "noise.tsv").write_text("audio\ttext\nhum.wav\t\n")
    train = ["train-base", "--language", "en", "--corpus", "takes.tsv", "--recipe", "linear"]
    tinyear(*train, "-o", "plain")
    tinyear(*train, "--noise", "noise.tsv", "-o", "noisy")
    assert (folder / "plain").read_bytes() != (folder / "noisy").read_bytes()


def test_evaluate_parts_errors_from_other_speech_and_unreadable_clips(tinyear, folder):
    with (folder / "takes.tsv").open("a") as manifest:
        manifest.write("open.wav\tturn left!\nopen.wav\tnice weather\nlost.wav\tturn left\n")
    run = tinyear("evaluate", "m.tear", "takes.tsv", "--json", "--no-reject")
    [report] = run.records
    assert run.status == 1
    assert report["command_errors"] == {"count": 1, "of": 4, "percent": 25}
    assert report["false_accepts"] == {"count": 1, "of": 1, "percent": 100}
    assert [each["origin"] for each in report["unreadable"]] == ["takes.tsv:7"]
    text = tinyear("evaluate", "m.tear", "takes.tsv", "--no-reject").out
    assert "25.0% (1 of 4)" in text and "turn left! -> open the window" in text


def test_noise_drowns_the_commands(tinyear, folder):
    write_audio(folder / "hiss.wav", np.random.default_rng(0).normal(0, 0.1, RATE))
    run = tinyear("evaluate", "m.tear", "takes.tsv", "--json", "--noise", "hiss.wav", "--snr", -40)
    assert run.records[0]["command_errors"]["count"] == 3


@pytest.fixture
def say(speak, monkeypatch):
    """Gives phrases to the microphone, with pauses. Ctrl-C follows them."""
    quiet, chunks = np.random.default_rng(0).normal(0, 3e-4, 2 * RATE).astype("f4"), []

    class Microphone(sound.Microphone):
        def __enter__(self):
            return self

        def __exit__(self, *exception):
            pass

        def read(self):
            if not chunks:
                raise KeyboardInterrupt
            return chunks.pop(0)

    monkeypatch.setattr(sound, "Microphone", Microphone)
    chunks.append(quiet)
    return lambda *phrases: chunks.extend(part for text in phrases for part in (speak(text), quiet))


def test_listen_prints_commands_until_interrupted(tinyear, folder, say):
    say("open the window", "turn left")
    run = tinyear("listen", "m.tear", "--json", "--no-reject")
    assert (run.status, [record["action"] for record in run.records]) == (0, ["OPEN", "LEFT"])
    assert "wake" not in run.err


@pytest.mark.parametrize("make", [["build"], ["train", "--corpus", "takes.tsv"]])
def test_a_wake_phrase_lets_one_command_through(tinyear, folder, say, make):
    tinyear(*make, "commands.csv", "--language", "en", "--wake", "hey little robot", "-o", "w")
    assert re.search("wake phrase +yes", tinyear("inspect", "w").out)
    assert re.search("wake phrase +no", tinyear("inspect", "m.tear").out)
    say("turn left", "hey little robot", "open the window", "play some music")
    run = tinyear("listen", "w", "--json", "--sensitivity", 0.9)
    assert [record["action"] for record in run.records] == ["OPEN"]
    assert run.err.splitlines()[1:] == ["Awake: say a command.", "Asleep."]


@pytest.mark.parametrize(
    ("language", "text", "reading"),
    [
        ("en", "turn left", "T ER1 N L EH1 F T"),
        ("cmn", "你好", "ni3 hao3"),
        ("yue,en", "開燈", "hoi1 dang1"),
    ],
)
def test_pronounce_keeps_one_line_for_each_text(tinyear, language, text, reading):
    run = tinyear("pronounce", "?", text, "--language", language)
    assert (run.status, run.out) == (1, f"\n{reading}\n")
