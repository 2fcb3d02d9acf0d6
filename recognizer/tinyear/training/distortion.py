"""Copies of a recording as other throats, rooms, microphones and lines would have made it."""

from collections.abc import Sequence

import numpy as np

from tinyear.audio import RATE, mix_noise
from tinyear.frontend.options import SHIFT
from tinyear.frontend.statics import BINS, Statics, mel_filters

PADDING = 20  # frames added at each end, for noise to fill
NOISE_SAMPLES = 1 << 17
NOISES = 24  # of each kind
HERTZ = np.linspace(0, RATE / 2, BINS)


def noise_bank(noises: Sequence[np.ndarray], speech: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Stretches of synthetic noise, of the recorded `noises`, and of babble made from `speech`."""
    rng = np.random.default_rng(0)

    def stretch(sources: Sequence[np.ndarray]) -> np.ndarray:
        source = sources[rng.integers(len(sources))]
        samples = source.take(rng.integers(len(source)) + np.arange(NOISE_SAMPLES), mode="wrap")
        return samples / (samples.std() + 1e-9)

    bank = []
    for _ in range(NOISES):
        swells = np.interp(np.linspace(0, 24, NOISE_SAMPLES), range(25), rng.normal(size=25))
        hiss = rng.normal(size=NOISE_SAMPLES) * np.exp(rng.uniform(0, 0.4) * swells)
        bank.append(_coloured(hiss, rng.uniform(-9, 0), rng))
        if noises:
            bank.append(_coloured(stretch(noises), rng.uniform(-5, 0), rng))
        if speech:
            bank.append(np.sum([stretch(speech) for _ in range(rng.integers(4, 10))], axis=0))
    return [noise.astype(np.float32) for noise in bank]


def distorted_statics(
    samples: np.ndarray,
    bank: Sequence[np.ndarray],
    rng: np.random.Generator,
    *,
    pitch: bool,
    denoise: bool,
) -> np.ndarray:
    """Frame t of the recording is frame t + PADDING of the copy."""
    samples = np.pad(samples, PADDING * SHIFT)
    if rng.random() < 0.3:
        samples = _in_room(samples, rng)
    if rng.random() < 0.8:
        samples = mix_noise(samples, bank[rng.integers(len(bank))], rng.uniform(5, 32), rng)
    response = _response(HERTZ, rng.uniform(-1.5, 1.5), 3.0, rng)
    response /= np.sqrt(1 + (rng.uniform(20, 250) / (HERTZ + 1)) ** 4)  # a small microphone
    if rng.random() < 0.15:
        response /= 1 + np.exp(np.minimum((HERTZ - rng.uniform(3500, 3950)) / 40, 20))  # 8 kHz
    filters = mel_filters(round(rng.uniform(0.87, 1.15), 2)) * response.astype(np.float32)
    return Statics(pitch=pitch, denoise=denoise, filters=filters).feed(samples)


def _response(
    hertz: np.ndarray, tilt: float, ripple: float, rng: np.random.Generator
) -> np.ndarray:
    """A random gain curve: `tilt` dB an octave, with bumps of about `ripple` dB."""
    octaves = np.log2(np.maximum(hertz, 60) / 1000)
    bumps = np.interp(octaves, np.linspace(-4, 3, 9), rng.normal(0, ripple, 9))
    return 10 ** ((tilt * octaves + bumps) / 20)


def _coloured(samples: np.ndarray, tilt: float, rng: np.random.Generator) -> np.ndarray:
    response = _response(np.fft.rfftfreq(len(samples), 1 / RATE), tilt, 4.0, rng)
    return np.fft.irfft(np.fft.rfft(samples) * response)


def _in_room(samples: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    from scipy.signal import fftconvolve  # slow to import

    length = int(rng.uniform(0.15, 0.7) * RATE)  # the time to fall by 60 dB
    echoes = rng.normal(size=length) * 10 ** (-3 * np.arange(length) / length)
    echoes[: rng.integers(30, 200)] = 0
    echoes *= 10 ** (-rng.uniform(0, 14) / 20) / np.linalg.norm(echoes)
    echoes[0] = 1
    return fftconvolve(samples, echoes.astype(np.float32))[: len(samples)]
