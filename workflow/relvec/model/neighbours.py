"""The nearest of many vectors, a block at a time, with no all-pairs matrix."""

import numpy as np

from relvec.arrays import Array

_BLOCK, _GROUP = 512, 32


def nearest_pairs(vectors: Array, members: Array, count: int, least: float, earlier_only: bool) -> Array:
    """Rows of a member and one of its nearest other members, of cosine `least` or more.

    Taking the best of each small group first is much faster than a full sort, and seldom loses a neighbour.
    """
    own, found = np.pad(vectors[members], [(0, _GROUP), (0, 0)]), [np.zeros((0, 2), int)]
    for start in range(0, len(members), _BLOCK):
        end = min(start + _BLOCK, len(members))
        groups = -(-(end if earlier_only else len(members)) // _GROUP)
        cosines = own[start:end] @ own[: groups * _GROUP].T
        rows = np.arange(end - start)
        cosines[rows, start + rows] = cosines[:, len(members) :] = -1
        if earlier_only:
            cosines[:, start:][np.triu_indices(end - start, 0, cosines.shape[1] - start)] = -1
        size = _GROUP if groups > 8 * count else 1
        grouped = cosines.reshape(len(rows), size, -1)
        best = grouped.max(axis=1)
        chosen = np.argpartition(-best, min(count, best.shape[1] - 1), axis=1)[:, :count]
        row, place = np.nonzero(np.take_along_axis(best, chosen, axis=1) >= least)
        group = chosen[row, place]
        found.append(
            np.column_stack([start + row, grouped[row, :, group].argmax(axis=1) * best.shape[1] + group])
        )
    return members[np.concatenate(found)]
