"""Boosted maximum mutual information, without lattices.

The rival of each stretch of training speech is every sequence of states that the corpus's own
state pairs allow. So it sharpens sounds against sounds, and learns nothing of any vocabulary. As
on the device, a state scores as its best Gaussian. Means and deviations follow the gradient,
by Adam.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tinyear.acoustic.mixtures import VARIANCE_FLOOR, Mixtures, starts_of
from tinyear.acoustic.tree import Tree
from tinyear.kernel import kernel
from tinyear.training.frames import Frames
from tinyear.training.workers import Workers

LANES = 16  # stretches searched side by side, for vector instructions
LENGTH = 32  # frames of a stretch
BATCHES = 8  # of LANES stretches, in each step
LEAST_POSTERIOR = 0.005


@dataclass(frozen=True)
class MmiOptions:
    frames: int = 3_000_000  # seen in all
    scale: float = 0.25  # of the log densities: frames are far from independent
    boost: float = 0.5  # handicap of the right state, after scaling
    likelihood: float = 0.05  # share of plain likelihood, which keeps the Gaussians densities
    rate: float = 0.01


def sharpened(
    mixtures: Mixtures, tree: Tree, shards: Sequence[Frames], options: MmiOptions, workers: Workers
) -> Mixtures:
    live = np.flatnonzero(mixtures.sizes)
    numbers = np.append(np.cumsum(mixtures.sizes > 0) - 1, -1)  # leaf -1 stays -1
    states = [numbers[shard.leaves(tree)] for shard in shards]
    starts = starts_of(mixtures.sizes[live])
    pairs = _state_pairs(states, len(live))
    # Each row: the log weight, the means, the log deviations.
    parameters = np.hstack(
        [mixtures.log_weights[:, None], mixtures.means, 0.5 * np.log(mixtures.variances)]
    ).astype(np.float32)
    natural, momentum, power = (np.zeros_like(parameters) for _ in range(3))
    usable = [n for n, each in enumerate(states) if len(each) > LENGTH]
    steps = options.frames // (BATCHES * LANES * LENGTH)

    def gradient(seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        rng = np.random.default_rng(seed)
        n = usable[rng.integers(len(usable))]
        frames = np.arange(LENGTH)[:, None] + rng.integers(len(states[n]) - LENGTH, size=LANES)
        x, right = shards[n].vectors[frames.ravel()], states[n][frames.ravel()]
        moments = np.hstack([np.ones((len(x), 1), np.float32), x, x * x])
        scores, best = _best_gaussians(natural, starts, np.ascontiguousarray(moments.T))
        scores = (scores - scores.max(axis=0)) * np.float32(options.scale)
        scores[right, np.arange(len(x))] -= options.boost * (right >= 0)
        chances = np.exp(np.maximum(scores, -30)).reshape(len(live), LENGTH, LANES)
        posteriors = _forward_backward(np.ascontiguousarray(chances.swapaxes(0, 1)), *pairs)
        weights = shards[n].weights[frames.ravel()]
        return moments, *_pulls(posteriors, best, right, weights, options.likelihood)

    for step in range(steps):
        _to_natural(parameters, natural)
        statistics = np.zeros_like(parameters)
        seeds = range(step * BATCHES, (step + 1) * BATCHES)
        for pulls in workers.part(step, steps).map(gradient, seeds):
            _add_pulls(statistics, *pulls)
        rate = options.rate * min((step + 1) / 20, 1.0, 2 * (1 - step / steps))
        _adam(parameters, statistics, momentum, power, rate, 1 - 0.99 ** (step + 1))
    means, deviations = np.hsplit(parameters[:, 1:].astype(float), 2)
    return replace(mixtures, means=means, variances=np.exp(2 * deviations))


def _state_pairs(states: Sequence[np.ndarray], count: int) -> tuple[np.ndarray, ...]:
    """The state that each pair leaves and enters, and how likely it is."""
    seen = np.eye(count).ravel()
    for each in states:
        known = (each[:-1] >= 0) & (each[1:] >= 0)
        seen += np.bincount((each[:-1] * count + each[1:])[known], minlength=count**2)
    chances = seen.reshape(count, count) / seen.reshape(count, count).sum(axis=1, keepdims=True)
    sources, targets = np.nonzero(chances > 0.002)
    # The decoder knows no such odds, so they are flattened.
    flat = chances[sources, targets] ** 0.5
    return sources.astype(np.uint32), targets.astype(np.uint32), flat.astype(np.float32)


def _best_gaussians(
    natural: np.ndarray, starts: np.ndarray, moments: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """(states, frames): each state's best score, and the Gaussian that has it."""
    scores = np.empty((len(starts) - 1, moments.shape[1]), np.float32)
    best = np.empty(scores.shape, np.int32)
    for first in range(0, len(scores), 32):  # a block at a time stays in the processor's cache
        bounds = starts[first : first + 33]
        _maxima(natural[bounds[0] : bounds[-1]] @ moments, bounds, scores[first:], best[first:])
    return scores, best


@kernel
def _maxima(
    densities: np.ndarray, bounds: np.ndarray, scores: np.ndarray, best: np.ndarray
) -> None:
    for state in range(len(bounds) - 1):
        highest, which = scores[state], best[state]
        highest[:] = -np.inf
        for g in range(bounds[state], bounds[state + 1]):
            row, number = densities[g - bounds[0]], np.int32(g)
            for t in range(len(row)):
                value, before, old = row[t], highest[t], which[t]
                which[t] = number if value > before else old
                highest[t] = value if value > before else before


