"""The paper's training of planes, for several sets of planes at once."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import scipy.linalg

from relvec.antonyms.adam import Adam
from relvec.antonyms.planes import Planes
from relvec.arrays import Array, offsets_of
from relvec.compiled.jit import kernel
from relvec.errors import RelvecError

_STEPS, _RATE, _GENTLE_RATE = 120, 0.15, 0.012
_EDGE_QUANTILE, _EDGE_SHARPNESS = 0.99, 4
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
    differences = [pairs[:, 0] - pairs[:, 1] for pairs in (antonyms, contrast)]
    apart, together = ((rows.T @ rows).astype(float) / len(rows) for rows in differences)
    together += np.eye(len(together)) * (_RIDGE * np.trace(together) / len(together) + 1e-9)
    normals = scipy.linalg.eigh(apart, together)[1][:, ::-1][:, :count].T.astype(antonyms.dtype)
    return normals / (antonyms @ normals.T).std(axis=(0, 1))[:, None]


def train_planes(
    antonyms: Array, synonyms: Array, sets: Sequence[PlaneSet], weight_decay: float
) -> list[Planes]:
    """Descend on J_a + J_s, from starts that keep every plane in use.

    With synonyms, a plane that leaves all words on one side costs nothing, and most planes that start through
    the middle end there. So only the first starts in the middle. The others start at the edge of the words,
    aimed at the antonyms that it misses, and take small steps.
    """
    most = max(plane_set.size for plane_set in sets)
    if min(len(antonyms), len(synonyms)) < 2 * most or antonyms.shape[2] < most:
        raise RelvecError(
            f"too little to train {most} planes on: {len(antonyms)} antonym pairs and {len(synonyms)} synonym "
            f"pairs have vectors, of {antonyms.shape[2]} dimensions. Use a larger corpus or fewer planes."
        )
    words = np.concatenate([antonyms, synonyms]).reshape(-1, antonyms.shape[2]).astype(np.float32)
    descend, single = partial(_descend, words, len(antonyms), weight_decay), PlaneSet(1, True)
    strangers = np.stack([antonyms[:, 0], np.roll(antonyms[:, 1], 1, axis=0)], axis=1)
    starts = {single: spectral_start(antonyms, synonyms, 1)}
    if alone := [plane_set for plane_set in sets if not plane_set.with_synonyms]:
        directions = spectral_start(antonyms, strangers, most)
        starts |= {plane_set: directions[: plane_set.size] for plane_set in alone}
    centre = words.mean(axis=0)
    trained = descend({key: Planes(normals, normals @ centre) for key, normals in starts.items()}, _RATE)
    if larger := [plane_set for plane_set in sets if plane_set not in trained]:
        start = _with_edge_planes(trained[single], antonyms, synonyms, words, most - 1)
        trained |= descend(
            {key: Planes(start.normals[: key.size], start.thresholds[: key.size]) for key in larger},
            _GENTLE_RATE,
        )
    return [trained[plane_set] for plane_set in sets]


def planes_from_pairs(
    vectors: Array, pairs: Array, sets: Sequence[PlaneSet], weight_decay: float
) -> list[Planes]:
    """From rows of left, right and label."""
    antonyms, synonyms = (vectors[pairs[pairs[:, 2] == label, :2]] for label in (1, 0))
    return train_planes(antonyms, synonyms, sets, weight_decay)


def _with_edge_planes(first: Planes, antonyms: Array, synonyms: Array, words: Array, count: int) -> Planes:
    missed = antonyms[first.margins(antonyms[:, 0], antonyms[:, 1])[:, 0] < 0]
    normals = _EDGE_SHARPNESS * spectral_start(missed if len(missed) > count else antonyms, synonyms, count)
    heights = words @ normals.T.astype(np.float32)
    long_side = np.where(((heights - heights.mean(axis=0)) ** 3).mean(axis=0) < 0, -1, 1)
    thresholds = np.quantile(heights * long_side, _EDGE_QUANTILE, axis=0)
    return Planes(
        np.concatenate([first.normals, normals * long_side[:, None]]),
        np.concatenate([first.thresholds, thresholds]),
    )


def _descend(
    words: Array, antonyms: int, weight_decay: float, starts: dict[PlaneSet, Planes], rate: float
) -> dict[PlaneSet, Planes]:
    """Each step labels the words afresh and then moves the planes, all sets in one product."""
    normals = np.concatenate([start.normals for start in starts.values()]).astype(np.float32, order="C")
    thresholds = np.concatenate([start.thresholds for start in starts.values()]).astype(np.float32)
    bounds, uses_synonyms = (
        offsets_of([key.size for key in starts]),
        np.array([key.with_synonyms for key in starts]),
    )
    optimiser = Adam([normals, thresholds], rate, _STEPS)
    for _ in range(_STEPS):
        slopes = loss_slopes(words @ normals.T - thresholds, antonyms, bounds, uses_synonyms)
        optimiser.descend([slopes.T @ words + weight_decay * normals, -slopes.sum(axis=0)])
    return {
        key: Planes(normals[start:end], thresholds[start:end])
        for key, (start, end) in zip(starts, pairwise(bounds), strict=True)
    }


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
