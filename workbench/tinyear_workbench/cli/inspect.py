"""`tinyear inspect`: what a model file holds and needs."""

from pathlib import Path

import click

from tinyear_workbench.cli import options
from tinyear_workbench.cli.terminal import print_fields, print_json


@click.command()
@options.model
@options.as_json
def inspect(model: Path, as_json: bool) -> None:
    """Show a model's size, budgets and make-up."""
    from tinyear.export.model import Model

    summary = Model.load(model).summary()
    if as_json:
        print_json(summary)
    else:
        print_fields({name.replace("_", " "): _plain(value) for name, value in summary.items()})


def _plain(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{name} {_plain(each)}" for name, each in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_plain, value))
    return f"{value:,}" if type(value) is int else str(value)
