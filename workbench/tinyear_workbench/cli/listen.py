"""`tinyear listen`: live recognition in the terminal."""

import time
from contextlib import suppress
from pathlib import Path

import click

from tinyear.search.result import Result
from tinyear_workbench.cli import options
from tinyear_workbench.cli.results import as_line, as_record
from tinyear_workbench.cli.terminal import note, print_json

POLL_SECONDS = 0.02


@click.command()
@options.model
@click.option("--device", metavar="NAME", help="A microphone's name, or part of it.")
@options.as_json
@options.no_reject
@options.sensitivity
def listen(
    model: Path, device: str | None, as_json: bool, no_reject: bool, sensitivity: float
) -> None:
    """Recognize commands from the microphone until Ctrl-C."""
    import numpy as np

    from tinyear.audio import RATE
    from tinyear.export.model import Model
    from tinyear.recognizer import Recognizer
    from tinyear_workbench.sound import Microphone

    recognizer = Recognizer(Model.load(model), reject=not no_reject, sensitivity=sensitivity)
    with Microphone(device) as microphone:
        # Load the kernels before inviting speech, so that the first answer is prompt.
        recognizer.recognize(np.zeros(RATE, np.float32))
        overflows = microphone.overflows
        with suppress(KeyboardInterrupt):
            note("Listening. Ctrl-C stops.")
            while True:
                for result in recognizer.feed(microphone.read()):
                    _show(result, as_json)
                if microphone.overflows > overflows:
                    overflows = microphone.overflows
                    note("warning: some sound was lost; the computer is too busy")
                time.sleep(POLL_SECONDS)


def _show(result: Result, as_json: bool) -> None:
    if as_json:
        times = {"start": round(result.start, 2), "end": round(result.end, 2)}
        print_json(times | as_record(result))
    else:
        click.echo(as_line(result), err=result.text is None)  # a pipe gets commands only
