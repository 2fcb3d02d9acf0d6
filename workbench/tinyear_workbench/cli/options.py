"""The arguments and options that several commands share."""

import math
from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)  # the library words what is wrong with a file


class Between(click.FloatRange):
    """A range that also refuses "nan", which compares as inside any."""

    def convert(
        self, value: float, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


def _languages(context: click.Context, option: click.Parameter, value: str) -> tuple[str, ...]:
    from tinyear.language.vocabulary import parse_languages

    return parse_languages(value)


model = click.argument("model", type=PATH)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")
no_reject = click.option("--no-reject", is_flag=True, help="Always give the best command.")
sensitivity = click.option(
    "--sensitivity",
    type=Between(0, 1),
    metavar="S",
    default=0.5,
    help="Higher accepts more; lower rejects more.",
)
languages = click.option(
    "--language",
    "languages",
    required=True,
    metavar="L",
    callback=_languages,
    help="en, cmn or yue, or several: yue,en.",
)
output = click.option("-o", "--output", required=True, type=PATH, help="The file to write.")
corpora = click.option(
    "--corpus",
    "corpora",
    required=True,
    multiple=True,
    type=PATH,
    help="A manifest of recordings. May be repeated.",
)
recipe = click.option(
    "--recipe", default="default", metavar="NAME", help="The features and model shape."
)
