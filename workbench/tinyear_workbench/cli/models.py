"""`tinyear build`, `train` and `train-base`: the commands that write models."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tinyear.errors import TinyEarError
from tinyear.files import check_writable
from tinyear_workbench.cli import options
from tinyear_workbench.cli.terminal import note, showing_progress

if TYPE_CHECKING:
    from tinyear.corpus import Clip
    from tinyear.export.model import Model
    from tinyear.language.words import WordGraph
    from tinyear.training.build import BuildOptions
    from tinyear.training.train import Skipped


def _build_options(command: Callable[..., None]) -> Callable[..., None]:
    """The options that `_as_options` takes, each under the name of its `BuildOptions` field."""
    count = click.IntRange(min=0)
    for option in (
        click.option("--denoise", is_flag=True, help="Reduce steady noise by Wiener filtering."),
        click.option("--wake", metavar="PHRASE", help="Live, take commands only after this."),
        click.option(
            "--base",
            "bases",
            multiple=True,
            type=options.PATH,
            help="A base from train-base, in place of the shipped one. One for each language.",
        ),
        options.recipe,
        click.option("--units", type=click.Choice(["monophone", "triphone"]), default="triphone"),
        click.option(
            "--max-gaussians", type=count, metavar="N", default=300, help="On any 10 ms frame."
        ),
        click.option(
            "--max-bytes", type=count, metavar="N", default=500_000, help="Of the model file."
        ),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("commands", type=options.PATH)
@options.languages
@options.output
@_build_options
def build(commands: Path, languages: tuple[str, ...], output: Path, **settings: Any) -> None:
    """Make a model from typed commands, with no recordings."""
    from tinyear.training.build import build

    _check_output(output, [commands, *settings["bases"]])
    budget = _as_options(languages, **settings)
    _save(build(_read_vocabulary(commands, languages), budget), output)


@click.command()
@click.argument("commands", type=options.PATH)
@options.languages
@options.corpora
@options.output
@click.option("--from-scratch", is_flag=True, help="Use the recordings alone, with no base.")
@_build_options
def train(
    commands: Path,
    languages: tuple[str, ...],
    corpora: tuple[Path, ...],
    output: Path,
    from_scratch: bool,
    **settings: Any,
) -> None:
    """Make a model from the base and your recordings."""
    from tinyear.training.train import train

    clips = _read_corpora(corpora)
    _check_output(output, [commands, *corpora, *settings["bases"], *{c.audio for c in clips}])
    budget = _as_options(languages, **settings)
    graph = _read_vocabulary(commands, languages)
    with showing_progress() as progress:
        trained = train(
            graph, clips, languages, budget, from_scratch=from_scratch, progress=progress
        )
    _report_clips(trained.used, trained.skipped)
    _save(trained.model, output)


@click.command("train-base")
@options.languages
@options.corpora
@options.output
@options.recipe
@click.option(
    "--noise",
    type=options.PATH,
    metavar="MANIFEST",
    help="Recordings of noise, to mix into the distorted copies of the speech.",
)
def train_base(
    languages: tuple[str, ...],
    corpora: tuple[Path, ...],
    output: Path,
    recipe: str,
    noise: Path | None,
) -> None:
    """Train a language's base from transcribed speech."""
    from tinyear.analysis.noise import read_noise
    from tinyear.training.base_training import BaseOptions, train_base

    if len(languages) > 1:
        raise TinyEarError("a base holds one language; train one for each")
    noise_lists = [noise] if noise else []
    clips, noises = _read_corpora(corpora), _read_corpora(noise_lists)
    _check_output(output, [*corpora, *noise_lists, *{clip.audio for clip in clips + noises}])
    if noise:
        read_noise(noise)  # training would pass over an unreadable clip in silence
    with showing_progress() as progress:
        trained = train_base(clips, languages[0], BaseOptions(recipe, noises), progress)
    _report_clips(trained.used, trained.skipped)
    trained.base.save(output)
    click.echo(f"{output}: {output.stat().st_size:,} bytes")


def _check_output(output: Path, inputs: Sequence[Path]) -> None:
    check_writable(output)
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise TinyEarError(f"{output}: this is one of the inputs; choose another name to write")


def _as_options(languages: Sequence[str], wake: str | None, **settings: Any) -> BuildOptions:
    from tinyear.language.commands import Command
    from tinyear.language.vocabulary import command_graph
    from tinyear.training.build import BuildOptions

    if wake is None:
        return BuildOptions(**settings)
    graph = command_graph([Command(wake, origin="--wake")], languages)
    _warn_of_guesses(graph)
    return BuildOptions(wake=graph, **settings)


def _read_vocabulary(path: Path, languages: Sequence[str]) -> WordGraph:
    """The graph, after warning of what will be misheard however good the model is."""
    from tinyear.language.commands import read_commands
    from tinyear.language.vocabulary import homophones, read_vocabulary

    graph = read_vocabulary(path, languages)
    _warn_of_guesses(graph)
    if path.suffix.lower() not in (".gram", ".jsgf"):
        for group in homophones(read_commands(path, languages), languages):
            phrases = " and ".join(f'"{command.phrase}"' for command in group)
            note(f"warning: {phrases} sound the same")
    return graph


def _warn_of_guesses(graph: WordGraph) -> None:
    guesses = {
        arc.word.spelling.strip(): arc.word.readings[0].text
        for arc in graph.arcs
        if arc.word.readings[0].guessed
    }
    for spelling, reading in guesses.items():
        note(f'warning: guessed that "{spelling}" is said {reading}')


def _read_corpora(paths: Sequence[Path]) -> list[Clip]:
    from tinyear.corpus import read_manifest

    clips = [clip for path in paths for clip in read_manifest(path)]
    if paths and not clips:
        raise TinyEarError(f"{', '.join(map(str, paths))}: no recordings are listed")
    return clips


def _report_clips(used: int, skipped: Sequence[Skipped]) -> None:
    for each in skipped:
        note(f"{each.clip.origin}: skipped: {each.reason}")
    note(f"Used {used:,} of {used + len(skipped):,} recordings.")


def _save(model: Model, output: Path) -> None:
    model.save(output)
    click.echo(
        "{output}: {bytes:,} bytes, {recipe} recipe, {states:,} states, {gaussians:,} Gaussians, "
        "at most {max_gaussians:,} a frame".format(output=output, **model.summary())
    )
