"""The random draws of negative sampling."""

import numpy as np

from relvec.arrays import Array
from relvec.compiled.functions import scramble
from relvec.compiled.jit import kernel
from relvec.compiled.simd import prefetch_item

NOISE_POWER = 0.75
_BATCH = 128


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
    low, shift, coins = np.uint64(2**32 - 1), np.uint64(32), np.empty(_BATCH, np.uint32)
    for start in range(0, len(noise), _BATCH):
        # A large table is not in the cache, so a batch's slots are all asked for before any is read.
        for index in range(start, min(start + _BATCH, len(noise))):
            bits = scramble(seed - 1 - index)
            slot = (bits >> shift) * np.uint64(len(table)) >> shift
            noise[index], coins[index - start] = slot, bits & low
            prefetch_item(table, slot)
        for index in range(start, min(start + _BATCH, len(noise))):
            slot = np.uint32(noise[index])
            chance, alias = table[slot, 0], table[slot, 1]
            noise[index] = alias + (slot - alias) * (coins[index - start] < chance)
    for index in range(centres):
        reach[index] = np.uint64(1) + (
            (scramble(~seed - len(noise) - index) & low) * np.uint64(window) >> shift
        )
    return noise.reshape(centres, negatives), reach
