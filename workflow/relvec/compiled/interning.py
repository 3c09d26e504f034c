"""Numbering things by their hashes, and turning numbers back into bytes, with no Python per token."""

from collections.abc import Sequence

import numpy as np

from relvec.arrays import Array, offsets_of
from relvec.compiled.jit import kernel, lean_kernel
from relvec.compiled.simd import prefetch_item


class Interner:
    """Numbers 64-bit hashes from 1, in order of first sight. Hash 0 always has number 0.

    Equal hashes count as equal things: among a million of them the odds of any clash are 1 in 37 million.
    """

    def __init__(self) -> None:
        self._table = np.zeros((1 << 16, 2), np.uint64)  # hash, number
        self.size = 1

    def number(self, hashes: Array) -> tuple[Array, Array]:
        """Each hash's number, and the positions at which new hashes first appear."""
        numbers, firsts = np.empty(len(hashes), np.int32), np.empty(len(hashes), np.int64)
        known, done = self.size, 0
        while True:
            done, self.size = _number(hashes, done, self._table, known, self.size, numbers, firsts)
            if done == len(hashes):
                return numbers, firsts[: self.size - known]
            self._table = _grown(self._table)


@lean_kernel
def _number(
    hashes: Array, start: int, table: Array, known: int, size: int, numbers: Array, firsts: Array
) -> tuple[int, int]:
    mask = np.uint64(len(table) - 1)
    for position in range(start, len(hashes)):
        prefetch_item(table, hashes[min(position + 16, len(hashes) - 1)] & mask)
        wanted = hashes[position]
        slot = wanted & mask
        while table[slot, 0] != wanted and table[slot, 0] != 0:
            slot = (slot + np.uint64(1)) & mask
        if table[slot, 0] != wanted:
            if 2 * size > len(table):
                return position, size
            table[slot, 0], table[slot, 1] = wanted, size
            firsts[size - known] = position
            size += 1
        numbers[position] = table[slot, 1]
    return len(hashes), size


@kernel
def _grown(table: Array) -> Array:
    larger = np.zeros((4 * len(table), 2), np.uint64)
    mask = np.uint64(len(larger) - 1)
    for old in range(len(table)):
        if table[old, 0] != 0:
            slot = table[old, 0] & mask
            while larger[slot, 0] != 0:
                slot = (slot + np.uint64(1)) & mask
            larger[slot, 0], larger[slot, 1] = table[old, 0], table[old, 1]
    return larger


class Spellings:
    """Byte strings by number, for writing many numbers out as text at once."""

    def __init__(self, strings: Sequence[bytes]) -> None:
        self._data = bytearray()
        self._offsets = np.zeros(1, np.int64)
        self.extend(strings)

    def extend(self, strings: Sequence[bytes]) -> None:
        self._offsets = np.append(self._offsets, len(self._data) + offsets_of(list(map(len, strings)))[1:])
        self._data += b"".join(strings)

    def spell(self, numbers: Array) -> bytes:
        data = np.frombuffer(self._data, np.uint8)
        return join_spans(data, self._offsets[numbers], self._offsets[1:][numbers], -1).tobytes()


@kernel
def join_spans(data: Array, starts: Array, ends: Array, terminator: int) -> Array:
    """The spans of `data` one after another, each followed by the byte `terminator` unless that is -1."""
    joined = np.empty((ends - starts).sum() + (terminator >= 0) * len(starts), np.uint8)
    size = 0
    for span in range(len(starts)):
        for position in range(starts[span], ends[span]):
            joined[np.uint64(size)] = data[np.uint64(position)]
            size += 1
        if terminator >= 0:
            joined[size] = terminator
            size += 1
    return joined
