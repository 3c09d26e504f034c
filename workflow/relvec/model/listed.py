"""The lexicons' pairs by their spelling, so that entries the model has no vectors for get their answer too."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import xxhash

from relvec.arrays import Array, find_sorted, take_or
from relvec.phrases.lexicon import tokenize


def spelled_keys(texts: Sequence[str]) -> Array:
    """A hash of each text's tokens."""
    joined = b" ".join(tokenize(texts)).split(b"\0")[1:-1]
    return np.fromiter(map(xxhash.xxh3_64_intdigest, joined), np.uint64, len(texts))


def _either_order(left: Array, right: Array) -> Array:
    return np.minimum(left, right) * np.uint64(0x9E3779B97F4A7C15) + np.maximum(left, right)


@dataclass(frozen=True)
class ListedPairs:
    keys: Array
    signs: Array  # -1 for antonyms, 1 for synonyms

    @classmethod
    def of(cls, left: Sequence[str], right: Sequence[str], labels: Array) -> "ListedPairs":
        """Where rows disagree, the first one holds."""
        ones, others = spelled_keys(left), spelled_keys(right)
        differ = ones != others
        keys, rows = np.unique(_either_order(ones, others)[differ], return_index=True)
        return cls(keys, (1 - 2 * labels[differ][rows]).astype(np.int8))

    def look_up(self, left: Array, right: Array) -> Array:
        """From spelled_keys. 0 for a pair that is not listed."""
        return take_or(self.signs, find_sorted(self.keys, _either_order(left, right)), 0)
