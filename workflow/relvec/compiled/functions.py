"""Arithmetic that kernels inline."""

from typing import Any

import numpy as np

from relvec.compiled.jit import inlined


@inlined
def tanh(x: Any) -> Any:
    """Of a number or a row: Lambert's continued fraction, within 1e-4 of the real thing."""
    x = min(max(x, np.float32(-4.97)), np.float32(4.97))
    square = x * x
    above = ((square + np.float32(378)) * square + np.float32(17325)) * square + np.float32(135135)
    below = ((square * np.float32(28) + np.float32(3150)) * square + np.float32(62370)) * square
    return x * above / (below + np.float32(135135))


@inlined
def sigmoid(x: Any) -> Any:
    return np.float32(0.5) + np.float32(0.5) * tanh(np.float32(0.5) * x)


@inlined
def scramble(value: Any) -> Any:
    """64 bits that look random (SplitMix64). Scrambling a counter gives a random stream."""
    bits = np.uint64(value) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@inlined
def fold(state: Any, value: Any) -> Any:
    """A hash state with one more value in it."""
    bits = (np.uint64(state) ^ np.uint64(value)) * np.uint64(0x9E3779B97F4A7C15)
    return bits ^ (bits >> np.uint64(32))


@inlined
def hash_span(data: Any, start: int, end: int) -> Any:
    state = np.uint64(0xCBF29CE484222325)
    for position in range(start, end):
        state = fold(state, data[np.uint64(position)])
    return state
