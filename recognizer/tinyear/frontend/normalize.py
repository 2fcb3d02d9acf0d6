"""Second stage, first half: takes the level, the channel and the speaker's pitch out of statics.

Nothing here waits for the end of an utterance. Running estimates are kept a fixed look-ahead in
front of the frame that is put out, and training starts them cold just as listening does.
"""

import numpy as np

from tinyear.frontend.options import (
    BANDS,
    CEPSTRA,
    NATS_PER_DB,
    PITCH,
    STATICS,
    VOICING,
    FrontEndOptions,
)
from tinyear.frontend.statics import DCT
from tinyear.kernel import kernel

# A frame's level is the log magnitude of its strongest band of voice, in nats.
VOICE_BANDS = (1, 16)  # 130 to 3,500 Hz: above rumble, and within telephone sound
PEAKINESS = 1.5  # how far that band stands above the mean of all, in speech
QUIETEST = 0.0  # below the rounding noise of 16-bit sound: digital silence
LOWEST_PEAK = 40 * NATS_PER_DB  # so that digital silence is never the loudest sound
PEAK_FALL = 0.003  # a frame: 2.6 dB a second
NOISE_RISE = 0.004
FORGETTING = 0.998  # a frame
CHANNEL_FRAMES = 60  # of speech: how slowly the mean of recent utterances follows the newest
VOICED = 0.6

# The running estimates.
PEAK, NOISE, WEIGHT, PITCH_WEIGHT, PITCH_SUM, SPECTRUM = range(6)

INVERSE_DCT = np.ascontiguousarray(np.linalg.pinv(DCT.astype(float)).T, np.float32)


class Normalizer:
    """Statics in; the same columns out, `look_ahead` frames later.

    `prior` is the mean c1..c12 and relative c0 of speech, which stands in for the speaker's own
    until enough has been heard.
    """

    def __init__(self, options: FrontEndOptions, prior: np.ndarray) -> None:
        self._options = options
        self._trained = self._channel = self._prior = prior.astype(np.float32) @ INVERSE_DCT
        self._running = np.zeros(SPECTRUM + BANDS, np.float32)
        self._running[NOISE] = np.inf
        self._pending = np.zeros((0, STATICS), np.float32)

    def feed(self, statics: np.ndarray, last: bool = False) -> np.ndarray:
        options = self._options
        frames = np.concatenate([self._pending, statics])
        count = len(frames) if last else max(0, len(frames) - options.look_ahead)
        normalized = _normalize(
            frames,
            len(self._pending),
            count,
            self._running,
            self._prior,
            options.look_ahead,
            options.prior_frames if options.subtract_mean else 1e9,
            options.depth_db * NATS_PER_DB,
            options.headroom_db * NATS_PER_DB,
            DCT,
            INVERSE_DCT,
        )
        self._pending = frames[count:]
        return normalized

    def overhear(self, statics: np.ndarray) -> None:
        """Takes frames into the running estimates without putting them out."""
        self.feed(statics)
        self._pending = self._pending[:0]

    def next_utterance(self, trust: float) -> None:
        """Forgets level and pitch, since another speaker may follow.

        The microphone and room are likely to stay, so the prior moves by `trust` toward the mean
        of recent utterances. It never moves all the way: that mean also holds their words.
        """
        running = self._running
        heard = running[SPECTRUM:] - running[WEIGHT] * self._channel
        self._channel = self._channel + heard / (running[WEIGHT] + CHANNEL_FRAMES)
        self._prior = self._trained + np.float32(trust) * (self._channel - self._trained)
        running[PEAK], running[WEIGHT:] = QUIETEST, 0


@kernel
def _normalize(
    frames: np.ndarray,
    seen: int,
    count: int,
    running: np.ndarray,
    prior: np.ndarray,
    look_ahead: int,
    prior_frames: float,
    depth: float,
    headroom: float,
    dct: np.ndarray,
    inverse_dct: np.ndarray,
) -> np.ndarray:
    """The first `count` frames, normalized. `running` has already taken in the first `seen`."""
    normalized = frames[:count].copy()
    bands = np.empty(BANDS, np.float32)
    for ahead in range(seen, max(len(frames), count + look_ahead)):
        if ahead < len(frames):
            _take_in(frames[ahead], running, depth, headroom, inverse_dct, bands)
        t = ahead - look_ahead
        if t < 0:
            continue
        _relative_bands(frames[t], running[PEAK], depth, inverse_dct, bands)
        scale = np.float32(1 / (running[WEIGHT] + prior_frames))
        for k in range(BANDS):
            bands[k] -= (running[SPECTRUM + k] + np.float32(prior_frames) * prior[k]) * scale
        for i in range(CEPSTRA):
            total = np.float32(0)
            for k in range(BANDS):
                total += dct[i, k] * bands[k]
            normalized[t, i] = total
        normalized[t, PITCH] -= running[PITCH_SUM] / (running[PITCH_WEIGHT] + np.float32(1e-9))
    return normalized


@kernel
def _take_in(
    frame: np.ndarray,
    running: np.ndarray,
    depth: float,
    headroom: float,
    inverse_dct: np.ndarray,
    bands: np.ndarray,
) -> None:
    _relative_bands(frame, 0.0, np.inf, inverse_dct, bands)
    level = bands[VOICE_BANDS[0] : VOICE_BANDS[1]].max() - PEAKINESS
    noise = running[NOISE]
    if level > QUIETEST:
        noise = running[NOISE] = min(noise + NOISE_RISE, level)
    peak = max(running[PEAK] - PEAK_FALL, level, LOWEST_PEAK)
    if noise < np.inf:
        peak = max(peak, noise + headroom)
    # Frames weigh by their magnitude against the peak, so a new peak discounts all before it.
    kept = np.float32(FORGETTING * np.exp(min(0.0, running[PEAK] - peak)))
    above_noise = min(1.0, max(0.0, 2 * (level - noise) / headroom - 0.5))
    weight = np.float32(np.exp(level - peak) * above_noise)
    running[PEAK] = peak
    running[WEIGHT] = kept * running[WEIGHT] + weight
    for k in range(BANDS):
        running[SPECTRUM + k] = kept * running[SPECTRUM + k] + weight * max(
            bands[k] - np.float32(peak), np.float32(-depth)
        )
    voiced = np.exp(level - peak) * max(0.0, frame[VOICING] - VOICED)
    running[PITCH_WEIGHT] = kept * running[PITCH_WEIGHT] + voiced
    running[PITCH_SUM] = kept * running[PITCH_SUM] + voiced * frame[PITCH]


@kernel
def _relative_bands(
    frame: np.ndarray, peak: float, depth: float, inverse_dct: np.ndarray, bands: np.ndarray
) -> None:
    """The frame's smoothed log spectrum against the peak level, no lower than `-depth`."""
    for k in range(BANDS):
        bands[k] = -peak
    for i in range(CEPSTRA):
        for k in range(BANDS):
            bands[k] += frame[i] * inverse_dct[i, k]
    for k in range(BANDS):
        bands[k] = max(bands[k], np.float32(-depth))
