"""The transform's layers: 8-bit weights on 16-bit inputs, summed exactly."""

from typing import NamedTuple

import numpy as np

from tinyear.kernel import kernel

STEPS = 64  # of an input, to a unit
BLOCK = 32  # inputs are padded to a multiple of this, for vector instructions


class Layer(NamedTuple):
    weights: np.ndarray  # (outputs, inputs) int8
    scales: np.ndarray  # (outputs,) of the rows of `weights`
    offsets: np.ndarray  # (outputs,)

    @staticmethod
    def of(matrix: np.ndarray, offsets: np.ndarray) -> "Layer":
        """Rounds `matrix` here, so that training sees what the device computes."""
        scales = np.abs(matrix).max(axis=1) / 127 + 1e-12
        weights = np.rint(matrix / scales[:, None]).astype(np.int8, order="C")
        return Layer(weights, scales.astype(np.float32), offsets.astype(np.float32))

    @property
    def matrix(self) -> np.ndarray:
        return self.weights * self.scales[:, None]

    def then(self, matrix: np.ndarray, offsets: np.ndarray) -> "Layer":
        """This layer and a further linear step, as one."""
        return Layer.of(matrix @ self.matrix, matrix @ self.offsets + offsets)

    def padded(self) -> "Layer":
        """As the kernels take it."""
        weights = np.pad(self.weights, [(0, 0), (0, -self.weights.shape[1] % BLOCK)])
        return Layer(weights.astype(np.int16), self.scales / np.float32(STEPS), self.offsets)


@kernel
def apply(
    values: np.ndarray,
    count: int,
    hop: int,
    weights: np.ndarray,
    scales: np.ndarray,
    offsets: np.ndarray,
) -> np.ndarray:
    """`count` outputs of a padded layer; the inputs of the nth start at values[n * hop]."""
    inputs = np.zeros(len(values) + BLOCK, np.int16)
    for n in range(len(values)):
        inputs[n] = np.rint(min(max(values[n] * STEPS, -32767), 32767))
    outputs = np.empty((count, len(weights)), np.float32)
    for n in range(count):
        x = inputs[n * hop :]
        for i in range(len(weights)):
            total = np.int32(0)
            for j in range(weights.shape[1]):
                total = np.int32(total + np.int32(weights[i, j]) * np.int32(x[j]))
            outputs[n, i] = np.float32(total) * scales[i] + offsets[i]
    return outputs


@kernel
def residual(
    hidden: np.ndarray, gap: int, weights: np.ndarray, scales: np.ndarray, offsets: np.ndarray
) -> np.ndarray:
    """h[t] + max(0, layer(h[t - gap], h[t])), for every row but the first `gap`."""
    count, width = max(0, len(hidden) - gap), hidden.shape[1]
    pairs = np.empty((count, 2 * width), np.float32)
    for n in range(count):
        for i in range(width):
            pairs[n, i], pairs[n, width + i] = hidden[n, i], hidden[n + gap, i]
    outputs = apply(pairs.ravel(), count, 2 * width, weights, scales, offsets)
    for n in range(count):
        for i in range(width):
            outputs[n, i] = hidden[n + gap, i] + max(outputs[n, i], np.float32(0))
    return outputs
