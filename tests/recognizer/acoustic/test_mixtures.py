from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import norm

from tinyear.acoustic.mixtures import Mixtures, share_out, starts_of


def random_mixtures(sizes, seed=0):
    rng, count = np.random.default_rng(seed), sum(sizes)
    means, variances = rng.normal(0, 2, (count, 5)), rng.uniform(0.5, 2, (count, 5))
    return Mixtures(starts_of(np.array(sizes)), rng.uniform(1, 100, count), means, variances)


def sums_by_state(mixtures):
    sums = np.zeros((len(mixtures.sizes), 11))
    np.add.at(sums, mixtures.owners, mixtures.statistics())
    return sums


def moments(frames):
    return np.concatenate([[len(frames)], frames.sum(axis=0), (frames**2).sum(axis=0)])


def test_merging_two_gaussians_gives_that_of_all_their_frames():
    rng = np.random.default_rng(0)
    parts = [rng.normal(3, 1, (40, 5)), rng.normal(-1, 2, (90, 5))]
    pair = Mixtures.from_statistics(np.array([0, 2]), np.array([moments(each) for each in parts]))
    merged, frames = pair.reduced(np.array([1])), np.vstack(parts)
    np.testing.assert_allclose(merged.counts, [130])
    np.testing.assert_allclose(merged.means, [frames.mean(axis=0)])
    np.testing.assert_allclose(merged.variances, [frames.var(axis=0)])


@given(st.lists(st.tuples(st.integers(0, 12), st.integers(1, 12)), min_size=1, max_size=6))
def test_reducing_keeps_each_states_statistics(pairs):
    sizes, wanted = np.array(pairs).T
    mixtures = random_mixtures(sizes)
    reduced = mixtures.reduced(wanted)
    np.testing.assert_array_equal(reduced.sizes, np.minimum(sizes, wanted))
    np.testing.assert_allclose(sums_by_state(reduced), sums_by_state(mixtures))


@pytest.mark.parametrize("seed", range(5))
def test_each_merge_is_the_one_that_loses_least(seed):
    def spread(row):
        return row[0] * np.log(row[6:] / row[0] - (row[1:6] / row[0]) ** 2).sum()

    def loss(pair):
        a, b = (rows[n] for n in pair)
        return spread(a + b) - spread(a) - spread(b)

    mixtures = random_mixtures([14], seed)
    rows = list(mixtures.statistics())
    while len(rows) > 3:
        a, b = min(combinations(range(len(rows)), 2), key=loss)
        rows[a] = rows[a] + rows.pop(b)
    counts = mixtures.reduced(np.array([3])).counts
    np.testing.assert_allclose(sorted(counts), sorted(row[0] for row in rows))


def test_pooling_adds_states_and_drops_the_unwanted():
    mixtures = random_mixtures([2, 3, 0, 4, 1])
    sums = sums_by_state(mixtures)
    pooled = mixtures.pooled(np.array([1, -1, 0, 0, 1]), 3)
    np.testing.assert_allclose(sums_by_state(pooled), [sums[3], sums[0] + sums[4], 0 * sums[0]])


def test_both_layouts_give_the_weighted_log_density():
    mixtures, x = random_mixtures([3, 2]), np.array([0.5, -1, 2, 0, 1])
    weights = np.concatenate([part / part.sum() for part in np.split(mixtures.counts, [3])])
    expected = norm.logpdf(x, mixtures.means, np.sqrt(mixtures.variances)).sum(axis=1)
    expected += np.log(weights) + 2.5 * np.log(2 * np.pi)  # the engine leaves out this constant
    _, constants, means, sharpness = mixtures.densities()
    direct = constants - (((x - means) * sharpness) ** 2).sum(axis=1)
    np.testing.assert_allclose(direct, expected, atol=1e-4)
    np.testing.assert_allclose(mixtures.natural_parameters() @ [1, *x, *x**2], expected, atol=1e-4)


def test_a_gaussian_with_one_frame_or_none_is_still_usable():
    statistics = np.array([moments(np.ones((1, 5))), np.zeros(11)])
    densities = Mixtures.from_statistics(np.array([0, 2]), statistics).densities()
    assert all(np.isfinite(array).all() for array in densities)


@given(
    st.integers(0, 120),
    st.lists(st.tuples(st.floats(0, 100), st.integers(0, 20)), min_size=1, max_size=8),
)
def test_shares_add_up_and_stay_in_bounds(total, pairs):
    claims, most = (np.array(column) for column in zip(*pairs, strict=True))
    shares = share_out(total, claims, most)
    assert (np.minimum(most, 1) <= shares).all() and (shares <= most).all()
    assert shares.sum() == np.clip(total, np.count_nonzero(most), most.sum())


def test_shares_follow_claims():
    assert share_out(60, np.array([1.0, 2, 3]), np.full(3, 100)).tolist() == [10, 20, 30]
