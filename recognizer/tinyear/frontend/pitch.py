"""A streaming pitch tracker that costs about 13,000 multiplications a frame.

The signal is cut to 4 kHz. Each frame's normalized cross-correlation with its own past scores
the lags, and a Viterbi recursion that never looks back keeps the track from jumping octaves.
"""

import numpy as np

from tinyear.audio import RATE
from tinyear.frontend.options import SHIFT, WINDOW
from tinyear.kernel import kernel

DECIMATION = 4
TAPS = 24
SPAN = (WINDOW - TAPS) // DECIMATION  # low-rate samples that one frame yields
HOP = SHIFT // DECIMATION
SHORTEST, LONGEST = 8, 64  # lags: 500 Hz to 62 Hz
LAGS = 64  # correlated, from LONGEST + 1 down
JUMP_COST = 1.2  # for each factor of e between two frames' pitches
LONG_LAG_COST = 0.12  # for each factor of e: twice the period correlates as well as the period
MEMORY = 0.85  # of the path costs, so that a wrong octave is given up

_OFFSETS = np.arange(TAPS) - (TAPS - 1) / 2
LOW_PASS = (np.sinc(_OFFSETS * 2 * 900 / RATE) * np.hamming(TAPS)).astype(np.float32)
LOG_LAGS = np.log(np.maximum(np.arange(LONGEST + 2), 1)).astype(np.float32)


class PitchTracker:
    def __init__(self) -> None:
        self._low = np.zeros(LONGEST + 1 + SPAN, np.float32)
        self._costs = np.zeros(LONGEST + 2, np.float32)

    def feed(self, signal: np.ndarray, count: int) -> np.ndarray:
        """(count, 2): octaves above 1 Hz, and voicing from 0 to 1, of the next frames."""
        return _track(signal, count, self._low, self._costs, LOW_PASS, LOG_LAGS)


@kernel
def _track(
    signal: np.ndarray,
    count: int,
    low: np.ndarray,
    costs: np.ndarray,
    low_pass: np.ndarray,
    log_lags: np.ndarray,
) -> np.ndarray:
    track = np.empty((count, 2), np.float32)
    match = np.zeros(LONGEST + 2, np.float32)
    centred = np.empty_like(low)
    for t in range(count):
        for n in range(len(low) - HOP):
            low[n] = low[n + HOP]
        for n in range(SPAN - HOP, SPAN):
            source = signal[t * SHIFT + n * DECIMATION :]
            total = np.float32(0)
            for k in range(TAPS):
                total += low_pass[k] * source[k]
            low[LONGEST + 1 + n] = total
        for n in range(1, len(low)):  # a gentle high-pass, against hum and rumble
            centred[n] = low[n] - np.float32(0.8) * low[n - 1]
        centred[0] = centred[1]
        _correlate(centred, match)
        lag = _best_lag(match, costs, log_lags)
        before, peak, after = match[lag - 1], match[lag], match[lag + 1]
        bend = before - 2 * peak + after
        shift = min(0.5, max(-0.5, 0.5 * (before - after) / bend)) if bend < 0 else 0.0
        track[t, 0] = np.log2(RATE / DECIMATION / (lag + shift))
        track[t, 1] = min(1.0, max(0.0, peak - 0.25 * (before - after) * shift))
    return track


@kernel
def _correlate(low: np.ndarray, match: np.ndarray) -> None:
    """The normalized correlation of the newest SPAN samples with those each lag before."""
    products, energies = np.zeros(LAGS, np.float32), np.zeros(LAGS, np.float32)
    energy = np.float32(0)
    for n in range(SPAN):
        now = low[LONGEST + 1 + n]
        energy += now * now
        for k in range(LAGS):  # the longest lag first
            products[k] += now * low[n + k]
            energies[k] += low[n + k] * low[n + k]
    for k in range(LAGS):
        products[k] /= np.sqrt(energy) * np.sqrt(energies[k]) + np.float32(1e-9)
    for k in range(LAGS):
        match[LONGEST + 1 - k] = products[k]


@kernel
def _best_lag(match: np.ndarray, costs: np.ndarray, log_lags: np.ndarray) -> int:
    # A cost linear in log pitch lets two sweeps stand in for comparing all pairs of lags.
    below, above, jump = np.float32(1e9), np.float32(1e9), np.float32(JUMP_COST)
    for lag in range(SHORTEST, LONGEST + 1):
        below = min(below, costs[lag] - jump * log_lags[lag])
        costs[lag] = below + jump * log_lags[lag]
    best, lowest = SHORTEST, np.float32(1e9)
    for step in range(LONGEST + 1 - SHORTEST):
        lag = LONGEST - step
        above = min(above, costs[lag] + jump * log_lags[lag])
        discount = np.float32(1) - np.float32(LONG_LAG_COST) * (log_lags[lag] - log_lags[SHORTEST])
        cost = np.float32(MEMORY) * (above - jump * log_lags[lag])
        costs[lag] = cost = cost - max(match[lag], np.float32(0)) * discount
        best, lowest = (lag, cost) if cost < lowest else (best, lowest)
    return best
