"""Readings of Chinese characters, chosen by the words they stand in."""

from functools import cache
from typing import TYPE_CHECKING

from tinyear.language.lexicon import command_words, dictionary
from tinyear.language.syllables import NEUTRAL, Syllable

if TYPE_CHECKING:
    from opencc import OpenCC

_LONGEST_WORD = 6
# 儿 is a suffix, except where it means "child".
_CHILD_AFTER = frozenset("女婴幼孤胎健男少宠育患生托妻小")
_CHILD_BEFORE = frozenset("子童女歌科时孙媳戏")


@cache
def _simplifier() -> "OpenCC":
    from opencc import OpenCC

    return OpenCC("t2s")


def _simplified(text: str) -> str:
    simple: str = _simplifier().convert(text)
    return simple if len(simple) == len(text) else text


@cache
def _command_words(language: str) -> dict[str, str]:
    words = command_words(language)
    if language == "cmn":
        return words
    # The Cantonese table is in traditional characters; the dictionary has both scripts.
    simple = _simplifier().convert("\n".join(words)).split("\n")
    return dict(zip(simple, words.values(), strict=False)) | words


def read_characters(text: str, language: str) -> list[list[Syllable]]:
    """Each character's readings, likeliest first; none for one that no dictionary has."""
    key = _simplified(text) if language == "cmn" else text
    found: list[list[Syllable]] = []
    for word, entry in _segment(key, language):
        if not entry:  # a rare form that simplifying made, or left
            typed = text[len(found)]
            entry = dictionary(language).get(typed) or dictionary(language).get(_simplified(typed))
        readings = [reading.split() for reading in entry.split("|") if reading]
        for index, character in enumerate(word):
            options = dict.fromkeys(reading[index] for reading in readings)
            found.append([Syllable(s[:-1], int(s[-1]), character) for s in options])
    if language == "cmn":
        for index in range(1, len(key)):
            child = key[index - 1] in _CHILD_AFTER or key[index + 1 : index + 2] in _CHILD_BEFORE
            if key[index] == "儿" and found[index - 1] and not child:
                found[index] = [Syllable("er", NEUTRAL, "儿")]
    return found


def _segment(text: str, language: str) -> list[tuple[str, str]]:
    """The fewest words, with their entries. Ties go to command words, then to long first words."""
    commands, general = _command_words(language), dictionary(language)
    best = {len(text): (0, 0, 0, "")}  # start: words, -command characters, -end, entry
    for start in reversed(range(len(text))):
        options = []
        for end in range(start + 1, min(start + _LONGEST_WORD, len(text)) + 1):
            word = text[start:end]
            entry = commands.get(word) or general.get(word)
            if entry or len(word) == 1:
                favoured = len(word) if len(word) > 1 and word in commands else 0
                options.append((best[end][0] + 1, best[end][1] - favoured, -end, entry))
        best[start] = min(options)
    words, start = [], 0
    while start < len(text):
        end, entry = -best[start][2], best[start][3]
        words.append((text[start:end], entry))
        start = end
    return words
