"""The run-time scorer: integer, and never over its allowance of Gaussians.

Each frame scores the coarse clusters, then the fine clusters of the best of those, and spends
what is left on the Gaussians that their cluster, their weight and the search rank highest. Every
other Gaussian takes its cluster's score.

Scores are log likelihood ratios against a free loop of phones, so a score near zero means "as
good as any speech", whatever the speaker or the room.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tinyear.acoustic.contexts import STATES
from tinyear.kernel import inlined, kernel

NAT = 16  # score units
FEATURE_UNIT = 16 / np.sqrt(2)  # steps to a standard deviation
SHARPNESS_UNIT = 32  # the sharpness of a Gaussian of unit variance
LANES = 32  # dimensions are padded to a multiple of this, for vector instructions
UNWANTED = -(1 << 29)
SILENCE = 0  # a state
RANKS = 128
RANK_SHIFT = 3  # a rank is half a nat wide


class ScorerOptions(NamedTuple):
    allowance: int  # Gaussians for each scored frame, clusters included
    fine_allowance: int  # how many of those may be fine clusters
    path_weight: int = 38  # of 256: how far the search's scores steer the selection
    rank_beam: int = 60  # ranks below the best that are worth scoring at all
    backoff: int = 2 * NAT  # what a Gaussian loses by standing on its cluster's score
    loop_beam: int = 40 * NAT
    loop_penalty: int = 4 * NAT  # for each phone of the free loop
    skip_penalty: int = 2 * NAT  # for passing over a phone's middle state
    silence_bonus: int = 1 * NAT  # silence has many Gaussians, and few of them are scored
    silence_slack: int = 1 * NAT  # so that long quiet costs nothing, however odd it sounds
    silence_floor: int = 3 * NAT  # the most that a frame of other speech costs a pause


@dataclass(frozen=True, eq=False)
class Acoustics:
    """The scorer's tables as stored. Gaussians run: coarse clusters, fine ones, the states'."""

    means: np.ndarray  # (gaussians, dimensions) int8
    sharpness: np.ndarray  # (gaussians, dimensions) uint8: inverse deviations, 127 at most
    constants: np.ndarray  # (gaussians,) int16: log weight and normalizer
    rarities: np.ndarray  # (gaussians,) uint8: minus the log weight
    clusters: np.ndarray  # (gaussians,) uint8: its fine cluster, counted from the first
    branches: np.ndarray  # (coarse + 1,) where each coarse cluster's fine ones start
    starts: np.ndarray  # (states + 1,) where each state's Gaussians start
    loop: np.ndarray  # (phones, STATES) the states of the free loop; silence first
    tones: np.ndarray  # (tone classes, pitch cells) int8; class 0 is all zeros

    def check(self, dimensions: int, cells: int) -> None:
        """Raises ValueError unless every index stays inside its table."""
        count, bounds = len(self.means), np.concatenate([self.branches, self.starts]).astype(int)
        sound = (
            self.means.shape == self.sharpness.shape == (count, dimensions)
            and self.constants.shape == self.rarities.shape == self.clusters.shape == (count,)
            and bounds[0] == len(self.branches) - 1 > 0
            and np.all(np.diff(bounds) >= 0)
            and bounds[-1] == count
            and self.clusters.max() < int(self.branches[-1]) - bounds[0]
            and self.loop.shape[1:] == (STATES,)
            and 0 <= self.loop.min() <= self.loop.max() < len(self.starts) - 1
            and self.clusters.dtype == np.uint8
            and self.tones.shape[1:] == (cells,)
        )
        if not sound:
            raise ValueError("its Gaussian tables don't fit together")


class Scorer(NamedTuple):
    """Tables and working memory. A caller names states with `want`, then calls `score_frame`."""

    options: ScorerOptions
    means: np.ndarray
    sharpness: np.ndarray
    constants: np.ndarray
    rarities: np.ndarray
    clusters: np.ndarray
    branches: np.ndarray
    starts: np.ndarray
    loop: np.ndarray
    tones: np.ndarray
    paths: np.ndarray  # (states,) the best score that enters each, against the best of all
    wanted: np.ndarray  # the states that have one
    scores: np.ndarray  # (states,)
    loop_scores: np.ndarray  # (phones, STATES)
    cluster_scores: np.ndarray
    ranks: np.ndarray  # (gaussians,)
    histogram: np.ndarray
    chosen: np.ndarray  # (allowance + 1, 2) Gaussians to score, with their states

    @staticmethod
    def of(acoustics: Acoustics, options: ScorerOptions) -> "Scorer":
        states, count = len(acoustics.starts) - 1, len(acoustics.means)
        return Scorer(
            options,
            in_lanes(acoustics.means.astype(np.int8)),
            in_lanes(acoustics.sharpness.astype(np.uint8)),
            acoustics.constants.astype(np.int16),
            acoustics.rarities.astype(np.uint8),
            acoustics.clusters,
            acoustics.branches.astype(np.uint32),
            acoustics.starts.astype(np.uint32),
            acoustics.loop.astype(np.uint32),
            acoustics.tones.astype(np.int8),
            paths=np.full(states, UNWANTED, np.int32),
            wanted=np.zeros(states + 1, np.uint32),
            scores=np.zeros(states, np.int32),
            loop_scores=np.zeros(acoustics.loop.shape, np.int32),
            cluster_scores=np.zeros(int(acoustics.branches[-1]), np.int32),
            ranks=np.zeros(count, np.uint8),
            histogram=np.zeros(RANKS, np.int32),
            chosen=np.zeros((min(options.allowance, count) + 1, 2), np.uint32),
        )


def in_lanes(rows: np.ndarray) -> np.ndarray:
    """(n, dimensions) as (n, blocks, LANES), padded with zeros."""
    blocks = -(-rows.shape[1] // LANES)
    padded = np.zeros((len(rows), blocks * LANES), rows.dtype)
    padded[:, : rows.shape[1]] = rows
    return padded.reshape(len(rows), blocks, LANES)


def quantized(vectors: np.ndarray) -> np.ndarray:
    """Features or means in 8 bits."""
    return np.rint(vectors * FEATURE_UNIT).clip(-127, 127).astype(np.int8)


@inlined
def want(paths: np.ndarray, wanted: np.ndarray, count: int, state: int, path: int) -> int:
    """Asks for a state's score; returns how many states are wanted now."""
    wanted[count] = state
    count += paths[state] == UNWANTED
    paths[state] = max(paths[state], path)
    return count


