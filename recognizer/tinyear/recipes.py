"""Named ways to make a base. Each ships one for every language."""

from dataclasses import dataclass

from tinyear.errors import TinyEarError
from tinyear.frontend.options import FrontEndOptions


@dataclass(frozen=True)
class Recipe:
    name: str
    description: str
    front_end: FrontEndOptions
    dimensions: int | None  # of LDA+MLLT; None for the paper's cepstra and their derivatives
    components: int  # the most Gaussians that a triphone state may have
    tones: bool
    copies: int  # distorted copies of each recording
    discriminative_rounds: int


_DEFAULT = Recipe(
    "default",
    "Channel normalization, LDA+MLLT, mixtures and tones: the most accurate",
    FrontEndOptions(),
    dimensions=32,
    components=32,
    tones=True,
    copies=3,
    discriminative_rounds=0,
)
_CLASSIC = Recipe(
    "classic",
    "20 cepstral features and one Gaussian a triphone state: for comparison and tiny budgets",
    FrontEndOptions(subtract_mean=False, depth_db=70, stride=1),
    dimensions=None,
    components=1,
    tones=False,
    copies=0,
    discriminative_rounds=0,
)
RECIPES = {recipe.name: recipe for recipe in (_DEFAULT, _CLASSIC)}


def recipe_named(name: str) -> Recipe:
    if name not in RECIPES:
        raise TinyEarError(f"there is no recipe {name!r}; choose from {', '.join(RECIPES)}")
    return RECIPES[name]
