"""Ready-made command lists to start from."""

from pathlib import Path

from tinyear.language.lexicon import DATA


def examples(language: str) -> dict[str, Path]:
    """A language's example lists by title. They are part of the install: copy before editing."""
    folder = Path(str(DATA)) / language / "examples"
    return {t: folder / f"{t.replace(' ', '_')}.csv" for t in ("robot pet", "car", "home")}
