"""Small NumPy operations that several rooms share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray[Any, Any]
_CACHED_ROWS = 512


def blockwise(function: Callable[..., Array], *columns: Array) -> Array:
    """The function of the columns, a few rows at a time, so that what it makes on the way stays in the cache."""
    first = function(*(column[:_CACHED_ROWS] for column in columns))
    whole = np.empty((len(columns[0]), *first.shape[1:]), first.dtype)
    whole[:_CACHED_ROWS] = first
    for at in range(_CACHED_ROWS, len(whole), _CACHED_ROWS):
        whole[at : at + _CACHED_ROWS] = function(*(column[at : at + _CACHED_ROWS] for column in columns))
    return whole


def unit_rows(matrix: Array) -> Array:
    """Rows scaled to length 1. Rows of zeros stay so."""
    lengths = np.sqrt(np.einsum("...i,...i->...", matrix, matrix))
    return matrix / np.maximum(lengths, 1e-12)[..., None]


def row_dots(left: Array, right: Array) -> Array:
    return np.einsum("ij,ij->i", left, right)


def sigmoid(values: Array) -> Array:
    return 0.5 + 0.5 * np.tanh(0.5 * values)


def offsets_of(lengths: Array | Sequence[int]) -> Array:
    """Where each of several runs starts, then where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def ranges(starts: Array, lengths: Array) -> Array:
    """The indexes of several ranges, one range after another."""
    return np.repeat(starts - offsets_of(lengths)[:-1], lengths) + np.arange(lengths.sum())


def find_sorted(table: Array, keys: Array) -> Array:
    """The index of each key in a sorted table, or -1."""
    if not len(table):
        return np.full(keys.shape, -1)
    places = np.minimum(np.searchsorted(table, keys), len(table) - 1)
    return np.where(table[places] == keys, places, -1)


def take_or(table: Array, indexes: Array, absent: float) -> Array:
    """table[indexes], with `absent` for a negative index."""
    found = np.full(indexes.shape + table.shape[1:], absent, np.result_type(table, absent))
    present = indexes >= 0
    found[present] = table[indexes[present]]
    return found


def pair_keys(left: Array, right: Array) -> Array:
    """One number for each pair of ids, the same in either order."""
    return np.minimum(left, right).astype(np.int64) << 32 | np.maximum(left, right)


def principal_axes(vectors: Array, most: int) -> tuple[Array, Array]:
    """The axes along which the vectors have most energy, as columns, and that energy."""
    energy, axes = np.linalg.eigh((vectors.T @ vectors).astype(float) / len(vectors))
    return axes[:, ::-1][:, :most].astype(np.float32), np.maximum(energy[::-1][:most], 1e-5).astype(
        np.float32
    )


def widened(halves: Array) -> Array:
    """Finite float16 as float32. Moving the bits is several times faster than NumPy's own cast."""
    bits = halves.view(np.int16).astype(np.int32)
    bits <<= 13
    bits &= np.int32(-0x70000001)  # the copies of the sign
    return np.multiply(bits.view(np.float32), np.float32(2.0**112), out=bits.view(np.float32))
