"""Noise reduction in the style of ES 202 050, on the mel bands instead of the waveform."""

import numpy as np

from tinyear.frontend.options import BANDS, C0, LOG_ENERGY
from tinyear.kernel import kernel

STAGES = 2
SMOOTHING = 0.9  # of the decision-directed estimate of the speech power
LEAST_GAIN = 0.3  # of a stage; deeper cuts leave musical noise
EQUALIZER_STEP = 0.0088
SMOOTHED, NOISE, SPEECH = range(3)


class Denoiser:
    def __init__(self) -> None:
        self._powers = np.zeros((STAGES, 3, BANDS))
        self._bias = np.zeros(C0 + 1)  # of c1..c12, then the loudest log energy so far

    def reduce_noise(self, bands: np.ndarray) -> None:
        """Filters (frames, BANDS) magnitudes in place; the second stage takes the first's rest."""
        for powers in self._powers:
            _wiener(bands, powers)

    def equalize(self, statics: np.ndarray) -> None:
        """Removes the channel from c1..c12 in place, by least mean squares on the loud frames."""
        _equalize(statics, self._bias)


@kernel
def _wiener(bands: np.ndarray, powers: np.ndarray) -> None:
    smoothed, noise, speech = powers[SMOOTHED], powers[NOISE], powers[SPEECH]
    for t in range(len(bands)):
        for k in range(BANDS):
            power = np.float64(bands[t, k]) ** 2
            if power < 1e-12:  # digital silence says nothing of the noise
                continue
            if noise[k] == 0:
                smoothed[k] = noise[k] = power
            smoothed[k] += 0.3 * (power - smoothed[k])
            # The noise follows the smoothed power down at once, and up by 4 dB a second.
            noise[k] = min(noise[k] * 1.01, smoothed[k])
            expected = 1.5 * noise[k]  # a minimum lies below the mean
            prior = SMOOTHING * speech[k] + (1 - SMOOTHING) * max(power - expected, 0.0)
            gain = max(prior / (prior + expected), LEAST_GAIN)
            speech[k] = gain * gain * power
            bands[t, k] *= gain


@kernel
def _equalize(statics: np.ndarray, bias: np.ndarray) -> None:
    for frame in statics:
        bias[C0] = max(bias[C0] - 0.005, frame[LOG_ENERGY])
        step = EQUALIZER_STEP * max(0.0, 1 + (frame[LOG_ENERGY] - bias[C0]) / 6)
        for i in range(C0):
            frame[i] -= bias[i]
            bias[i] += step * frame[i]
