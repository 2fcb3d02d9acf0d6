"""`tinyear pronounce`: how phrases will be listened for."""

import click

from tinyear.errors import TinyEarError
from tinyear_workbench.cli import options
from tinyear_workbench.cli.terminal import complain


@click.command()
@click.argument("texts", nargs=-1, required=True, metavar="TEXT...")
@options.languages
@click.option("--all", "every", is_flag=True, help='Give the other readings too, between " | ".')
def pronounce(texts: tuple[str, ...], languages: tuple[str, ...], every: bool) -> int:
    """Print each text's reading, in ARPAbet, pinyin or Jyutping."""
    from tinyear.language.pronounce import readings

    status = 0
    for text in texts:
        try:
            found = readings(text, languages)
        except TinyEarError as error:
            complain(str(error))
            found, status = [], 1  # an empty line keeps the lines in step with the texts
        click.echo(" | ".join(reading.text for reading in (found if every else found[:1])))
    return status
