"""Training a composition method on the corpus's patterns, and composing phrases with it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from relvec.arrays import Array, find_sorted
from relvec.composition.methods import METHODS
from relvec.embeddings.checkpoint import Checkpoint
from relvec.embeddings.skipgram import check_spread, random_vectors
from relvec.embeddings.stream import ShardFiles, Stream
from relvec.embeddings.trainer import Composed, Schedule, train
from relvec.errors import RelvecError
from relvec.phrases.lexicon import Phrases
from relvec.phrases.words import PREPOSITION


@dataclass(frozen=True)
class Composer:
    method: str
    vectors: Array  # of the vocabulary, then of `patterns`
    weights: Array
    owners: Array  # the word of each slot of the weights, in order of id
    functional: Array
    patterns: Array  # those with vectors of their own, as word ids joined by spaces

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Composer":
        with np.load(path) as arrays:
            return cls(**{**arrays, "method": str(arrays["method"])})

    def compose(self, phrases: Phrases) -> Array:
        """Zeros for a phrase that has a word without a vector."""
        unknown = (phrases.words < 0) | (phrases.words >= len(self.vectors) - len(self.patterns))
        rows = np.flatnonzero((phrases.count(unknown) == 0) & (np.diff(phrases.offsets) > 0)).tolist()
        known = [(phrases.words[phrases.span(row)].tolist(), phrases.classes_of(row)) for row in rows]
        vectors = np.zeros((len(phrases), self.vectors.shape[1]), np.float32)
        if self.method in METHODS:
            function = METHODS[self.method].function
            parts = function.parts(known, set(self.functional.tolist()))
            slots = np.where(parts.slots < 0, -1, find_sorted(self.owners, parts.slots)).astype(np.int32)
            vectors[rows] = function.compose(parts._replace(slots=slots), self.vectors, self.weights)
        elif known:
            vectors[rows] = list(self._own_or_mean(known))
        return vectors

    def _own_or_mean(self, phrases: list[tuple[list[int], str]]) -> Iterator[Array]:
        own = {pattern: row for row, pattern in enumerate(self.patterns.tolist(), -len(self.patterns))}
        for words, classes in phrases:
            if row := own.get(_key(words)):
                yield self.vectors[row]
            else:
                content = [word for word, kind in zip(words, classes, strict=True) if kind != PREPOSITION]
                yield self.vectors[content or words].mean(axis=0)


def _key(words: list[int]) -> str:
    return " ".join(map(str, words))


def trainable_patterns(
    patterns: pl.DataFrame, vocabulary: pl.Series, held_out: Collection[str]
) -> pl.DataFrame:
    """The patterns of several known words that are not held out, with a column `ids`."""
    ids = pl.element().replace_strict(vocabulary, np.arange(len(vocabulary)), default=-1)
    return (
        patterns.filter(~pl.col("pattern").is_in(list(held_out)))
        .with_columns(ids=pl.col("pattern").str.split(" ").list.eval(ids))
        .filter(pl.col("ids").list.len() > 1, pl.col("ids").list.min() >= 0)
    )


def unit_counts(word_counts: Array, patterns: pl.DataFrame) -> Array:
    """How often each word stands outside the patterns, then each pattern's count."""
    counts = patterns["count"].to_numpy()
    inside = np.repeat(counts, patterns["ids"].list.len().to_numpy())
    absorbed = np.bincount(patterns["ids"].explode().to_numpy(), inside, len(word_counts))
    return np.concatenate([np.maximum(word_counts - absorbed, 1), counts])


def train_composer(
    method: str,
    shards: list[ShardFiles],
    vocabulary: pl.DataFrame,
    patterns: pl.DataFrame,
    functional_words: Collection[str],
    held_out: Collection[str],
    skipgram: tuple[Array, Array],
    schedule: Schedule,
    threads: int,
    share: float = 1,
    checkpoint: Checkpoint | None = None,
) -> Composer:
    """Starting from skip-gram's word and context vectors. `own_vector` alone sees the held-out patterns."""
    (vectors, contexts), words = skipgram, vocabulary["word"]
    functional = words.is_in(list(functional_words)).arg_true().to_numpy().astype(np.int32)
    nothing = np.zeros(0, np.int32)
    if method == "mean":
        return Composer(method, vectors, nothing, nothing, nothing, nothing)
    patterns = trainable_patterns(patterns, words, () if method == "own_vector" else held_out)
    if patterns.is_empty():
        raise RelvecError("the corpus is too small: every frequent pattern is a held-out test phrase")
    ids = patterns["ids"].to_list()

    if method == "own_vector":
        composed, owners, own = Composed(), nothing, np.array(list(map(_key, ids)))
        vectors = np.concatenate([vectors, random_vectors(len(ids), vectors.shape[1], schedule.seed)])
    else:
        entry, own = METHODS[method], nothing
        function = entry.function
        parts = function.parts(zip(ids, patterns["classes"], strict=True), set(functional.tolist()))
        # A function that weights words beyond the functional ones may meet any word in a new phrase.
        owners = (
            functional
            if np.isin(parts.slots, [-1, *functional]).all()
            else np.arange(len(words), dtype=np.int32)
        )
        parts = parts._replace(slots=find_sorted(owners, parts.slots).astype(np.int32))
        weights = entry.start(np.random.default_rng(schedule.seed), len(owners), vectors.shape[1])
        composed = Composed(
            parts, weights, function.forward, function.backward, function.squash, entry.weight_scale
        )
    stream = Stream(shards, words, patterns["pattern"], share)
    counts = unit_counts(vocabulary["count"].to_numpy(), patterns)
    vectors, _, weights = train(stream, counts, vectors, contexts, composed, schedule, threads, checkpoint)
    check_spread(vectors)
    return Composer(method, vectors, weights, owners, functional, own)
