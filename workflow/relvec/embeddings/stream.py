"""The corpus as training reads it: shuffled chunks of unit ids. A unit is a word or a whole pattern."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from relvec.arrays import Array
from relvec.compiled.functions import scramble
from relvec.compiled.jit import kernel
from relvec.corpus.shards import open_tokens
from relvec.files.frames import read_frame
from relvec.patterns.matching import PATTERNS_FILE, SPANS_FILE
from relvec.phrases.words import SENTENCE_END

END, DROPPED = -1, -2
_OPEN_SHARDS = 16
_MOST_CHUNK_TOKENS = 400_000
_FEWEST_CHUNKS = 64


class ShardFiles(NamedTuple):
    shard: Path
    types: Path
    matches: Path | None = None

    @classmethod
    def zipped(cls, *columns: Sequence[Path]) -> list["ShardFiles"]:
        return [cls(*files) for files in zip(*columns, strict=True)]


@dataclass(frozen=True)
class _OpenShard:
    tokens: Array
    unit_of_type: Array
    spans: Array
    unit_of_pattern: Array


@dataclass(frozen=True)
class Chunk:
    shard: _OpenShard
    start: int
    end: int
    seed: int
    done: float  # the share of all training that comes before it
    share: float

    def units(self, keep: Array) -> Array:
        """The units that subsampling keeps, each with the chance in `keep`, with END around sentences."""
        shard = self.shard
        first, last = np.searchsorted(shard.spans[0], np.array([self.start, self.end], np.int32))
        matches = shard.spans[:, first:last].copy()
        matches[:2] -= self.start
        tokens = shard.tokens[self.start : self.end]
        return _select(tokens, shard.unit_of_type, matches, shard.unit_of_pattern, keep, self.seed)


class Stream:
    """Words are units from 0, and `patterns` follow them. Any other match stays in the text as its words."""

    def __init__(
        self,
        shards: Sequence[ShardFiles],
        words: pl.Series,
        patterns: pl.Series | None = None,
        share: float = 1,
    ) -> None:
        self._shards, self._words = shards, _numbered(words, 0)
        self._patterns = None if patterns is None else _numbered(patterns, len(words))
        self._open = lru_cache(_OPEN_SHARDS)(self._open_shard)
        lengths = [len(open_tokens(files.shard)) for files in shards]
        size = min(_MOST_CHUNK_TOKENS, sum(lengths) // _FEWEST_CHUNKS + 1)
        spans = np.array(
            [
                (shard, start, min(start + size, length))
                for shard, length in enumerate(lengths)
                for start in range(0, length, size)
            ]
        )
        self._spans = spans[
            np.sort(np.random.default_rng(0).permutation(len(spans))[: max(1, round(share * len(spans)))])
        ]
        self.tokens = int((self._spans[:, 2] - self._spans[:, 1]).sum())

    def rounds(self, epochs: int, seed: int, tokens_per_round: float) -> Iterator[list[Chunk]]:
        """The same for the same arguments, so that training can resume after any round."""
        random, done = np.random.default_rng(seed), 0.0
        for _ in range(epochs):
            shards = random.permutation(len(self._shards))
            for group in np.array_split(shards, -(-len(shards) // _OPEN_SHARDS)):
                spans = random.permutation(self._spans[np.isin(self._spans[:, 0], group)])
                count = round((spans[:, 2] - spans[:, 1]).sum() / tokens_per_round)
                for part in np.array_split(spans, max(1, min(count, len(spans)))):
                    chunks = []
                    for shard, start, end in part.tolist():
                        share = (end - start) / self.tokens / epochs
                        chunks.append(
                            Chunk(self._open(shard), start, end, int(random.integers(1 << 62)), done, share)
                        )
                        done += share
                    if chunks:
                        yield chunks

    def _open_shard(self, number: int) -> _OpenShard:
        files = self._shards[number]
        types = read_frame(files.types, columns=["word", "class"])
        unit_of_type = _numbers(types["word"], self._words)
        unit_of_type[(types["class"] == SENTENCE_END).to_numpy()] = END
        spans, unit_of_pattern = np.zeros((3, 0), np.int32), np.zeros(0, np.int32)
        if files.matches and self._patterns is not None:
            spans = np.asarray(np.load(files.matches / SPANS_FILE, mmap_mode="r"))
            found = read_frame(files.matches / PATTERNS_FILE, columns=["pattern"])["pattern"]
            unit_of_pattern = _numbers(found, self._patterns)
        return _OpenShard(open_tokens(files.shard), unit_of_type, spans, unit_of_pattern)


def _numbered(names: pl.Series, first: int) -> pl.DataFrame:
    """By hash, since every shard is joined with it, and strings join far more slowly."""
    return pl.DataFrame({"hash": names.hash(), "unit": np.arange(first, first + len(names), dtype=np.int32)})


def _numbers(names: pl.Series, numbered: pl.DataFrame) -> Array:
    joined = names.hash().to_frame("hash").join(numbered, on="hash", how="left", maintain_order="left")
    return joined["unit"].fill_null(DROPPED).to_numpy(writable=True)


def keep_thresholds(counts: Array, subsample: float) -> Array:
    """Each unit's chance to be kept, out of 2**32, by gensim's formula. DROPPED's and END's come first."""
    ratio = subsample * counts.sum() / counts
    chances = np.concatenate([[0, 1], np.minimum(np.sqrt(ratio) + ratio, 1)])
    return (chances * (2**32 - 1)).astype(np.uint32)


@kernel
def _select(
    tokens: Array, unit_of_type: Array, matches: Array, unit_of_pattern: Array, keep: Array, seed: int
) -> Array:
    units = np.empty(len(tokens) + 2, np.int32)
    text = units[1:-1]
    for position in range(len(tokens)):
        text[position] = unit_of_type[np.uint32(tokens[position])]
    for match in range(matches.shape[1]):
        start, end, unit = matches[0, match], matches[1, match], unit_of_pattern[matches[2, match]]
        if unit >= 0 and end <= len(text):
            text[start:end] = DROPPED
            text[start] = unit
    size = np.uint64(1)
    for position in range(len(text)):
        unit = text[position]
        units[size] = unit
        size += np.uint64(scramble(seed + position) >> np.uint64(32) < keep[np.uint32(unit - DROPPED)])
    units[0] = units[size] = END
    return units[: size + np.uint64(1)]
