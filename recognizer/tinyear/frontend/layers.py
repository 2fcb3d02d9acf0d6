"""The transform's layers, with 8-bit weights."""

from typing import NamedTuple

import numpy as np

from tinyear.kernel import kernel

BLOCK = 16  # inputs taken at a time, for vector instructions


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

    def in_blocks(self) -> tuple[np.ndarray, np.ndarray]:
        """As the kernels take it: (input blocks, BLOCK, outputs) weights, and the offsets."""
        columns = np.pad(self.matrix.T, [(0, -self.weights.shape[1] % BLOCK), (0, 0)])
        blocks = columns.reshape(-1, BLOCK, len(self.offsets))
        return np.ascontiguousarray(blocks, np.float32), self.offsets.astype(np.float32)


@kernel
def apply(
    values: np.ndarray, count: int, hop: int, blocks: np.ndarray, offsets: np.ndarray
) -> np.ndarray:
    """`count` outputs of a layer; the inputs of the nth start at values[n * hop].

    Unlike a matrix product, this gives a frame the same result in a chunk of any size.
    """
    inputs = np.concatenate((values, np.zeros(BLOCK, np.float32)))
    outputs = np.empty((count, len(offsets)), np.float32)
    for n in range(count):
        for i in range(len(offsets)):
            outputs[n, i] = offsets[i]
    for block in range(len(blocks)):  # outermost, so that its weights stay in the nearest cache
        weights = blocks[block]
        for n in range(count):
            x, row = inputs[n * hop + block * BLOCK :], outputs[n]
            for i in range(len(row)):
                total = row[i]
                for k in range(BLOCK):
                    total += x[k] * weights[k, i]
                row[i] = total
    return outputs


@kernel
def residual(hidden: np.ndarray, gap: int, blocks: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """h[t] + max(0, layer(h[t - gap], h[t])), for every row but the first `gap`."""
    count, width = max(0, len(hidden) - gap), hidden.shape[1]
    pairs = np.empty((count, 2 * width), np.float32)
    for n in range(count):
        earlier, later, second = hidden[n], hidden[n + gap], pairs[n, width:]
        for i in range(width):
            pairs[n, i], second[i] = earlier[i], later[i]
    outputs = apply(pairs.ravel(), count, 2 * width, blocks, offsets)
    for n in range(count):
        for i in range(width):
            outputs[n, i] = hidden[n + gap, i] + max(outputs[n, i], np.float32(0))
    return outputs
