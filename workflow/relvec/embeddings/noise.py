"""The random draws of negative sampling."""

import numpy as np

from relvec.arrays import Array
from relvec.compiled.functions import scramble
from relvec.compiled.jit import kernel

NOISE_POWER = 0.75


@kernel
def alias_table(weights: Array) -> Array:
    """Walker's table: for each slot, its own chance out of 2**32, and the item that gets the rest."""
    size = len(weights)
    mass = weights * (size / weights.sum())
    table = np.empty((size, 2), np.uint32)
    light, heavy = list(np.flatnonzero(mass < 1)), list(np.flatnonzero(mass >= 1))
    table[:, 0], table[:, 1] = 2**32 - 1, np.arange(size)
    while light and heavy:
        slot, donor = light.pop(), heavy[-1]
        table[slot, 0], table[slot, 1] = mass[slot] * (2**32 - 1), donor
        mass[donor] -= 1 - mass[slot]
        if mass[donor] < 1:
            light.append(heavy.pop())
    return table


@kernel
def draw(table: Array, centres: int, negatives: int, window: int, seed: int) -> tuple[Array, Array]:
    """For each centre, its negatives and how far its window reaches."""
    noise, reach = np.empty(centres * negatives, np.int32), np.empty(centres, np.uint8)
    low, shift = np.uint64(2**32 - 1), np.uint64(32)
    for index in range(len(noise)):
        bits = scramble(seed - 1 - index)
        slot = (bits >> shift) * np.uint64(len(table)) >> shift
        alias = table[slot, 1]
        noise[index] = np.uint32(slot) if bits & low < table[slot, 0] else alias
    for index in range(centres):
        reach[index] = np.uint64(1) + (
            (scramble(~seed - len(noise) - index) & low) * np.uint64(window) >> shift
        )
    return noise.reshape(centres, negatives), reach
