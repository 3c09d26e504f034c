"""Counts of the whole corpus, from those of its shards."""

import math
from collections.abc import Sequence

import polars as pl

from relvec.phrases.words import MAX_WORD_BYTES, SENTENCE_END

PLACE_BITS = 32  # `first` is the shard's number above these bits, and the token's place in them
_ROWS_PER_PASS, _TABLES_PER_MERGE = 4_000_000, 4


def merge_counts(
    tables: Sequence[pl.LazyFrame], key: str, details: Sequence[str], min_count: int
) -> pl.DataFrame:
    """Count and first place by key and details, for the keys seen often enough, most frequent first.

    Most keys are rare. Each pass takes a share of them, so that memory follows the ones that are kept.
    """
    rows = sum(table.select(pl.len()).collect().item() for table in tables)
    passes, merged = max(1, math.ceil(rows / _ROWS_PER_PASS)), []
    for share in range(passes):
        parts = [
            table.filter(pl.col(key).hash() % passes == share)
            .select(key, *details, "count", pl.col("first") + (number << PLACE_BITS))
            .collect()
            for number, table in enumerate(tables)
        ]
        sums = pl.concat(parts).group_by(key, *details).agg(pl.col("count").sum(), pl.col("first").min())
        merged.append(
            sums.filter((pl.col("count").sum().over(key) if details else pl.col("count")) >= min_count)
        )
    return pl.concat(merged).sort(-pl.col("count"), key, *details)


def corpus_size(types: Sequence[pl.LazyFrame]) -> dict[str, int]:
    """Tokens, and the words among them that are no stop words."""
    count = pl.col("count")
    sums = [
        table.select(
            tokens=count.filter(pl.col("form") != "").sum(), words=count.filter(~pl.col("stop")).sum()
        )
        for table in types
    ]
    return pl.concat(sums).sum().collect().row(0, named=True)


def merge_words(types: Sequence[pl.LazyFrame], min_count: int) -> pl.DataFrame:
    usable = (
        ~pl.col("stop")
        & (pl.col("word").str.len_bytes() <= MAX_WORD_BYTES)
        & (pl.col("class") != SENTENCE_END)
    )
    return merge_counts([table.filter(usable) for table in types], "word", [], min_count)


def merge_readings(types: Sequence[pl.LazyFrame], vocabulary: pl.DataFrame) -> pl.DataFrame:
    """How often each form has each reading, for the forms of known words and of stop words."""
    words = vocabulary["word"].hash().implode()
    known = pl.col("stop") | pl.col("word").hash().is_in(words) | pl.col("lemma").hash().is_in(words)
    usable = (
        known & pl.col("form").str.contains(r"^\w+$") & (pl.col("form").str.len_bytes() <= MAX_WORD_BYTES)
    )
    keys, totals = ["form", "word", "lemma", "class", "tag", "stop"], list[pl.DataFrame]()
    # The totals follow the vocabulary, so one pass is enough. Hashes are grouped several times faster than strings.
    for start in range(0, len(types), _TABLES_PER_MERGE):
        rows = pl.concat(types[start : start + _TABLES_PER_MERGE]).select(*keys, "count").filter(usable)
        merged = pl.concat([*totals, rows.with_columns(hash=pl.struct(keys).hash()).collect()])
        totals = [
            merged.with_columns(pl.col("count").sum().over("hash")).filter(pl.col("hash").is_first_distinct())
        ]
    return totals[0].drop("hash").sort(-pl.col("count"), *keys)


def merge_patterns(tables: Sequence[pl.LazyFrame], min_count: int) -> pl.DataFrame:
    """A pattern is its words. Where they were tagged in several ways, it takes the commonest classes."""
    return (
        merge_counts(tables, "pattern", ["classes"], min_count)
        .group_by("pattern")
        .agg(pl.col("classes").first(), pl.col("count").sum(), pl.col("first").min())
        .sort(-pl.col("count"), "pattern")
    )
