"""Meaning and polarity together: paraphrase, opposite or unrelated."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from relvec.arrays import Array, blockwise, row_dots, take_or
from relvec.composition.sums import sum_rows, unknown_tokens
from relvec.model.listed import ListedPairs, spelled_keys
from relvec.model.polarity import Polarity, Signs
from relvec.model.relatedness import closeness, related_as_antonyms, relatedness
from relvec.phrases.lexicon import Lexicon, Phrases

PARAPHRASE, OPPOSITE, UNRELATED, UNKNOWN_RELATION = "paraphrase", "opposite", "unrelated", "unknown"
_BATCH_PAIRS, _BATCH_TOKEN_PAIRS = 50_000, 1_000_000


class Reading(NamedTuple):
    """Texts, read once for any number of comparisons."""

    phrases: Phrases
    vectors: Array
    unknown: Array  # marks tokens
    keys: Array


class Comparison(NamedTuple):
    """NaN for a pair that hangs on an unknown word."""

    cosine: Array
    relatedness: Array
    flip: Array

    @property
    def opposition(self) -> Array:
        return self.relatedness * self.flip

    @property
    def similarity(self) -> Array:
        """The geometric mean of the cosine and the probability of a paraphrase."""
        return np.sqrt(self.cosine.clip(0) * self.relatedness * (1 - self.flip))

    @property
    def relations(self) -> Array:
        cases = [np.isnan(self.flip), self.relatedness < 0.5, self.flip > 0.5]
        return np.select(cases, [UNKNOWN_RELATION, UNRELATED, OPPOSITE], PARAPHRASE)


@dataclass(frozen=True)
class Comparer:
    lexicon: Lexicon
    table: Array  # see composition/sums.py
    polarity: Polarity
    listed: ListedPairs
    related_weights: Array  # see relatedness.py

    @property
    def topics(self) -> Array:
        return self.polarity.classifier.words.vectors

    def read(self, texts: Sequence[str]) -> Reading:
        phrases = self.lexicon.read(texts)
        return Reading(
            phrases, sum_rows(self.table, phrases), unknown_tokens(self.table, phrases), spelled_keys(texts)
        )

    def read_pairs(self, left: Sequence[str], right: Sequence[str]) -> tuple[Reading, Array]:
        """The reading of the distinct texts, and the two rows of it that each pair has."""
        numbers: dict[str, int] = {}
        pairs = np.array(
            [[numbers.setdefault(text, len(numbers)) for text in side] for side in (left, right)], int
        )
        return self.read(list(numbers)), pairs

    def compare_texts(self, left: Sequence[str], right: Sequence[str]) -> Comparison:
        reading, pairs = self.read_pairs(left, right)
        return self.compare(reading, *pairs)

    def compare(self, reading: Reading, left: Array, right: Array) -> Comparison:
        lengths = np.diff(reading.phrases.offsets)
        work = np.cumsum(lengths[left] * lengths[right] + _BATCH_TOKEN_PAIRS // _BATCH_PAIRS)
        cuts = np.flatnonzero(np.diff(work // _BATCH_TOKEN_PAIRS)) + 1
        batches = zip(np.split(left, cuts), np.split(right, cuts), strict=True)
        return Comparison(*np.concatenate([self._compare(reading, *batch) for batch in batches], axis=1))

    def measure(self, reading: Reading, left: Array, right: Array) -> tuple[Array, Signs, Array]:
        """The whole phrases' cosine, their words' signs, and the cosines that say whether they are related."""
        dots = blockwise(lambda *sides: row_dots(*(reading.vectors[rows] for rows in sides)), left, right)
        cosine = dots.clip(-1, 1).astype(float)
        signs = self.polarity.signs(reading.phrases, left, right)
        return cosine, signs, closeness(self.table, self.topics, reading.phrases, signs, cosine)

    def _compare(self, reading: Reading, left: Array, right: Array) -> Array:
        phrases, size = reading.phrases, len(left)
        cosine, signs, cosines = self.measure(reading, left, right)
        related, (pair, ones, others) = relatedness(self.related_weights, cosines), signs.alignment
        related += (1 - related) * related_as_antonyms(phrases, signs, cosines[1])
        flip = signs.flips(size)

        def count(marks: Array) -> Array:
            return np.bincount(pair[marks], minlength=size)

        # Phrases that differ only in negators, or in words that the lexicon pairs, are related for certain.
        differing = ~signs.is_same & ~self.polarity.negations(phrases)[np.maximum(ones, others)]
        related[(count(differing & ~signs.listed) == 0) & (count(signs.is_same | signs.listed) > 0)] = 1

        is_unknown = take_or(reading.unknown, ones, False) | take_or(reading.unknown, others, False)
        has_vector = phrases.count(~reading.unknown) > 0
        is_empty = ~(has_vector[left] & has_vector[right])
        found = np.array([cosine, related, flip])
        found[:, (count(is_unknown & ~signs.is_same) > 0) | is_empty] = np.nan

        sign = self.listed.look_up(reading.keys[left], reading.keys[right])
        listed = np.flatnonzero(sign)
        found[:, listed] = np.nan_to_num(found[0, listed], nan=1), np.ones(len(listed)), sign[listed] < 0
        return found
