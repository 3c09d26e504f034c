"""The paper's training of planes, for several sets of planes at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy.linalg

from relvec.antonyms.adam import Adam
from relvec.antonyms.planes import Planes
from relvec.arrays import Array, offsets_of
from relvec.compiled.jit import kernel
from relvec.errors import RelvecError

_STEPS, _RATE = 120, 0.1
_RIDGE = 0.3


class PlaneSet(NamedTuple):
    size: int
    with_synonyms: bool

    @property
    def name(self) -> str:
        return f"planes_{self.size}" + "_antonyms_only" * (not self.with_synonyms)


def all_plane_sets(max_planes: int) -> list[PlaneSet]:
    return [
        PlaneSet(size, with_synonyms) for with_synonyms in (True, False) for size in range(1, max_planes + 1)
    ]


def spectral_start(antonyms: Array, contrast: Array, count: int) -> Array:
    """Directions along which antonyms differ and the contrast pairs do not. A random start sticks at chance.

    Pairs have the shape (pairs, 2, dimensions). The directions are scaled to give heights of about 1.
    """
    differences = [(pairs[:, 0] - pairs[:, 1]).astype(float) for pairs in (antonyms, contrast)]
    apart, together = (rows.T @ rows / len(rows) for rows in differences)
    together += np.eye(len(together)) * (_RIDGE * np.trace(together) / len(together) + 1e-9)
    normals = scipy.linalg.eigh(apart, together)[1][:, ::-1][:, :count].T
    return normals / (antonyms @ normals.T).std(axis=(0, 1))[:, None]


def train_planes(
    antonyms: Array, synonyms: Array, sets: Sequence[PlaneSet], weight_decay: float
) -> list[Planes]:
    """Minimise J_a + J_s. Each step labels the words afresh and then moves the planes, all sets in one product."""
    most = max(plane_set.size for plane_set in sets)
    if min(len(antonyms), len(synonyms)) < 2 * most or antonyms.shape[2] < most:
        raise RelvecError(
            f"too little to train {most} planes on: {len(antonyms)} antonym pairs and {len(synonyms)} synonym "
            f"pairs have vectors, of {antonyms.shape[2]} dimensions. Use a larger corpus or fewer planes."
        )
    strangers = np.stack([antonyms[:, 0], np.roll(antonyms[:, 1], 1, axis=0)], axis=1)
    starts = {
        True: spectral_start(antonyms, synonyms, most),
        False: spectral_start(antonyms, strangers, most),
    }
    normals = np.concatenate([starts[with_synonyms][:size] for size, with_synonyms in sets]).astype(
        np.float32
    )
    words = np.concatenate([antonyms, synonyms]).reshape(-1, antonyms.shape[2]).astype(np.float32)
    thresholds = normals @ words.mean(axis=0)
    bounds = offsets_of([plane_set.size for plane_set in sets])
    uses_synonyms = np.array([plane_set.with_synonyms for plane_set in sets])
    optimiser = Adam([normals, thresholds], _RATE, _STEPS)
    for _ in range(_STEPS):
        slopes = loss_slopes(words @ normals.T - thresholds, len(antonyms), bounds, uses_synonyms)
        optimiser.descend([slopes.T @ words + weight_decay * normals, -slopes.sum(axis=0)])
    return [
        Planes(normals[start:end], thresholds[start:end])
        for start, end in zip(bounds, bounds[1:], strict=False)
    ]


@kernel
def loss_slopes(heights: Array, antonyms: int, bounds: Array, uses_synonyms: Array) -> Array:
    """The derivative of J_a + J_s by each height. Rows 2p and 2p + 1 are pair p; antonym pairs come first."""
    slopes = np.zeros_like(heights)
    pairs = len(heights) // 2
    for pair in range(pairs):
        left, right = heights[2 * pair], heights[2 * pair + 1]
        for group in range(len(uses_synonyms)):
            if pair < antonyms:  # only its best plane, with the cheaper of (+, -) and (-, +)
                best, lowest = 0, np.inf
                for plane in range(bounds[group], bounds[group + 1]):
                    upper, lower = max(left[plane], right[plane]), min(left[plane], right[plane])
                    loss = max(0, 1 - upper) + max(0, 1 + lower)
                    if loss < lowest:
                        best, lowest = plane, loss
                side = 1 if left[best] > right[best] else -1
                slopes[2 * pair, best] = -side * (side * left[best] < 1) / antonyms
                slopes[2 * pair + 1, best] = side * (-side * right[best] < 1) / antonyms
            elif uses_synonyms[group]:  # every plane, with the cheaper of (+, +) and (-, -)
                for plane in range(bounds[group], bounds[group + 1]):
                    side = 1 if left[plane] + right[plane] > 0 else -1
                    slopes[2 * pair, plane] = -side * (side * left[plane] < 1) / (pairs - antonyms)
                    slopes[2 * pair + 1, plane] = -side * (side * right[plane] < 1) / (pairs - antonyms)
    return slopes
