"""The compiled scan of vertical text: each line is a token, a boundary, markup or malformed."""

from typing import Any

import numpy as np

from relvec.arrays import Array
from relvec.compiled.functions import fold
from relvec.compiled.jit import inlined, kernel

_TAB, _NEWLINE, _SPACE, _HASH, _DASH, _DOT, _SLASH, _OPEN, _CLOSE = b"\t\n #-./<>"
# Elements that end a sentence, each name packed into an integer. Others, such as <g/> and <hi>, do not.
_BOUNDARIES = tuple(int.from_bytes(name) for name in (b"s", b"p", b"text", b"doc", b"head", b"item", b"file"))


@kernel
def scan_lines(data: Array, wanted: int, conllu: bool) -> tuple[Array, Array, Array, Array, int]:
    """The hash, start and end of each token or boundary; the starts of malformed lines; the number of lines.

    `wanted` has a bit for each column that enters the hash. A boundary's hash is 0.
    """
    lines = 0
    for byte in data:
        lines += byte == _NEWLINE
    hashes, starts, ends = np.empty(lines, np.uint64), np.empty(lines, np.int32), np.empty(lines, np.int32)
    malformed = np.empty(lines, np.int32)
    size = faults = end = 0
    for _ in range(lines):
        start = end
        state, columns_left, end = _hash_columns(data, start, wanted)
        if columns_left == 0:
            if not (conllu and (data[start] == _HASH or _is_range(data, start))):
                hashes[size], starts[size], ends[size] = state, start, end
                size += 1
        else:
            while data[start] == _SPACE or data[start] == _TAB:
                start += 1
            is_markup = data[start] == _OPEN and _closes(data, end)
            if start == end or (is_markup and _element(data, start) in _BOUNDARIES):
                if size == 0 or hashes[size - 1] != 0:
                    hashes[size] = 0
                    size += 1
            elif not is_markup and data[start] != _HASH:
                malformed[faults] = start
                faults += 1
        end += 1
    return hashes[:size], starts[:size], ends[:size], malformed[:faults], lines


@inlined
def _hash_columns(data: Array, start: int, wanted: int) -> tuple[Any, int, int]:
    """The hash, the bits of the wanted columns that the line lacks, and its end. Empty columns do not count."""
    state, position, one = np.uint64(1), np.uint64(start), np.uint64(1)
    while True:
        first, column = position, np.uint64(0xCBF29CE484222325)
        while data[position] > _NEWLINE or data[position] < _TAB:
            column = (column ^ data[position]) * np.uint64(0x100000001B3)
            position += one
        if position > first:
            state = fold(state, column) if wanted & 1 else state
            wanted >>= 1
        if data[position] == _NEWLINE:
            return state, wanted, np.int64(position)  # type: ignore[return-value]
        position += one


@inlined
def _is_range(data: Array, position: int) -> bool:
    """CoNLL-U's multiword ranges (29-30) and empty nodes (8.1)."""
    while 48 <= data[position] <= 57:
        position += 1
    return data[position] == _DASH or data[position] == _DOT


@inlined
def _closes(data: Array, end: int) -> bool:
    while data[end] <= _SPACE:
        end -= 1
    return data[end] == _CLOSE


@inlined
def _element(data: Array, start: int) -> int:
    position, name = start + 1 + (data[start + 1] == _SLASH), 0
    while 97 <= data[position] | 32 <= 122:
        name = name << 8 | np.int64(data[position] | 32)  # type: ignore[assignment]
        position += 1
    return name