@kernel
def score_frame(scorer: Scorer, x: np.ndarray, count: int) -> int:
    """Fills `scores` for the `count` wanted states; returns the Gaussians spent."""
    count = _advance_loop(scorer, count)
    spent = _score_clusters(scorer, x)
    spent += _score_states(scorer, x, count, scorer.options.allowance - spent)
    scores, options = scorer.scores, scorer.options
    scores[SILENCE] += options.silence_bonus
    background = _score_loop(scorer)
    for state in scorer.wanted[:count]:
        scores[state] -= background
        scorer.paths[state] = UNWANTED
    scores[SILENCE] = max(-options.silence_floor, min(0, scores[SILENCE] + options.silence_slack))
    return spent


@inlined
def _distance(x: np.ndarray, means: np.ndarray, sharpness: np.ndarray, gaussian: int) -> int:
    """Half the squared Mahalanobis distance, in score units."""
    total, row = np.int32(0), np.uint32(gaussian)
    for block in range(len(x)):
        for d in range(LANES):
            gap = np.int16(x[block, d] - means[row, block, d])
            z = np.int16(np.int16(gap * sharpness[row, block, d]) >> 3)
            total = np.int32(total + np.int32(z) * np.int32(z))
    return int(total >> 8)


@kernel
def _score_clusters(scorer: Scorer, x: np.ndarray) -> int:
    means, sharpness, constants = scorer.means, scorer.sharpness, scorer.constants
    scores, branches = scorer.cluster_scores, scorer.branches
    coarse = len(branches) - 1
    for cluster in range(coarse):
        scores[cluster] = constants[cluster] - _distance(x, means, sharpness, cluster)
        for fine in range(branches[cluster], branches[cluster + 1]):
            scores[fine] = scores[cluster] - scorer.options.backoff
    left = scorer.options.fine_allowance
    for _ in range(coarse):
        best, best_score = 0, UNWANTED
        for cluster in range(coarse):
            if scores[cluster] > best_score:
                best, best_score = cluster, scores[cluster]
        scores[best] = UNWANTED
        first = np.int64(branches[best])
        taken = min(left, np.int64(branches[best + 1]) - first)
        for fine in range(first, first + taken):
            scores[fine] = constants[fine] - _distance(x, means, sharpness, fine)
        left -= taken
        if left == 0:
            break
    return coarse + scorer.options.fine_allowance - left


