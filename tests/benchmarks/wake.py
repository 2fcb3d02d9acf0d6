"""Wake phrases missed against false alarms an hour, live, at several sensitivities.

Run: .venv/bin/python tests/benchmarks/wake.py [--phrases N] [--minutes M] [--sensitivity S]...
"""

from collections.abc import Iterator
from typing import NamedTuple

import click
import numpy as np
from rejection import RUNNING_SPEECH
from threadpoolctl import threadpool_limits
from trials import graph_of, listed, takes, through_file

from tinyear.audio import RATE, Samples
from tinyear.export.model import Model
from tinyear.language.pronounce import readings
from tinyear.recognizer import Recognizer
from tinyear.training.build import BuildOptions, build

CHUNK = RATE // 10
BEFORE, AFTER = 2 * RATE, RATE // 2  # samples of running speech around a take
MANDARIN_WORDS = ("上海", "复旦", "识别", "数字")


class WakeTrial(NamedTuple):
    model: Model
    scenes: list[Samples]  # each holds the phrase once
    talk: Samples  # never holds it


def english_phrases(count: int) -> list[str]:
    """Spread over the list, of three syllables or more."""
    phrases = listed("en", "phrases")
    long = [p for p in phrases if sum(map(str.isdigit, readings(p, ["en"])[0].text)) >= 3]
    return long[:: max(len(long) // count, 1)][:count]


def wake_trials(
    language: str, corpus: str, phrases: list[str], most_takes: int, samples: int
) -> Iterator[WakeTrial]:
    """Each phrase hears the next stretch of the running speech, so that all of it is used."""
    commands, rng = graph_of(listed(language, "commands"), language), np.random.default_rng(0)
    sentences = takes(language, RUNNING_SPEECH[language])
    for index, phrase in enumerate(phrases):
        talk = np.concatenate([levelled(x) for text, x in sentences if phrase not in text])
        spoken, scenes = [x for text, x in takes(language, corpus) if text == phrase], []
        for take in rng.permutation(len(spoken))[:most_takes]:
            around = talk[rng.integers(len(talk) - BEFORE - AFTER) :][: BEFORE + AFTER]
            scenes.append(np.insert(around, BEFORE, levelled(spoken[take])))
        model = through_file(build(commands, BuildOptions(wake=graph_of([phrase], language))))
        yield WakeTrial(model, scenes, np.roll(talk, -index * samples)[:samples])


def levelled(samples: Samples) -> Samples:
    return 0.5 * samples / np.abs(samples).max()


def wakings(recognizer: Recognizer, sound: Samples) -> tuple[list[int], int]:
    """The samples by which it woke, and how many it heard asleep, when it could wake."""
    times, asleep = [], 0
    for at in range(0, len(sound), CHUNK):
        slept = not recognizer.awake
        recognizer.feed(chunk := sound[at : at + CHUNK])
        asleep += slept * len(chunk)
        if slept and recognizer.awake:
            times.append(at + len(chunk))
    recognizer.end()
    return times, asleep


def cells(trials: list[WakeTrial], sensitivity: float) -> str:
    missed, alarms, hours = [], 0, 0.0
    for model, scenes, talk in trials:
        recognizer = Recognizer(model, sensitivity=sensitivity)
        missed += [all(at <= BEFORE for at in wakings(recognizer, x)[0]) for x in scenes]
        times, asleep = wakings(recognizer, talk)
        alarms, hours = alarms + len(times), hours + asleep / RATE / 3600
    misses = f"{100 * np.mean(missed):.1f} ({sum(missed)} of {len(missed)})"
    return f"{sensitivity:g} | {misses} | {alarms / hours:.1f} | {alarms} | {hours:.2f}"


@click.command()
@click.option("--phrases", default=40, help="English phrases, each of which has one take.")
@click.option("--takes", "most_takes", default=18, help="Of each Mandarin word.")
@click.option("--minutes", default=24.0, help="Of other speech for a row, shared by its phrases.")
@click.option("--sensitivity", "sensitivities", multiple=True, default=(0.2, 0.5, 0.8))
def main(phrases: int, most_takes: int, minutes: float, sensitivities: tuple[float, ...]) -> None:
    click.echo(
        "| wake phrases | sensitivity | missed % | false alarms an hour | false alarms "
        f"| hours heard |\n|---|{'--:|' * 5}"
    )
    for language, corpus, chosen in (
        ("en", "phrases", english_phrases(phrases)),
        ("cmn", "commands", list(MANDARIN_WORDS)),
    ):
        each = round(minutes * 60 * RATE / len(chosen))
        with threadpool_limits(1):
            trials = list(wake_trials(language, corpus, chosen, most_takes, each))
            for sensitivity in sensitivities:
                click.echo(f"| {len(chosen)} {language} {corpus} | {cells(trials, sensitivity)} |")
    click.echo("\nHours are summed over the phrases; no phrase hears the same speech twice.")


if __name__ == "__main__":
    main()
