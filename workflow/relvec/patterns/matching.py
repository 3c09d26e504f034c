"""The patterns of one shard."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from relvec.arrays import Array, ranges
from relvec.compiled.functions import fold
from relvec.compiled.interning import Interner
from relvec.compiled.jit import kernel
from relvec.files.frames import scan_frame
from relvec.patterns.grammar import ACCEPTS, DEAD, START
from relvec.patterns.word_types import class_letters

MAX_MATCH_TOKENS = 64
PATTERNS_FILE, SPANS_FILE = "patterns.parquet", "spans.npy"


@dataclass(frozen=True)
class Matches:
    spans: Array  # three rows: each match's start, end, and row in `patterns`
    patterns: pl.DataFrame  # pattern, classes, count, first

    def save(self, folder: Path) -> None:
        folder.mkdir()
        np.save(folder / SPANS_FILE, self.spans)
        self.patterns.write_parquet(folder / PATTERNS_FILE, compression="lz4", statistics=False)


def scan_patterns(folders: Sequence[Path]) -> list[pl.LazyFrame]:
    return [scan_frame(folder / PATTERNS_FILE) for folder in folders]


@kernel
def find_matches(classes: Array, grammar: Array) -> tuple[Array, Array]:
    """The starts and ends of the leftmost longest matches, which never overlap."""
    starts, ends = np.empty(len(classes), np.int32), np.empty(len(classes), np.int32)
    size = start = 0
    while start < len(classes):
        state, end = START, start
        for position in range(start, min(start + MAX_MATCH_TOKENS, len(classes))):
            state = grammar[np.uint32(state), classes[np.uint64(position)]]
            if state == DEAD:
                break
            end = position + 1 if grammar[np.uint32(state), ACCEPTS] else end
        if end > start:
            starts[size], ends[size] = start, end
            size += 1
        start = max(end, start + 1)
    return starts[:size], ends[:size]


def match_shard(tokens: Array, types: pl.DataFrame, grammar: Array) -> Matches:
    """Stop words take part in matching, and are then dropped from the pattern."""
    starts, ends = find_matches(token_classes(tokens, class_letters(types["class"])), grammar)
    keys = types.select(pl.when(~pl.col("stop")).then(pl.struct("word", "class").hash()).otherwise(0))
    keys_by_type = keys.to_series().to_numpy()
    numbers, firsts = Interner().number(_hash_matches(tokens, keys_by_type, starts, ends))
    spans = np.stack([starts, ends, numbers - 1]).compress(numbers > 0, axis=1)

    lengths = (ends - starts)[firsts]
    members = tokens[ranges(starts[firsts], lengths)]
    kept = keys_by_type[members] != 0
    words = types.select("word", "class")[members[kept]]
    owners = np.repeat(np.arange(len(firsts)), lengths)[kept]
    patterns = (
        words.with_columns(owner=pl.Series(owners).set_sorted())
        .group_by("owner", maintain_order=True)
        .agg("word", "class")
        .select(
            pattern=pl.col("word").list.join(" "),
            classes=pl.col("class").list.join(""),
            count=pl.Series(np.bincount(spans[2], minlength=len(firsts))),
            first=pl.Series(starts[firsts], dtype=pl.Int64),
        )
    )
    return Matches(spans, patterns)


@kernel
def token_classes(tokens: Array, letters: Array) -> Array:
    """NumPy's own indexing would first copy the tokens to twice their width."""
    classes = np.empty(len(tokens), np.uint8)
    for position in range(len(tokens)):
        classes[position] = letters[np.uint32(tokens[position])]
    return classes


@kernel
def _hash_matches(tokens: Array, keys: Array, starts: Array, ends: Array) -> Array:
    hashes = np.zeros(len(starts), np.uint64)
    for match in range(len(starts)):
        for position in range(starts[match], ends[match]):
            key = keys[tokens[position]]
            if key != 0:
                hashes[match] = fold(hashes[match], key)
    return hashes
