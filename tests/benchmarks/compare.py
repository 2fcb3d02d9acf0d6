"""TinyEar beside PocketSphinx, on the same samples and grammars, as a Markdown table.

Run: .venv/bin/python tests/benchmarks/compare.py [ROW]...
"""

import tempfile
from fnmatch import fnmatch
from pathlib import Path

import click
from peers import PocketSphinx, with_slots
from sets import SETS, SPEECH, BenchmarkSet, run
from threadpoolctl import threadpool_limits

from tinyear.errors import TinyEarError
from tinyear.export.model import Model
from tinyear.language.vocabulary import read_vocabulary
from tinyear.recipes import RECIPES
from tinyear.recognizer import Recognizer
from tinyear.training.build import BuildOptions, build

COLUMNS = (
    "set",
    "target %",
    "wrong %",
    "peer wrong %",
    "CPU s",
    "peer CPU s",
    "times faster",
    "bytes",
    "peak Gaussians",
)


def compare(row: BenchmarkSet, options: BuildOptions, peer: bool) -> dict[str, str]:
    """One row's cells. The model goes through its file, as a device would get it."""
    graph = read_vocabulary(row.vocabulary, (row.language,))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "model.tear"
        build(graph, options).save(file)
        model, size = Model.load(file), file.stat().st_size
    utterances = row.utterances()
    ours = run(Recognizer(model, reject=False).recognize, utterances)
    cells = {
        "set": row.name,
        "target %": f"{row.target:g}",
        "wrong %": f"{row.percent_wrong(ours):.1f}",
        "CPU s": f"{ours.cpu_seconds:.2f}",
        "bytes": f"{size:,}",
        "peak Gaussians": f"{ours.peak_gaussians:,}",
    }
    if peer and row.language in PocketSphinx.languages:
        theirs = run(PocketSphinx(row.vocabulary).recognize, utterances)
        if row.counts == "slots":
            theirs = with_slots(theirs, graph)
        cells["peer wrong %"] = f"{row.percent_wrong(theirs):.1f}"
        cells["peer CPU s"] = f"{theirs.cpu_seconds:.2f}"
        cells["times faster"] = f"{theirs.cpu_seconds / ours.cpu_seconds:.1f}"
    return cells


@click.command(epilog=f"Rows: {', '.join(SETS)}.")
@click.argument("patterns", nargs=-1, metavar="[ROW]...")
@click.option("--no-peer", is_flag=True, help="Leave PocketSphinx out.")
@click.option("--recipe", type=click.Choice(list(RECIPES)), default=BuildOptions().recipe)
@click.option("--denoise", is_flag=True)
@click.option("--units", type=click.Choice(["monophone", "triphone"]), default="triphone")
@click.option("--base", "bases", multiple=True, type=click.Path(exists=True, path_type=Path))
@click.option("--max-bytes", default=BuildOptions().max_bytes)
@click.option("--max-gaussians", default=BuildOptions().max_gaussians)
def main(patterns: tuple[str, ...], no_peer: bool, **settings) -> None:
    """Measure the rows named, or all of them. A name may hold wildcards: 'en-*'."""
    if not SPEECH.is_dir():
        raise click.ClickException(f"the speech is not at {SPEECH}")
    for pattern in patterns:
        if not any(fnmatch(name, pattern) for name in SETS):
            raise click.UsageError(f"no row is named {pattern}; the rows are {', '.join(SETS)}")
    rows = [row for row in SETS.values() if any(fnmatch(row.name, p) for p in patterns or ["*"])]
    columns = [name for name in COLUMNS if not (no_peer and ("peer" in name or "faster" in name))]
    click.echo(f"| {' | '.join(columns)} |\n|---|{'--:|' * (len(columns) - 1)}")
    for row in rows:
        try:
            with threadpool_limits(1):
                cells = compare(row, BuildOptions(**settings), peer=not no_peer)
        except TinyEarError as error:
            raise click.ClickException(str(error)) from error
        click.echo(f"| {' | '.join(cells.get(name, '') for name in columns)} |")
    if not no_peer:
        size = PocketSphinx.model_bytes()
        click.echo(f"\nThe peer is PocketSphinx: English only, {size:,} bytes of acoustic model.")


if __name__ == "__main__":
    main()
