"""The word, class and count of each type in a shard."""

from collections.abc import Collection

import numpy as np
import polars as pl

from relvec.arrays import Array
from relvec.compiled.jit import kernel
from relvec.corpus.shards import Shard
from relvec.phrases.words import is_stop_word, read_token


def describe_types(shard: Shard, stop_words: Collection[str]) -> pl.DataFrame:
    """A row for each type: form, word, lemma, class, tag, stop, count, and the place of its first use."""
    stop_words = frozenset(stop_words)
    columns = [shard.types[name].to_list() for name in ("surface", "tag", "lemma")]
    forms, words, lemmas, classes = zip(*map(read_token, *columns), strict=True)
    counts, firsts = _count(shard.tokens, len(words))
    return pl.DataFrame(
        {
            "form": forms,
            "word": words,
            "lemma": lemmas,
            "class": classes,
            "tag": shard.types["tag"],
            "stop": [is_stop_word(word, stop_words) for word in words],
            "count": counts,
            "first": firsts,
        }
    )


def class_letters(classes: pl.Series) -> Array:
    return np.frombuffer(classes.str.join("").item().encode(), np.uint8)


@kernel
def _count(tokens: Array, size: int) -> tuple[Array, Array]:
    counts, firsts = np.zeros(size, np.int64), np.zeros(size, np.int64)
    for position in range(len(tokens) - 1, -1, -1):
        counts[tokens[position]] += 1
        firsts[tokens[position]] = position
    return counts, firsts
