"""Error rates on unseen speakers, from the shipped bases at the default budgets."""

import pytest

from tinyear.analysis.scoring import evaluate
from tinyear.corpus import read_manifest
from tinyear.language.commands import Command, read_commands
from tinyear.language.vocabulary import command_graph, read_vocabulary
from tinyear.recognizer import Recognizer
from tinyear.training.build import build


@pytest.mark.parametrize(
    ("language", "name", "most_wrong"),
    [("en", "commands", 10), ("en", "phrases", 5), ("cmn", "phrases", 33), ("yue", "phrases", 40)],
)
def test_percent_wrong_with_nothing_rejected(speech, language, name, most_wrong):
    folder = speech / language / "dev"
    model = build(read_vocabulary(folder / f"{name}.txt", [language]))
    clips = read_manifest(folder / f"{name}.tsv")
    evaluation = evaluate(Recognizer(model, reject=False), clips)
    assert evaluation.command_errors.total == len(clips)
    assert evaluation.command_errors.percent <= most_wrong
    assert len(model.to_bytes()) <= 500_000 and evaluation.peak_gaussians <= 300


def test_one_model_understands_two_languages(speech):
    folders = {language: speech / language / "dev" for language in ("yue", "en")}
    lists = [read_commands(folder / "phrases.txt", list(folders)) for folder in folders.values()]
    recognizer = Recognizer(build(command_graph(lists[0] + lists[1], list(folders))), reject=False)
    for language, most_wrong in ("yue", 40), ("en", 10):
        clips = read_manifest(folders[language] / "phrases.tsv")[:100]
        errors = evaluate(recognizer, clips).command_errors
        assert errors.total == len(clips) and errors.percent <= most_wrong


def test_tones_part_words_of_the_same_phones(speech):
    pair = ("北京", "背景")
    clips = [each for each in read_manifest(speech / "cmn/dev/commands.tsv") if each.text in pair]
    model = build(command_graph([Command(word) for word in pair], ["cmn"]))
    assert evaluate(Recognizer(model, reject=False), clips).command_errors.percent <= 25
