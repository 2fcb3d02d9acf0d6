"""What `train` gains from a user's recordings, for other speakers and for the one recorded.

Run: .venv/bin/python tests/benchmarks/recordings.py [--draws N] [--large-draws N]
The recordings are dev speech, so no model made here is kept.
"""

import os
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from sets import SETS, run
from trials import graph_of, listed, through_file

from tinyear.audio import Samples, write_audio
from tinyear.corpus import Clip
from tinyear.export.model import Model
from tinyear.recognizer import Recognizer
from tinyear.training.build import build
from tinyear.training.train import train

Utterances = list[tuple[Clip, Samples]]

ROWS = (
    ("en-commands", "other speakers"),
    ("cmn-commands", "other speakers"),
    ("en-narrowband", "other speakers"),
    ("en-narrowband", "the recorded speaker"),
)
OWN_TESTS = 100  # of a recorded speaker's takes


def split(utterances: Utterances, tested: str, draw: int) -> tuple[Utterances, Utterances]:
    """What may be recorded, one speaker after another as users do, and what is tested."""
    by_speaker = defaultdict(list)
    for index in np.random.default_rng(draw).permutation(len(utterances)):
        by_speaker[utterances[index][0].speaker].append(utterances[index])
    if len(speakers := list(by_speaker)) <= 3:  # so few that each must have a turn
        speakers = list(np.roll(sorted(speakers), draw))
    if tested == "the recorded speaker":
        return by_speaker[speakers[0]][OWN_TESTS:], by_speaker[speakers[0]][:OWN_TESTS]
    half = len(speakers) // 2
    pool, tests = ([u for s in part for u in by_speaker[s]] for part in np.split(speakers, [-half]))
    return pool, tests


def choices(pool: Utterances) -> dict[str, Utterances]:
    repeats = defaultdict(list)
    for clip, samples in pool:
        repeats[clip.speaker, clip.text].append((clip, samples))
    alike = next(takes for takes in repeats.values() if len(takes) >= 3)
    return {"3": pool[:3], "3 of one command": alike[:3], "30": pool[:30], "300": pool[:300]}


def saved(utterances: Utterances, folder: Path) -> list[Clip]:
    """One file a take, as in a project."""
    clips = []
    for clip, samples in utterances:
        file = folder / f"{clip.audio.parts[-4]}-{Path(clip.origin).name.replace(':', '-')}.wav"
        if not file.exists():  # to write it again would void its cached features
            write_audio(file, samples)
        clips.append(replace(clip, audio=file, start=None, end=None))
    return clips


def measured(name: str, tested: str, draws: int, large_draws: int, folder: Path) -> str:
    row = SETS[name]
    graph, utterances = graph_of(listed(row.language, row.corpus), row.language), row.utterances()

    def wrong(model: Model, tests: Utterances) -> float:
        return row.percent_wrong(
            run(Recognizer(through_file(model), reject=False).recognize, tests)
        )

    pairs = defaultdict(list)  # percent wrong before and after, by column
    for draw in range(draws):
        pool, tests = split(utterances, tested, draw)
        before = wrong(build(graph), tests)
        for column, takes in choices(pool).items():
            if column != "300" or draw < large_draws:
                model = train(graph, saved(takes, folder), [row.language]).model
                pairs[column].append((before, wrong(model, tests)))
    cells = [
        "{:.1f} → {:.1f} ({:+.1f})".format(*np.mean(each, axis=0), np.diff(each).max())
        for each in pairs.values()
    ]
    short = f", with all {len(pool)}" if len(pool) < 300 else ""
    return f"| {name} | {tested} | {' | '.join(cells)}{short} |"


@click.command()
@click.option("--draws", default=3, type=click.IntRange(min=1))
@click.option("--large-draws", default=1, type=click.IntRange(min=1), help="Of 300: they are slow.")
def main(draws: int, large_draws: int) -> None:
    click.echo(
        f"| set | tested on | 3 recordings | 3 of one command | 30 | 300 |\n|---|---|{'--:|' * 4}"
    )
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TINYEAR_CACHE"] = folder
        for name, tested in ROWS:
            click.echo(measured(name, tested, draws, large_draws, Path(folder)))
    click.echo(
        "\nPercent wrong with no recordings → with them, and the worst draw's change. "
        f"Draws: {draws}; of 300 recordings, {min(draws, large_draws)}."
    )


if __name__ == "__main__":
    main()
