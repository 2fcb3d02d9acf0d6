"""First stage: samples to ES 201 108's cepstra and log energy, with pitch."""

from functools import cache

import numpy as np
from scipy.fft import rfft

from tinyear.audio import RATE
from tinyear.frontend.denoise import Denoiser
from tinyear.frontend.options import BANDS, CEPSTRA, LOG_ENERGY, PITCH, SHIFT, STATICS, WINDOW
from tinyear.frontend.pitch import PitchTracker
from tinyear.kernel import kernel

FFT = 512
BINS = FFT // 2 + 1
LOG_FLOOR = -50.0
# No band falls more than 54 dB below its frame's strongest. This is the one step that the
# standard lacks: without it, the empty top of 8 kHz audio would swamp every cepstrum.
BAND_FLOOR = 0.002
BLOCK = 128 * SHIFT  # samples at a time, so that the spectra stay in the processor's cache

HAMMING = np.hamming(WINDOW).astype(np.float32)
DCT = np.cos(np.pi * np.outer([*range(1, CEPSTRA), 0], np.arange(BANDS) + 0.5) / BANDS).astype(
    np.float32
)


@cache
def mel_filters(warp: float = 1.0) -> np.ndarray:
    """(BANDS, BINS) weights. A `warp` above 1 hears the speaker's vocal tract as longer."""
    lowest, highest = 2595 * np.log10(1 + np.array([64, RATE / 2]) / 700)
    mels = np.linspace(lowest, highest, BANDS + 2)
    hertz = np.interp(700 * (10 ** (mels / 2595) - 1), [0, 5000, 8000], [0, 5000 * warp, 8000])
    edges = np.rint(hertz / RATE * FFT).astype(int)
    filters = np.zeros((BANDS, BINS), np.float32)
    for row, low, peak, high in zip(filters, edges, edges[1:], edges[2:], strict=False):
        row[low : peak + 1] = np.arange(1, peak - low + 2) / (peak - low + 1)
        row[peak + 1 : high + 1] = 1 - np.arange(1, high - peak + 1) / (high - peak + 1)
    return filters


class Statics:
    """Turns chunks of samples into (frames, STATICS); the chunk size never changes the result."""

    def __init__(
        self, *, pitch: bool, denoise: bool = False, filters: np.ndarray | None = None
    ) -> None:
        self._filters = mel_filters() if filters is None else filters
        self._pitch = PitchTracker() if pitch else None
        self._denoiser = Denoiser() if denoise else None
        self._memory = np.zeros(2)  # the DC filter's last input and output
        self._pending = np.zeros(1, np.float32)  # starts one sample early, for pre-emphasis
        self._started = False

    def feed(self, samples: np.ndarray) -> np.ndarray:
        samples = np.ascontiguousarray(samples, np.float32)
        if len(samples) and not self._started:
            self._memory[0], self._started = samples[0], True  # so that an offset is no click
        blocks = range(0, max(len(samples), 1), BLOCK)
        return np.concatenate([self._block(samples[at : at + BLOCK]) for at in blocks])

    def _block(self, samples: np.ndarray) -> np.ndarray:
        signal = _remove_offset(self._pending, samples, self._memory)
        count = max(0, (len(signal) - 1 - WINDOW) // SHIFT + 1)
        self._pending = signal[count * SHIFT :]
        statics = np.zeros((count, STATICS), np.float32)
        if count:
            spectra = rfft(_window(signal, HAMMING, statics))
            bands = _filter(spectra.view(np.float32), self._filters)
            if self._denoiser:
                self._denoiser.reduce_noise(bands)
            _cepstra(bands, DCT, statics)
            if self._denoiser:
                self._denoiser.equalize(statics)
            if self._pitch:
                statics[:, PITCH:] = self._pitch.feed(signal[1:], count)
        return statics


@kernel
def _remove_offset(pending: np.ndarray, samples: np.ndarray, memory: np.ndarray) -> np.ndarray:
    """`pending`, then the samples on the 16-bit scale through y[n] = x[n] - x[n-1] + .999y[n-1]."""
    signal = np.empty(len(pending) + len(samples), np.float32)
    signal[: len(pending)] = pending
    fresh = signal[len(pending) :]
    previous, output = memory[0], memory[1]
    for n in range(len(samples)):
        output = (samples[n] - previous) + 0.999 * output
        previous = samples[n]
        # The filter's tail is cut, or digital silence would decay into slow denormal numbers.
        fresh[n] = output * 32768 if abs(output) > 1e-12 else 0.0
    memory[0], memory[1] = previous, output
    return signal


@kernel
def _window(signal: np.ndarray, hamming: np.ndarray, statics: np.ndarray) -> np.ndarray:
    """Pre-emphasized, windowed frames; writes each one's log energy to `statics`."""
    frames = np.zeros((len(statics), FFT), np.float32)
    for t in range(len(statics)):
        before, now, frame = signal[t * SHIFT :], signal[t * SHIFT + 1 :], frames[t]
        energy = np.float32(0)
        for n in range(WINDOW):
            energy += now[n] * now[n]
            frame[n] = (now[n] - np.float32(0.97) * before[n]) * hamming[n]
        statics[t, LOG_ENERGY] = max(np.log(energy), LOG_FLOOR)
    return frames


@kernel
def _filter(spectra: np.ndarray, filters: np.ndarray) -> np.ndarray:
    """Band magnitudes from (frames, 2 * BINS) real and imaginary parts."""
    bands = np.empty((len(spectra), BANDS), np.float32)
    magnitudes = np.empty(BINS, np.float32)
    spans = np.zeros((BANDS, 2), np.uint32)  # the bins that each band weighs
    for band in range(BANDS):
        weighed = np.flatnonzero(filters[band])
        spans[band] = weighed[0], weighed[-1] + 1
    for t in range(len(spectra)):
        parts = spectra[t]
        for k in range(BINS):
            magnitudes[k] = np.sqrt(parts[2 * k] ** 2 + parts[2 * k + 1] ** 2)
        for band in range(BANDS):
            total = np.float32(0)
            for k in range(spans[band, 0], spans[band, 1]):
                total += filters[band, k] * magnitudes[k]
            bands[t, band] = total
    return bands


@kernel
def _cepstra(bands: np.ndarray, dct: np.ndarray, statics: np.ndarray) -> None:
    logs = np.empty(BANDS, np.float32)
    for t in range(len(bands)):
        floor = np.float32(bands[t].max() * BAND_FLOOR)
        for band in range(BANDS):
            logs[band] = max(np.log(max(bands[t, band], floor)), LOG_FLOOR)
        for i in range(CEPSTRA):
            total = np.float32(0)
            for band in range(BANDS):
                total += dct[i, band] * logs[band]
            statics[t, i] = total
