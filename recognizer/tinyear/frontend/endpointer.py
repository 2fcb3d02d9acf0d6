"""Tells sound from quiet by level alone, against the noise that it has heard so far."""

import math

import numpy as np

from tinyear.frontend.normalize import QUIETEST
from tinyear.frontend.options import BANDS, C0, FRAME_RATE, NATS_PER_DB

ONSET_DB = 6.0  # above the noise
ONSET_FRAMES = 4  # a click is shorter
QUIET_SHARE = 0.35  # of the way from the noise up to the utterance's peak
DEEPEST_DB = 28.0  # below the peak, all is quiet: echoes, breath
CALM_DB = 12.0  # further speech would come nearer the peak than this
NOISE_RISE_DB = 0.06  # a frame


class Endpointer:
    def __init__(self) -> None:
        self._noise = math.inf
        self._level = math.nan
        self.reset()

    def reset(self) -> None:
        """Waits for the next onset."""
        self.speaking = False
        self._peak, self._loud_frames, self._quiet_frames = -math.inf, 0, 0
        self._calm_frames = 0

    @property
    def quiet_seconds(self) -> float:
        return self._quiet_frames / FRAME_RATE

    @property
    def calm_seconds(self) -> float:
        """Since anything nearly as loud as the utterance: weak sounds and noise don't count."""
        return max(self._calm_frames, self._quiet_frames) / FRAME_RATE

    def feed(self, statics: np.ndarray) -> None:
        for c0 in statics[:, C0].tolist():
            level = max(c0 / BANDS, QUIETEST) / NATS_PER_DB
            self._level = level if math.isnan(self._level) else (self._level + level) / 2
            self._noise = min(self._noise + NOISE_RISE_DB, self._level)
            self._peak = max(self._peak, level) if self.speaking else level
            span = self._peak - self._noise
            needed = max(ONSET_DB, QUIET_SHARE * span, span - DEEPEST_DB)
            loud = level > self._noise + needed
            self._loud_frames = self._loud_frames + 1 if loud else 0
            self._quiet_frames = 0 if self._loud_frames > 1 else self._quiet_frames + 1
            self._calm_frames = 0 if level > self._peak - CALM_DB else self._calm_frames + 1
            self.speaking |= self._loud_frames >= ONSET_FRAMES
