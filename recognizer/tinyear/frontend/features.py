"""Second stage: normalized statics, spliced and transformed into what the Gaussians model."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tinyear.frontend.normalize import Normalizer
from tinyear.frontend.options import CEPSTRA, STATICS, FrontEndOptions
from tinyear.frontend.tones import REACH, pitch_cells
from tinyear.kernel import kernel

PARTS = ("prior", "weights", "scales", "offsets")
MOST_DIMENSIONS = 64  # the scorer's 32-bit sums hold no more


class Features(NamedTuple):
    vectors: np.ndarray  # (frames, dimensions) float32, of about unit variance within a state
    cells: np.ndarray  # (frames,) pitch cells


@dataclass(frozen=True, eq=False)
class FrontEnd:
    """All that turns statics into features. Bases of one recipe share it."""

    options: FrontEndOptions
    prior: np.ndarray  # (CEPSTRA,) see Normalizer
    weights: np.ndarray  # (dimensions, spliced cepstra) int8
    scales: np.ndarray  # (dimensions,) of the rows of `weights`
    offsets: np.ndarray  # (dimensions,)

    @staticmethod
    def of(
        options: FrontEndOptions, prior: np.ndarray, matrix: np.ndarray, offsets: np.ndarray
    ) -> "FrontEnd":
        """Rounds `matrix` to 8 bits here, so that training sees what the device computes."""
        scales = np.abs(matrix).max(axis=1) / 127
        weights = np.rint(matrix / scales[:, None]).astype(np.int8)
        prior, scales, offsets = (a.astype(np.float32) for a in (prior, scales, offsets))
        return FrontEnd(options, prior, weights, scales, offsets)

    @staticmethod
    def from_arrays(options: FrontEndOptions, arrays: dict[str, np.ndarray]) -> "FrontEnd":
        """Raises ValueError unless the parts fit together, as kernels check no bounds."""
        front_end = FrontEnd(options, *(arrays[part] for part in PARTS))
        rows, spliced = front_end.dimensions, (2 * options.context + 1) * CEPSTRA
        shapes = [(CEPSTRA,), (rows, spliced), (rows,), (rows,)]
        if [arrays[part].shape for part in PARTS] != shapes or not 0 < rows <= MOST_DIMENSIONS:
            raise ValueError("its transform has the wrong shape")
        if options.context < REACH or options.stride not in (1, 2) or options.look_ahead < 0:
            raise ValueError("its front-end settings are out of range")
        return front_end

    @property
    def dimensions(self) -> int:
        return len(self.weights)

    def arrays(self) -> dict[str, np.ndarray]:
        return {name: getattr(self, name) for name in PARTS}

    def same_as(self, other: "FrontEnd") -> bool:
        pairs = zip(self.arrays().values(), other.arrays().values(), strict=True)
        return self.options == other.options and all(np.array_equal(a, b) for a, b in pairs)


class FeatureStream:
    """Statics in, features out. Feature n is centred on frame n * stride."""

    def __init__(self, front_end: FrontEnd, stride: int | None = None) -> None:
        self.normalizer = Normalizer(front_end.options, front_end.prior)
        self._context = front_end.options.context
        self._stride = stride or front_end.options.stride
        self._matrix = front_end.weights * front_end.scales[:, None]
        self._offsets = front_end.offsets
        self._window = np.zeros((0, STATICS), np.float32)
        self._started = False

    def feed(self, statics: np.ndarray, last: bool = False) -> Features:
        fresh, context = self.normalizer.feed(statics, last), self._context
        if len(fresh) and not self._started:
            self._window, self._started = fresh[:1].repeat(context, axis=0), True
        frames = np.concatenate([self._window, fresh])
        if last:
            frames = np.concatenate([frames, frames[-1:].repeat(context, axis=0)])
        centres = np.arange(context, len(frames) - context, self._stride)
        self._window = frames[len(centres) * self._stride :]
        vectors = _project(frames, centres - context, self._matrix, self._offsets)
        return Features(vectors, pitch_cells(frames, centres))


@kernel
def _project(
    frames: np.ndarray, starts: np.ndarray, matrix: np.ndarray, offsets: np.ndarray
) -> np.ndarray:
    cepstra = frames[:, :CEPSTRA].copy().ravel()
    vectors = np.empty((len(starts), len(matrix)), np.float32)
    for n in range(len(starts)):
        spliced = cepstra[starts[n] * CEPSTRA :]
        for i in range(len(matrix)):
            total = np.float32(0)
            for j in range(matrix.shape[1]):
                total += matrix[i, j] * spliced[j]
            vectors[n, i] = total + offsets[i]
    return vectors
