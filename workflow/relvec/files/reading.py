"""Files, compressed or not, as blocks of bytes or lines of text."""

import codecs
import sys
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np

from relvec.errors import RelvecError

BLOCK_BYTES = 4 << 20
MAX_LINE_BYTES = 64 << 20
STANDARD_INPUT = Path("-")


class Block(NamedTuple):
    """Whole lines of a file, each ended by a line feed."""

    source: str
    first_line: int
    data: bytes


def decode(data: bytes) -> str:
    """UTF-8 or Windows-1252, decided for these bytes alone, since web corpora mix the two."""
    # The space keeps stray bytes at the start from passing for UTF-16's byte-order mark.
    return data.decode() if data.isascii() else _guesser()(b" " + data)[0][1:]


@cache
def _guesser() -> Callable[[bytes], tuple[str, str]]:
    from ftfy import guess_bytes  # takes as long as a query, and ASCII does without

    return guess_bytes


def read_blocks(path: Path, size: int = BLOCK_BYTES, prose: bool = False) -> Iterator[Block]:
    """Blocks of about `size` bytes. In prose, a line longer than a block is cut at a space."""
    line, rest = 1, b""
    for chunk in _chunks(path, size):
        data = rest + chunk
        # A final CR may be the first half of a CRLF.
        cut = data.rfind(b"\n") + 1 or data.rfind(b"\r", 0, -1) + 1
        if not cut and prose and len(data) >= size:
            cut = data.rfind(b" ") + 1
        whole, rest = _line_feeds(data[:cut]), data[cut:]
        if len(rest) > MAX_LINE_BYTES:
            what = "a word" if prose else "a line"
            raise RelvecError(f"{path}, line {line}: {what} is longer than {MAX_LINE_BYTES >> 20} MB")
        if whole:
            yield _block(path, line, whole)
            line += int(np.count_nonzero(np.frombuffer(whole, np.uint8) == ord("\n")))
    if rest:
        yield _block(path, line, _line_feeds(rest))


def block_lines(block: Block) -> Iterator[tuple[int, str]]:
    """Each line's number and text."""
    return enumerate(map(decode, block.data[:-1].split(b"\n")), block.first_line)


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    for block in read_blocks(path):
        yield from block_lines(block)


def _line_feeds(data: bytes) -> bytes:
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


def _block(path: Path, line: int, data: bytes) -> Block:
    if line == 1:
        data = data.removeprefix(codecs.BOM_UTF8)
        if b"\0" in data[:1024]:
            raise RelvecError(f"{path}, line 1: this is not text (it holds NUL bytes); save it as UTF-8 text")
    return Block(str(path), line, data if data.endswith(b"\n") else data + b"\n")


def _chunks(path: Path, size: int) -> Iterator[bytes]:
    from xopen import xopen  # a query on the command line does without

    source: Path | IO[bytes] = sys.stdin.buffer if path == STANDARD_INPUT else path
    try:
        with xopen(source, "rb", threads=0) as stream:
            chunks = iter(lambda: stream.read(size), b"")
            first = next(chunks, b"")
            whole: Iterator[bytes] = chain([first], chunks)
            if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                whole = map(str.encode, codecs.iterdecode(whole, "utf-16"))
            yield from whole
    except Exception as error:  # every decompressor has error classes of its own
        cause = getattr(error, "strerror", None) or f"it is damaged or cut short ({error})"
        raise RelvecError(f"{path}: cannot be read: {cause}") from error
