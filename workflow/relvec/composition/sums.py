"""Phrases as sums of rows of one table, for any phrase. NumPy only."""

import numpy as np

from relvec.arrays import Array, take_or, unit_rows, widened
from relvec.phrases.lexicon import Phrases

# The summing methods, from worst to best, and what each has seen.
SUMS = {
    "corpus_sum": "corpus",
    "wordnet_sum": "corpus, WordNet",
    "joined_sum": "corpus, WordNet, pretrained vectors",
    "taught_sum": "corpus, WordNet, pretrained vectors, sentence encoder",
}
_CACHED_PHRASES = 128  # their rows fit in the processor's cache


def sum_rows(table: Array, phrases: Phrases, unit: bool = True) -> Array:
    """A word adds its own row and its lemma's. A phrase with no known word is all zeros."""
    keys, tokens = np.unique(
        (phrases.words.astype(np.int64) + 1) << 32 | (phrases.lemmas + 1).clip(0), return_inverse=True
    )
    rows = widened(take_or(table, (keys >> 32) - 1, 0)) + widened(take_or(table, (keys & 0xFFFFFFFF) - 1, 0))
    vectors, lengths = np.zeros((len(phrases), table.shape[1]), np.float32), np.diff(phrases.offsets)
    for length in np.flatnonzero(np.bincount(lengths)[1:]) + 1:
        members = np.flatnonzero(lengths == length)
        places = tokens[phrases.offsets[members] + np.arange(length)[:, None]]
        for start in range(0, len(members), _CACHED_PHRASES):
            batch = slice(start, start + _CACHED_PHRASES)
            sums = rows.take(places[:, batch], axis=0).sum(axis=0)
            vectors[members[batch]] = unit_rows(sums) if unit else sums
    return vectors


def unknown_tokens(table: Array, phrases: Phrases) -> Array:
    """Marks the words that add nothing. A row that is in use does not start with eight zeros."""
    heads = table[:, :8]
    if len(phrases.words) > len(table):  # then each row is better looked at once
        heads = np.asarray(heads.any(axis=1, keepdims=True))
    used = [(ids >= 0) & heads[ids.clip(0)].any(axis=1) for ids in (phrases.words, phrases.lemmas)]
    return ~(used[0] | used[1])


def whole_sums(table: Array, phrases: Phrases) -> Array:
    """Zeros for a phrase with an unknown word."""
    return sum_rows(table, phrases) * (phrases.count(unknown_tokens(table, phrases)) == 0)[:, None]
