"""Command lists and their files."""

from dataclasses import dataclass, field
from pathlib import Path
from collections.abc import Sequence


@dataclass(frozen=True)
class Command:
    phrase: str
    action: str = ""  # "" when the action is the phrase itself
    pronunciation: str = ""
    context: str = ""
    language: str = ""  # "" when it follows from the script
    origin: str = field(default="", compare=False)  # "file:line", for errors


def read_commands(path: Path, languages: Sequence[str]) -> list[Command]:
    lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    return [Command(x.strip(), origin=f"{path}:{n}") for n, x in enumerate(lines, 1) if x.strip()]
