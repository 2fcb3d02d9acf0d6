"""Cuts a model for one vocabulary and budget from bases."""

from dataclasses import dataclass
from pathlib import Path

from tinyear.acoustic.base import Base, shipped_base
from tinyear.errors import TinyEarError
from tinyear.export.model import Model
from tinyear.language.words import WordGraph
from tinyear.recipes import recipe_named
from tinyear.training.planner import UNITS, Budget, cut


@dataclass(frozen=True)
class BuildOptions(Budget):
    recipe: str = "default"
    bases: tuple[Path, ...] = ()  # stand in for the shipped bases of their languages


def build(graph: WordGraph, options: BuildOptions = BuildOptions()) -> Model:
    """A model for these commands, from the bases alone."""
    return cut(graph, bases_for(graph, options), options)


def bases_for(graph: WordGraph, options: BuildOptions) -> list[Base]:
    if options.units not in UNITS:
        raise TinyEarError(f"units are {' or '.join(UNITS)}, not {options.units!r}")
    given: dict[str, Base] = {}
    for path in options.bases:
        base = Base.load(path)
        if base.language not in graph.languages:
            raise TinyEarError(f"{path}: a base for {base.language}, which no command is in")
        if given.setdefault(base.language, base) is not base:
            raise TinyEarError(f"{path}: a second base for {base.language}")
    recipe = recipe_named(next((base.recipe for base in given.values()), options.recipe))
    bases = [
        given.get(language) or Base.load(shipped_base(language, recipe.name))
        for language in graph.languages
    ]
    for base in bases:
        if not base.front_end.same_as(bases[0].front_end):
            names = f"{bases[0].name} and {base.name}"
            raise TinyEarError(f"the bases {names} have different front-ends, so they can't mix")
    return bases