@kernel
def _score_states(scorer: Scorer, x: np.ndarray, count: int, allowance: int) -> int:
    options, starts, scores, chosen = scorer.options, scorer.starts, scorer.scores, scorer.chosen
    clusters, rarities, ranks = scorer.clusters, scorer.rarities, scorer.ranks
    fine, histogram = scorer.cluster_scores[scorer.branches[0] :], scorer.histogram
    top = fine.max()
    histogram[:] = 0
    for state in scorer.wanted[:count]:
        lead = top - (scorer.paths[state] * options.path_weight >> 8)
        for g in range(starts[state], starts[state + 1]):
            rank = np.uint8(min(RANKS - 1, (lead - fine[clusters[g]] + rarities[g]) >> RANK_SHIFT))
            ranks[g] = rank
            histogram[rank] += 1
    # Every rank below `cut` fits in the allowance.
    first = 0
    while histogram[first] == 0 and first < RANKS - 1:
        first += 1
    cut, fitted = first, 0
    while cut < min(RANKS, first + options.rank_beam) and fitted + histogram[cut] <= allowance:
        fitted += histogram[cut]
        cut += 1
    spent = 0
    for state in scorer.wanted[:count]:
        best = UNWANTED
        for g in range(starts[state], starts[state + 1]):
            exact = ranks[g] < cut
            chosen[np.uint32(spent), 0], chosen[np.uint32(spent), 1] = g, state
            spent += exact
            best = max(best, fine[clusters[g]] - rarities[g] + exact * UNWANTED)
        scores[state] = best - options.backoff
    means, sharpness, constants = scorer.means, scorer.sharpness, scorer.constants
    for n in range(spent):
        g, state = chosen[n, 0], chosen[n, 1]
        score = constants[g] - _distance(x, means, sharpness, g)
        # A parabola stands in for log(1 + exp(-gap)), which adds the two likelihoods.
        gap = abs(score - scores[state])
        scores[state] = max(scores[state], score) + (max(0, 56 - gap) ** 2 >> 8)
    return spent


@kernel
def _advance_loop(scorer: Scorer, count: int) -> int:
    """Moves the free loop's paths on by a frame, and wants their states."""
    options, scores, loop = scorer.options, scorer.loop_scores, scorer.loop
    paths, wanted = scorer.paths, scorer.wanted
    entry = UNWANTED
    for phone in range(len(loop)):
        entry = max(entry, scores[phone, 2] - options.loop_penalty)
    for phone in range(len(loop)):
        first, middle, last = scores[phone, 0], np.int64(scores[phone, 1]), scores[phone, 2]
        moved = (
            max(first, entry),
            max(middle, first),
            max(last, middle, first - options.skip_penalty),
        )
        for position in range(STATES):
            if moved[position] > -options.loop_beam or phone == 0:
                scores[phone, position] = max(moved[position], -options.loop_beam)
                count = want(paths, wanted, count, loop[phone, position], scores[phone, position])
            else:
                scores[phone, position] = UNWANTED
    return count


@kernel
def _score_loop(scorer: Scorer) -> int:
    """Adds this frame to the free loop's paths; returns what the best of them gained."""
    scores, loop, best = scorer.loop_scores, scorer.loop, UNWANTED
    for phone in range(len(loop)):
        for position in range(STATES):
            if scores[phone, position] > UNWANTED:
                scores[phone, position] += scorer.scores[loop[phone, position]]
                best = max(best, scores[phone, position])
    for phone in range(len(loop)):
        for position in range(STATES):
            scores[phone, position] -= best
    return best
