"""Everything a model is to understand, from a command list or a grammar, as a word graph."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tinyear.errors import TinyEarError
from tinyear.files import read_text
from tinyear.language.commands import Command, read_commands
from tinyear.language.joining import join_readings
from tinyear.language.pronounce import MOST_READINGS, pronounce
from tinyear.language.words import LANGUAGES, Phone, Word, WordArc, WordGraph


def parse_languages(text: str) -> tuple[str, ...]:
    """Parse "yue,en". The order is kept: the first language wins where the script can't tell."""
    languages = tuple(dict.fromkeys(name.strip().lower() for name in text.split(",")))
    for name in languages:
        if name not in LANGUAGES:
            raise TinyEarError(
                f"unknown language {name!r}: use en (English), cmn (Mandarin) or yue (Cantonese)"
            )
    return languages


def read_vocabulary(path: Path, languages: Sequence[str]) -> WordGraph:
    """The graph of a .txt, .csv or .tsv command list, or of a .gram grammar."""
    if Path(path).suffix.lower() in (".gram", ".jsgf"):
        from tinyear.language.grammar import grammar_graph  # lark is slow to import

        return grammar_graph(read_text(path), languages, str(path))
    commands = read_commands(path, languages)
    if not commands:
        raise TinyEarError(f"{path}: there are no commands")
    return command_graph(commands, languages)


def command_graph(commands: Sequence[Command], languages: Sequence[str]) -> WordGraph:
    """A tree of the commands' words. Repeats merge."""
    if not commands:
        raise TinyEarError("there are no commands")
    children: dict[tuple[int, Word], int] = {}
    finals: dict[int, str] = {}
    firsts: dict[str, Command] = {}
    for command in commands:
        first = firsts.setdefault(_folded(command.phrase), command)
        if first.action != command.action:
            there = f" at {first.origin}" if first.origin else " elsewhere"
            raise TinyEarError(
                f"{command.place}: {command.phrase!r} has {_action(command)} here, "
                f"but {_action(first)}{there}"
            )
        state = 0
        for word in pronounce_command(command, languages):
            state = children.setdefault((state, word), len(children) + 1)
        finals[state] = command.action
    arcs = (WordArc(source, target, word) for (source, word), target in children.items())
    return WordGraph(tuple(arcs), finals)


def pronounce_command(command: Command, languages: Sequence[str]) -> tuple[Word, ...]:
    """`pronounce` for a command, with its place in any error."""
    try:
        return pronounce(command.phrase, languages, command.pronunciation, command.language)
    except TinyEarError as error:
        raise TinyEarError(f"{command.place}: {error}") from error


def homophones(commands: Sequence[Command], languages: Sequence[str]) -> list[tuple[Command, ...]]:
    """Groups of commands that can sound the same but differ in action: no model can part them."""
    by_sound: dict[tuple[Phone, ...], dict[Command, None]] = defaultdict(dict)
    for command in commands:
        choices = [word.readings for word in pronounce_command(command, languages)]
        for reading in join_readings(choices, MOST_READINGS):
            # Tones tell Chinese words apart; stress is too weak a cue in English.
            sound = (p._replace(tone=0) if p.language == "en" else p for p in reading.phones)
            by_sound[tuple(sound)][command] = None
    groups = dict.fromkeys(tuple(group) for group in by_sound.values())
    return [group for group in groups if len({c.action or c.phrase for c in group}) > 1]


def _folded(phrase: str) -> str:
    return " ".join(phrase.casefold().split())


def _action(command: Command) -> str:
    return f"the action {command.action!r}" if command.action else "no action"
