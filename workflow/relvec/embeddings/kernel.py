"""Skip-gram with negative sampling, for units that have a vector and units that are composed."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import types

from relvec.arrays import Array
from relvec.compiled.functions import sigmoid, tanh
from relvec.compiled.jit import inlined, lean_kernel
from relvec.compiled.simd import load, prefetch, prefetch_item, store, total, zeros
from relvec.embeddings.stream import END

_INTS, _MATRIX = types.int32[::1], types.float32[:, ::1]
_ARGUMENTS = (
    _INTS,
    _INTS,
    _MATRIX,
    types.float32[:, :, ::1],
    _MATRIX,
)  # words, slots, vectors, weights, state
FORWARD = types.void(*_ARGUMENTS)
BACKWARD = types.void(*_ARGUMENTS, types.float32, types.float32)  # and the rates of vectors and of weights
RESULT, GRADIENT = 0, 1  # rows of the state
_LOOKAHEAD = 2


class Parts(NamedTuple):
    """What each composed unit is made of: words, and the slot of the weights that each uses, or -1."""

    offsets: Array
    words: Array
    slots: Array


class Options(NamedTuple):
    squash: bool  # a word's vector is the tanh of its row
    sided: bool  # a unit has two context rows: 2u as a left neighbour, 2u + 1 as a right one
    hot_rows: int  # this thread has its own copy of the first context rows,
    hot_start: int  # which starts here
    weight_scale: float  # the weights' rate, as a multiple of the vectors'


@inlined
def _context_row(row: int, options: Options) -> int:
    return row + options.hot_start * (row < options.hot_rows)


@inlined
def _learn(
    centre: Any, gradient: Any, contexts: Array, row: int, label: Any, weight: Any, rate: Any, blocks: Any
) -> Any:
    context = load(contexts, row, blocks)
    error = (label - sigmoid(total(centre * context))) * weight
    store(contexts, row, context + centre * (error * rate))
    return gradient + context * error


@inlined
def _prefetch_parts(units: Array, at: int, vectors: Array, parts: Parts, blocks: Any) -> None:
    """A composed unit's offsets, words and vectors, in three steps, since each leads to the next."""
    last, plain = len(units) - 1, len(vectors)
    far = units[min(at + 9, last)] - plain
    nearer = units[min(at + 6, last)] - plain
    near = units[min(at + 3, last)] - plain
    if far >= 0:
        prefetch_item(parts.offsets, far)
    if nearer >= 0:
        prefetch_item(parts.words, parts.offsets[nearer])
        prefetch_item(parts.slots, parts.offsets[nearer])
    if near >= 0:
        for part in range(parts.offsets[near], parts.offsets[near + 1]):
            prefetch(vectors, parts.words[part], blocks)


@lean_kernel
def train_chunk(
    units: Array,
    noise: Array,
    reach: Array,
    first_rate: float,
    last_rate: float,
    vectors: Array,
    contexts: Array,
    weights: Array,
    parts: Parts,
    forward: Callable[..., None],
    backward: Callable[..., None],
    state: Array,
    options: Options,
    blocks: tuple[int, ...],
) -> None:
    """One step of gradient ascent for each centre. Units past the last row of `vectors` are composed.

    A centre's window shares one set of negatives. Each is therefore scored once, and weighted by the number
    of neighbours: the expected gradient is word2vec's, for a third of the rows touched.
    """
    one, sides = np.float32(1), 1 + options.sided
    for at in range(len(units)):
        ahead = min(at + _LOOKAHEAD, len(units) - 1)
        for negative in range(noise.shape[1]):
            prefetch(contexts, _context_row(noise[ahead, negative], options), blocks)
        coming = max(units[min(ahead + 4, len(units) - 1)], 0)
        prefetch(vectors, min(coming, len(vectors) - 1), blocks)
        for side in range(sides):
            prefetch(contexts, _context_row(coming * sides + side, options), blocks)

        _prefetch_parts(units, at, vectors, parts, blocks)

        unit = units[at]
        if unit == END:
            continue
        first = last = at
        while at - first < reach[at] and units[first - 1] != END:
            first -= 1
        while last - at < reach[at] and units[last + 1] != END:
            last += 1
        if first == last:
            continue

        start = end = 0
        if unit >= len(vectors):
            start, end = parts.offsets[unit - len(vectors)], parts.offsets[unit - len(vectors) + 1]
            forward(parts.words[start:end], parts.slots[start:end], vectors, weights, state)
            centre = load(state, RESULT, blocks)
        else:
            centre = load(vectors, unit, blocks)
            if options.squash:
                centre = tanh(centre)

        rate = np.float32(first_rate + (last_rate - first_rate) * at / len(units))
        gradient = zeros(blocks)
        for place in range(first, last):
            is_right = place >= at
            row = _context_row(units[place + is_right] * sides + (is_right & options.sided), options)
            gradient = _learn(centre, gradient, contexts, row, one, one, rate, blocks)
        for negative in range(noise.shape[1]):
            row = noise[at, negative]
            weight = np.float32(2 * (last - at if row & 1 else at - first) if options.sided else last - first)
            gradient = _learn(
                centre, gradient, contexts, _context_row(row, options), one - one, weight, rate, blocks
            )

        if unit >= len(vectors):
            store(state, GRADIENT, gradient)
            weight_rate = np.float32(rate * options.weight_scale)
            backward(
                parts.words[start:end], parts.slots[start:end], vectors, weights, state, rate, weight_rate
            )
        else:
            if options.squash:
                gradient = gradient * (one - centre * centre)
            store(vectors, unit, load(vectors, unit, blocks) + gradient * rate)


def never_forward(words: Array, slots: Array, vectors: Array, weights: Array, state: Array) -> None:
    """Plain skip-gram composes nothing, but the kernel needs functions of the right types."""


def never_backward(
    words: Array, slots: Array, vectors: Array, weights: Array, state: Array, rate: float, weight_rate: float
) -> None:
    pass
