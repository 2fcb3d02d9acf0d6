"""A phone in its surroundings, as a row of small numbers that a tree can ask about."""

from functools import cache

import numpy as np

from tinyear.language.phones import phone_table
from tinyear.language.words import Phone

STATES = 3  # of every phone
# The columns of a context. The first three hold symbols.
LEFT, CENTRE, RIGHT, LEFT_TONE, TONE, RIGHT_TONE, POSITION = range(7)
FIELDS = 7
FIRST, LAST = 1, 2  # bits of a phone's position in its word
TONES = 8
SILENT = 0  # silence, as a symbol and as a code


@cache
def symbols() -> dict[str, int]:
    """The phones of all languages, numbered, under names such as "en:AA"."""
    names = ["silence", *(f"{phone.language}:{phone.symbol}" for phone in phone_table())]
    return {name: number for number, name in enumerate(names)}


@cache
def phone_code(phone: Phone) -> int:
    return symbols()[f"{phone.language}:{phone.symbol}"] * TONES + phone.tone


def contexts_of(triples: list[tuple[int, int, int, int]]) -> np.ndarray:
    """(n, FIELDS) from the left, centre and right codes and the position."""
    rows = np.array(triples)
    return np.hstack([rows[:, :3] // TONES, rows[:, :3] % TONES, rows[:, 3:]]).astype(np.uint8)


def distinct(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct rows of at most eight bytes each, and where each row is among them."""
    keys = rows.astype(np.uint64) @ (256 ** np.arange(rows.shape[1], dtype=np.uint64))
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return rows[first], inverse.astype(np.int32)
