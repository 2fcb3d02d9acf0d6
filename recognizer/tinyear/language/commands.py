"""Command lists and their files."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tinyear.errors import TinyEarError
from tinyear.files import read_text, write_atomically
from tinyear.language.words import LANGUAGES
from tinyear.tables import read_table, write_table

COLUMNS = ("phrase", "action", "pronunciation", "context", "language")


@dataclass(frozen=True)
class Command:
    phrase: str
    action: str = ""  # "" when the action is the phrase itself
    pronunciation: str = ""
    context: str = ""
    language: str = ""  # "" when it follows from the script
    origin: str = field(default="", compare=False)  # "file:line", for errors

    @property
    def place(self) -> str:
        """How an error names this command."""
        return self.origin or repr(self.phrase)


def read_commands(path: Path, languages: Sequence[str]) -> list[Command]:
    """Every command of a .txt, .csv or .tsv file, in order, repeats included.

    A command in a known language that is not among `languages` is kept, so that an editor can
    show it; `command_graph` refuses it.
    """
    if _is_plain(path):
        lines = enumerate(map(str.strip, read_text(path).split("\n")), 1)
        return [Command(line, origin=f"{path}:{number}") for number, line in lines if line]
    commands = []
    for row in read_table(path, ["phrase"]):
        phrase, action, pronunciation, context, language = (row[column] for column in COLUMNS)
        if not phrase:
            raise TinyEarError(f"{row.origin}: the phrase is empty")
        if language and language.lower() not in LANGUAGES:
            raise TinyEarError(
                f"{row.origin}: the language {language!r} is not among {', '.join(languages)}"
            )
        commands.append(
            Command(phrase, action, pronunciation, context, language.lower(), row.origin)
        )
    return commands


def write_commands(path: Path, commands: Iterable[Command]) -> None:
    """Write atomically, in the format that the file's suffix names."""
    rows = [[getattr(command, column) for column in COLUMNS] for command in commands]
    if not _is_plain(path):
        write_table(path, COLUMNS, rows)
    elif any(any(row[1:]) for row in rows):
        raise TinyEarError(f"{path}: a .txt file holds only phrases; use .csv to keep the rest")
    else:
        write_atomically(path, "".join(" ".join(row[0].split()) + "\n" for row in rows).encode())


def _is_plain(path: Path) -> bool:
    suffix = Path(path).suffix.lower()
    if suffix not in (".txt", ".csv", ".tsv"):
        raise TinyEarError(f"{path}: a command list must be a .txt, .csv or .tsv file")
    return suffix == ".txt"
