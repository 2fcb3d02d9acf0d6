"""What a longer list costs, and what a second language in the same model costs.

Run: .venv/bin/python tests/benchmarks/scaling.py [--most N]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import numpy as np
from sets import SETS, SPEECH, run
from threadpoolctl import threadpool_limits
from trials import graph_of, listed, through_file

from tinyear.audio import write_audio
from tinyear.corpus import read_manifest
from tinyear.export.model import Model
from tinyear.language.commands import Command
from tinyear.language.vocabulary import command_graph
from tinyear.recognizer import Recognizer
from tinyear.training.build import build


def padded(phrases: list[str], count: int) -> list[str]:
    """With phrases of two or three words, cut from training transcripts, up to `count`."""
    rng, found = np.random.default_rng(0), dict.fromkeys(phrases)
    texts = [clip.text.split() for clip in read_manifest(SPEECH / "en" / "train" / "read.tsv")]
    cuts = [t[at : at + n] for t in texts for n in (2, 3) for at in range(len(t) - n + 1)]
    for index in rng.permutation(len(cuts)):
        if len(found) >= count:
            break
        found[" ".join(cuts[index])] = None
    return list(found)


def wall_seconds(folder: Path, *arguments: object) -> float:
    """The better of two runs of `tinyear`: the first compiles the bytecode, as installing does."""
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}
    command, seconds = [sys.executable, "-m", "tinyear_workbench", *map(str, arguments)], []
    for _ in range(2):
        before = time.perf_counter()
        subprocess.run(command, env=variables, check=True, capture_output=True)
        seconds.append(time.perf_counter() - before)
    return min(seconds)


def size_row(name: str, phrases: list[str], folder: Path) -> str:
    utterances = SETS[name].utterances()
    commands, file, sound = (folder / each for each in ("list.txt", "model.tear", "take.wav"))
    commands.write_text("\n".join(phrases), "utf-8")
    write_audio(sound, utterances[0][1])
    building = wall_seconds(folder, "build", commands, "--language", "en", "-o", file)
    recognizing = wall_seconds(folder, "recognize", file, sound)
    with threadpool_limits(1):
        before = time.process_time()
        build(graph_of(phrases, "en"))
        built = time.process_time() - before
        heard = run(Recognizer(Model.load(file), reject=False).recognize, utterances)
    return (
        f"| {len(phrases):,} | {name} | {SETS[name].percent_wrong(heard):.1f} "
        f"| {1000 * heard.cpu_seconds / heard.audio_seconds:.2f} | {built:.2f} "
        f"| {building:.2f} | {recognizing:.2f} | {file.stat().st_size:,} |"
    )


@click.command()
@click.option("--most", default=5000, help="The commands in the longest list.")
def main(most: int) -> None:
    languages, phrases = ("yue", "en"), listed("en", "phrases")
    commands = [Command(text) for each in languages for text in listed(each, "phrases")]
    joined = through_file(build(command_graph(commands, languages)))  # loads the kernels too

    click.echo(
        "| commands | speech | wrong % | decoding CPU, ms a second of sound | build CPU s "
        f"| `tinyear build` s | `tinyear recognize` s | bytes |\n|--:|---|{'--:|' * 6}"
    )
    with tempfile.TemporaryDirectory() as folder:
        click.echo(size_row("en-commands", listed("en", "commands"), Path(folder)))
        for each in (phrases, padded(phrases, most)):
            click.echo(size_row("en-phrases", each, Path(folder)))

    click.echo(f"\n| speech | wrong %, own model | joined list of {len(commands)} |\n|---|--:|--:|")
    for language in languages:
        row = SETS[f"{language}-phrases"]
        own = through_file(build(graph_of(listed(language, "phrases"), language)))
        utterances = row.utterances()
        heard = (run(Recognizer(m, reject=False).recognize, utterances) for m in (own, joined))
        click.echo(f"| {row.name} | {' | '.join(f'{row.percent_wrong(h):.1f}' for h in heard)} |")


if __name__ == "__main__":
    main()
