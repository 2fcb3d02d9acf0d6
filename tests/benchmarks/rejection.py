"""What is lost and what is wrongly accepted, at one sensitivity for every vocabulary.

Run: .venv/bin/python tests/benchmarks/rejection.py [--sensitivity S]
"""

import click
import numpy as np
from trials import Takes, noises, takes, through_file, trials

from tinyear.audio import RATE
from tinyear.recognizer import Recognizer
from tinyear.training.build import build

RUNNING_SPEECH = {"en": "other", "cmn": "sentences", "yue": "sentences"}


def accepted(recognizer: Recognizer, sounds: Takes) -> str:
    count = sum(recognizer.recognize(samples).text is not None for _, samples in sounds)
    return f"{100 * count / len(sounds):.1f}" if sounds else ""


@click.command()
@click.option("--sensitivity", default=0.5)
def main(sensitivity: float) -> None:
    click.echo(
        "| vocabulary | lost or wrong % | other speech accepted % | unknown accepted % "
        "| noises accepted % | false commands an hour, live |\n|---|--:|--:|--:|--:|--:|"
    )
    for trial in trials():
        recognizer = Recognizer(through_file(build(trial.graph)), sensitivity=sensitivity)
        lost = np.mean([recognizer.recognize(x).text != text for text, x in trial.commands])
        talk = np.concatenate([x for _, x in takes(trial.language, RUNNING_SPEECH[trial.language])])
        false = sum(result.text is not None for result in recognizer.feed(talk) + recognizer.end())
        shares = (accepted(recognizer, sounds) for sounds in (trial.other, trial.unknown, noises()))
        hourly = (
            f"{false * 3600 * RATE / len(talk):.0f} ({false} in {len(talk) / RATE / 60:.0f} min)"
        )
        click.echo(f"| {trial.name} | {100 * lost:.1f} | {' | '.join(shares)} | {hourly} |")


if __name__ == "__main__":
    main()
