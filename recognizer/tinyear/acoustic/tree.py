"""Decision trees that give every context, seen in training or not, a state."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from tinyear.acoustic.contexts import CENTRE, FIELDS, RIGHT, STATES, symbols
from tinyear.kernel import kernel


class Tying(Protocol):
    def leaves(self, contexts: np.ndarray) -> np.ndarray:
        """(contexts, STATES) states, -1 where the phone isn't covered."""


@dataclass(frozen=True, eq=False)
class Tree:
    """Nodes are numbered as they were grown, best split first.

    So the first n nodes are themselves a tree, and the best one of that size. The roots alone
    are the monophone states.
    """

    roots: np.ndarray  # (symbols, STATES) a node, or -1 for a phone that the tree doesn't cover
    fields: np.ndarray  # (questions,) the context column that each asks about
    answers: np.ndarray  # (questions, symbols) whether a value answers yes
    asks: np.ndarray  # (nodes,) a question, or -1 at a leaf
    children: np.ndarray  # (nodes,) the node for no; the one for yes follows it

    @property
    def size(self) -> int:
        return len(self.asks)

    @property
    def root_count(self) -> int:
        return int(self.roots.max()) + 1

    def check(self) -> None:
        """Raises ValueError unless every descent ends at a leaf."""
        inner = np.flatnonzero(self.asks >= 0)
        children = self.children[inner]
        sound = (
            self.roots.shape == (self.answers.shape[1], STATES)
            and self.root_count <= self.size
            and self.asks.max() < len(self.fields) == len(self.answers)
            and self.fields.max() < FIELDS
            and self.answers.max() <= 1
            and np.all((inner < children) & (children + 1 < self.size))
        )
        if not sound:
            raise ValueError("a tree is malformed")

    def leaves(self, contexts: np.ndarray) -> np.ndarray:
        nodes = self.roots[contexts[:, CENTRE]].astype(np.int32)
        _descend(contexts, nodes, self.fields, self.answers, self.asks, self.children)
        return nodes

    def pruned(self, size: int) -> np.ndarray:
        """For each node, its nearest ancestor, or itself, in the tree of the first `size`."""
        nodes = np.arange(self.size)
        parents = nodes.copy()
        cut = np.flatnonzero((self.asks >= 0) & (self.children + 1 >= size))
        parents[self.children[cut]] = parents[self.children[cut] + 1] = cut
        while not np.array_equal(nodes, parents):
            nodes, parents = parents, parents[parents]
        return nodes

    def renumbered(self, names: list[str]) -> "Tree":
        """This tree, stored when the symbols were `names`, for the symbols as they are now."""
        stored = {name: number for number, name in enumerate(names)}
        old = np.array([stored.get(name, -1) for name in symbols()])
        roots = np.where(old[:, None] >= 0, self.roots[old], -1)
        unmoved = self.answers[:, np.arange(len(old)) % len(names)]
        moved = self.answers[:, old] & (old >= 0)
        answers = np.ascontiguousarray(np.where(self.fields[:, None] <= RIGHT, moved, unmoved))
        return Tree(roots, self.fields, answers, self.asks, self.children)


@kernel
def _descend(
    contexts: np.ndarray,
    nodes: np.ndarray,
    fields: np.ndarray,
    answers: np.ndarray,
    asks: np.ndarray,
    children: np.ndarray,
) -> None:
    for n in range(len(contexts)):
        for state in range(STATES):
            node = nodes[n, state]
            while node >= 0 and asks[node] >= 0:
                question = asks[node]
                node = children[node] + answers[question, contexts[n, fields[question]]]
            nodes[n, state] = node
