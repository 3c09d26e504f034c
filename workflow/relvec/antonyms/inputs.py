"""What the pair classifier is given: vectors for every word of the lexicon, and pairs as ids."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from relvec.antonyms.affixes import negated_words
from relvec.antonyms.classifier import PairClassifier, WordEvidence
from relvec.antonyms.training import train_classifier
from relvec.arrays import Array, blockwise, principal_axes, unit_rows
from relvec.embeddings.vectors import WordVectors
from relvec.phrases.lexicon import Lexicon

_COSINE_DIMENSIONS = 128
_FREQUENCY_BANDS = (1000, 3000, 10_000, 30_000)
_FURTHER_WEIGHT, _SCALE = 0.7, 3


@dataclass(frozen=True)
class Evidence:
    lexicon: Lexicon
    words: WordEvidence
    joined: Array  # the sets of vectors side by side, the first counting most
    widths: Array

    @classmethod
    def of(
        cls, lexicon: Lexicon, sets: Iterable[WordVectors], corpus_counts: Array, frames: Sequence[Array]
    ) -> "Evidence":
        joined, widths = _side_by_side(
            [_lemma_vectors(lexicon, given) for given in map(WordVectors.standardised, sets)]
        )
        counts = np.pad(corpus_counts, (0, len(joined) - len(corpus_counts))).astype(np.float32)
        short = _topic_vectors(lexicon, joined)
        words = WordEvidence(lexicon.words, counts, negated_words(lexicon.words.tolist()), short, *frames)
        return cls(lexicon, words, joined, widths)

    @property
    def first_vectors(self) -> WordVectors:
        rows = self.joined[:, : self.widths[0]]
        known = np.flatnonzero(rows.any(axis=1))
        return WordVectors(self.lexicon.spell(known), rows[known] / _SCALE)

    def train(self, table: pl.DataFrame, by_word: bool | None, steps: int, seed: int) -> PairClassifier:
        pairs, known = pair_ids(table, self.lexicon.ids)
        kinds = table["kind"].to_numpy().astype(str)
        return train_classifier(self.words, self.joined, pairs[known], kinds[known], by_word, steps, seed)


def _side_by_side(blocks: list[Array]) -> tuple[Array, Array]:
    """And each block's width. The first counts most."""

    def join(*rows: Array) -> Array:
        return np.hstack(
            [unit_rows(own) * _SCALE * (_FURTHER_WEIGHT if number else 1) for number, own in enumerate(rows)]
        )

    return blockwise(join, *blocks), np.array([block.shape[1] for block in blocks])


def _topic_vectors(lexicon: Lexicon, joined: Array) -> Array:
    """Short vectors, less what a word shares with others merely by being a verb, or by being frequent."""
    vectors = joined @ principal_axes(joined[: _FREQUENCY_BANDS[-1]], _COSINE_DIMENSIONS)[0]
    readings, ids = lexicon.readings, np.arange(len(joined))
    is_verb = np.isin(ids, readings["verb"][readings["verb_percent"] >= 50])
    kinds = np.where(joined.any(axis=1), 2 * np.digitize(ids, _FREQUENCY_BANDS) + is_verb, -1)
    for kind in np.unique(kinds[kinds >= 0]):
        vectors[kinds == kind] -= vectors[kinds == kind].sum(axis=0) / ((kinds == kind).sum() + 1)
    return blockwise(lambda rows: unit_rows(rows).astype(np.float16), vectors)


def _lemma_vectors(lexicon: Lexicon, given: WordVectors) -> Array:
    """A verb's vector takes in those of its inflected forms."""
    readings = lexicon.readings
    inflected = np.flatnonzero(
        (readings["verb"] >= 0) & (readings["verb_percent"] >= 50) & ~readings["is_base"]
    )
    vectors = given.of(lexicon.spell(np.arange(len(lexicon.words))))
    np.add.at(
        vectors, readings["verb"][inflected], given.of([form.decode() for form in lexicon.forms[inflected]])
    )
    return vectors


def pair_ids(table: pl.DataFrame, ids: Callable[[Iterable[str]], Array]) -> tuple[Array, Array]:
    """Rows of left, right and label, and whether each pair's words are both known."""
    pairs = np.column_stack(
        [ids(table["left"].to_list()), ids(table["right"].to_list()), table["label"].to_numpy().astype(int)]
    )
    return pairs, pairs[:, :2].min(axis=1) >= 0
