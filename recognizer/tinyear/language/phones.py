"""The phone sets of all languages, and the phonetic classes that trees may ask about."""

from functools import cache
from typing import NamedTuple

from tinyear.language.lexicon import rows


class PhoneInfo(NamedTuple):
    language: str
    symbol: str
    sound: str  # IPA-like; equal across languages when the phones may share training data
    features: frozenset[str]


@cache
def phone_table() -> tuple[PhoneInfo, ...]:
    """Every phone of every language, in a fixed order. Silence is not among them."""
    features = {row["sound"]: row["features"].split() for row in rows("sounds.tsv")}
    return tuple(
        PhoneInfo(
            row["language"],
            row["symbol"],
            row["sound"],
            frozenset(features[row["sound"]] + row["position"].split()),
        )
        for row in rows("phones.tsv")
    )


@cache
def symbols(language: str, feature: str = "") -> frozenset[str]:
    """A language's phone symbols, or only those with a feature."""
    return frozenset(
        phone.symbol
        for phone in phone_table()
        if phone.language == language and (not feature or feature in phone.features)
    )