@kernel
def _carry(
    chances: np.ndarray, sources: np.ndarray, targets: np.ndarray, odds: np.ndarray
) -> np.ndarray:
    """One step along the pairs, normalized, with a leak so that no state is ever ruled out."""
    carried, totals = np.zeros_like(chances), np.zeros(LANES, np.float32)
    for state in range(len(chances)):
        for lane in range(LANES):
            totals[lane] += chances[state, lane]
    for pair in range(len(odds)):
        source, target, chance = sources[pair], targets[pair], odds[pair]
        for lane in range(LANES):
            carried[target, lane] += chance * chances[source, lane]
    for state in range(len(chances)):
        for lane in range(LANES):
            carried[state, lane] = carried[state, lane] / totals[lane] + np.float32(1e-5)
    return carried


@kernel
def _forward_backward(
    chances: np.ndarray, sources: np.ndarray, targets: np.ndarray, odds: np.ndarray
) -> np.ndarray:
    """The posterior of each state, from its (LENGTH, states, LANES) likelihoods."""
    posteriors = chances.copy()
    for t in range(1, LENGTH):
        posteriors[t] *= _carry(posteriors[t - 1], sources, targets, odds)
    after = np.ones_like(chances[0])
    for t in range(LENGTH - 2, -1, -1):
        after = _carry(after * chances[t + 1], targets, sources, odds)
        posteriors[t] *= after
    return posteriors


@kernel
def _pulls(
    posteriors: np.ndarray, best: np.ndarray, right: np.ndarray, weights: np.ndarray, extra: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Which frame pulls which Gaussian, and how hard: the right state's toward it, rivals away."""
    room = len(right) * (int(1 / LEAST_POSTERIOR) + 1)
    frames, gaussians = np.empty(room, np.int32), np.empty(room, np.int32)
    pulls, count = np.empty(room, np.float32), 0
    for t in range(LENGTH):
        totals, kept = np.zeros(LANES, np.float32), np.zeros(LANES, np.float32)
        for state in range(posteriors.shape[1]):
            for lane in range(LANES):
                totals[lane] += posteriors[t, state, lane]
        for state in range(posteriors.shape[1]):
            for lane in range(LANES):
                if posteriors[t, state, lane] > LEAST_POSTERIOR * totals[lane]:
                    frame, share = t * LANES + lane, posteriors[t, state, lane] / totals[lane]
                    if right[frame] >= 0:
                        frames[count], gaussians[count] = frame, best[state, frame]
                        pulls[count], count = -share * weights[frame], count + 1
                        kept[lane] += share
        for lane in range(LANES):
            frame = t * LANES + lane
            if right[frame] >= 0:
                frames[count], gaussians[count] = frame, best[right[frame], frame]
                pulls[count], count = (kept[lane] + extra) * weights[frame], count + 1
    return frames[:count], gaussians[:count], pulls[:count]


@kernel
def _add_pulls(
    statistics: np.ndarray,
    moments: np.ndarray,
    frames: np.ndarray,
    gaussians: np.ndarray,
    pulls: np.ndarray,
) -> None:
    for n in range(len(pulls)):
        row, source = statistics[gaussians[n]], moments[frames[n]]
        for k in range(len(row)):
            row[k] += pulls[n] * source[k]


@kernel
def _to_natural(parameters: np.ndarray, natural: np.ndarray) -> None:
    dimensions = parameters.shape[1] // 2
    for g in range(len(parameters)):
        constant = parameters[g, 0]
        for d in range(1, dimensions + 1):
            mean, deviation = parameters[g, d], parameters[g, dimensions + d]
            precision = np.exp(-2 * deviation)
            natural[g, d], natural[g, dimensions + d] = mean * precision, -0.5 * precision
            constant -= deviation + 0.5 * mean * mean * precision
        natural[g, 0] = constant


@kernel
def _adam(
    parameters: np.ndarray,
    statistics: np.ndarray,
    momentum: np.ndarray,
    power: np.ndarray,
    rate: float,
    warmth: float,
) -> None:
    dimensions = parameters.shape[1] // 2
    slope = np.zeros(parameters.shape[1], np.float32)
    for g in range(len(parameters)):
        count = statistics[g, 0]
        for d in range(1, dimensions + 1):
            mean, precision = parameters[g, d], np.exp(-2 * parameters[g, dimensions + d])
            total, squares = statistics[g, d], statistics[g, dimensions + d]
            slope[d] = (total - count * mean) * precision
            slope[dimensions + d] = (
                squares - (2 * total - count * mean) * mean
            ) * precision - count
        for k in range(1, len(slope)):
            momentum[g, k] += np.float32(0.2) * (slope[k] - momentum[g, k])
            power[g, k] += np.float32(0.01) * (slope[k] ** 2 - power[g, k])
            step = rate * momentum[g, k] / (np.sqrt(power[g, k] / warmth) + 0.05)
            parameters[g, k] += step if k <= dimensions else 0.5 * step
        for d in range(dimensions + 1, len(slope)):
            parameters[g, d] = max(parameters[g, d], 0.5 * np.log(VARIANCE_FLOOR))
