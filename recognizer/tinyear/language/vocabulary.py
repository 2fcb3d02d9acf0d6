"""Command lists and grammars to word graphs."""

from collections.abc import Sequence
from pathlib import Path

from tinyear.language.commands import Command, read_commands
from tinyear.language.pronounce import pronounce
from tinyear.language.words import Word, WordArc, WordGraph


def command_graph(commands: Sequence[Command], languages: Sequence[str]) -> WordGraph:
    children: dict[tuple[int, Word], int] = {}
    finals = {}
    for command in commands:
        state = 0
        for word in pronounce(command.phrase, languages, command.pronunciation, command.language):
            state = children.setdefault((state, word), len(children) + 1)
        finals[state] = command.action
    return WordGraph(tuple(WordArc(s, t, word) for (s, word), t in children.items()), finals)


def read_vocabulary(path: Path, languages: Sequence[str]) -> WordGraph:
    return command_graph(read_commands(path, languages), languages)
