"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Takes a stage's name and the share of that stage done, 0 to 1. May raise `Cancelled`."""


def silent(stage: str, done: float) -> None:
    """The progress callback that shows nothing."""
