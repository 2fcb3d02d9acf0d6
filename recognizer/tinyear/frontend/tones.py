"""Pitch as one small number a frame, so that a tone is scored by a table and costs no Gaussian."""

import numpy as np

from tinyear.frontend.options import PITCH, VOICING
from tinyear.kernel import kernel

HEIGHTS = np.array([-5.0, -3.2, -1.8, -0.6, 0.6, 1.8, 3.2]) / 12  # octaves above the speaker's mean
SLOPES = np.array([-0.45, -0.25, -0.12, -0.04, 0.04, 0.12, 0.28]) / 12  # octaves a frame
GRID = (len(HEIGHTS) + 1, len(SLOPES) + 1)
UNVOICED = GRID[0] * GRID[1]
CELLS = UNVOICED + 1
LEAST_VOICING = 0.55
LARGEST_STEP = 0.15  # octaves between frames; more is the tracker's slip, not the speaker's
REACH = 4  # frames on either side that the slope is measured over


@kernel
def pitch_cells(frames: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """The cell of the height-by-slope grid, or UNVOICED, at each of `centres`."""
    cells = np.full(len(centres), UNVOICED, np.uint8)
    for n, t in enumerate(centres):
        if frames[t, VOICING] < LEAST_VOICING:
            continue
        rise, weights = 0.0, 0.0
        for u in range(t - REACH, t + REACH):
            step = frames[u + 1, PITCH] - frames[u, PITCH]
            weight = min(frames[u, VOICING], frames[u + 1, VOICING]) - LEAST_VOICING
            if weight > 0 and abs(step) < LARGEST_STEP:
                rise += weight * step
                weights += weight
        if weights > 0:
            height = np.searchsorted(HEIGHTS, frames[t, PITCH])
            cells[n] = height * GRID[1] + np.searchsorted(SLOPES, rise / weights)
    return cells
