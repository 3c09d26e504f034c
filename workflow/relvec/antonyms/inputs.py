"""What the pair classifier is given: vectors for every word of the lexicon, and pairs as ids."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import polars as pl

from relvec.antonyms.affixes import negated_words
from relvec.antonyms.classifier import WordEvidence
from relvec.arrays import Array, principal_axes, unit_rows
from relvec.embeddings.vectors import WordVectors
from relvec.phrases.lexicon import Lexicon

_COSINE_DIMENSIONS = 128
_FURTHER_WEIGHT, _SCALE = 0.7, 3


def joined_vectors(lexicon: Lexicon, sets: Sequence[WordVectors]) -> Array:
    """Side by side, the first set counting most. A verb's vector takes in those of its inflected forms."""
    words, readings = lexicon.spell(np.arange(len(lexicon.words))), lexicon.readings
    inflected = np.flatnonzero(
        (readings["verb"] >= 0) & (readings["verb_percent"] >= 50) & ~readings["is_base"]
    )
    forms, verbs = [form.decode() for form in lexicon.forms[inflected]], readings["verb"][inflected]
    blocks = []
    for number, given in enumerate(map(WordVectors.standardised, sets)):
        vectors = given.of(words)
        np.add.at(vectors, verbs, given.of(forms))
        blocks.append(unit_rows(vectors) * _SCALE * (_FURTHER_WEIGHT if number else 1))
    return np.hstack(blocks)


def word_evidence(
    lexicon: Lexicon, vectors: Array, corpus_counts: Array, frames: tuple[Array, Array]
) -> WordEvidence:
    counts = np.pad(corpus_counts, (0, len(vectors) - len(corpus_counts))).astype(np.float32)
    short = unit_rows(vectors @ principal_axes(vectors[:30_000], _COSINE_DIMENSIONS)[0]).astype(np.float16)
    return WordEvidence(lexicon.words, counts, negated_words(lexicon.words.tolist()), short, *frames)


def pair_ids(table: pl.DataFrame, ids: Callable[[Iterable[str]], Array]) -> tuple[Array, Array]:
    """Rows of left, right and label, and whether each pair's words are both known."""
    pairs = np.column_stack([ids(table["left"]), ids(table["right"]), table["label"].to_numpy().astype(int)])
    return pairs, pairs[:, :2].min(axis=1) >= 0
