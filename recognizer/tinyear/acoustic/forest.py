"""Several languages' bases as one set of states."""

from collections.abc import Sequence

import numpy as np

from tinyear.acoustic.base import Base
from tinyear.acoustic.contexts import CENTRE, STATES, symbols
from tinyear.acoustic.mixtures import Mixtures, starts_of
from tinyear.acoustic.scorer import SILENCE


class Forest:
    """States are numbered through the bases' trees in turn, then through their backgrounds."""

    def __init__(self, bases: Sequence[Base]) -> None:
        self.bases = bases
        parts = [base.mixtures for base in bases] + [base.background for base in bases]
        self.mixtures = Mixtures.joined(parts)
        self.firsts = starts_of(np.array([len(part.sizes) for part in parts]))
        languages = np.array([name.partition(":")[0] for name in symbols()])
        self._speaks = [languages == base.language for base in bases]

    def rows(self, contexts: np.ndarray) -> list[np.ndarray]:
        """For each base, the contexts of its language's phones."""
        return [np.flatnonzero(speaks[contexts[:, CENTRE]]) for speaks in self._speaks]

    def leaves(self, contexts: np.ndarray) -> np.ndarray:
        """(contexts, STATES); silence is the first base's, and a language without a base is -1."""
        leaves = np.where(contexts[:, [CENTRE] * STATES], -1, SILENCE).astype(np.int32)
        for base, rows, first in zip(self.bases, self.rows(contexts), self.firsts, strict=False):
            leaves[rows] = first + base.tree.leaves(contexts[rows])
        return leaves
