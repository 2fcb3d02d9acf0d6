"""Comparing what was said with what was heard, whatever the case, punctuation and spacing."""

import re
import unicodedata
from collections.abc import Sequence

_HAN = r"\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# A number keeps its sign and decimal point: "-2.5" is not "25".
_WORD = re.compile(rf"[{_HAN}]|(?:(?<![a-z\d])-)?\d+(?:\.\d+)?|[^\W\d_{_HAN}]+")


def words(text: str) -> list[str]:
    """The units that word errors count: words, numbers and single Chinese characters."""
    return _WORD.findall(re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold()))


def bare(text: str) -> str:
    return "".join(words(text))


def same_text(a: str, b: str) -> bool:
    return bare(a) == bare(b)


def edit_distance(said: Sequence[str], heard: Sequence[str]) -> int:
    """The fewest substitutions, deletions and insertions that turn one into the other."""
    above = list(range(len(heard) + 1))
    for i, word in enumerate(said, 1):
        row = [i]
        for j, other in enumerate(heard):
            row.append(min(above[j] + (word != other), above[j + 1] + 1, row[j] + 1))
        above = row
    return above[-1]
