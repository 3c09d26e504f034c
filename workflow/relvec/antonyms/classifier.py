"""The classifier of word pairs that the saved model uses. NumPy only."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from relvec.antonyms.affixes import affix_flags
from relvec.antonyms.graph import SignedGraph
from relvec.arrays import Array, blockwise, find_sorted, pair_keys, row_dots, sigmoid, take_or, widened

PLANE_SCALE = 0.12


def plane_votes(left: Array, right: Array) -> Array:
    """Each soft plane's vote for "antonyms". A word's row has its height above each plane, then its pull on each gate.

    A plane votes yes if the words lie on its two sides. Its gate weights it by where in the space the pair lies.
    """
    (left_heights, left_pulls), (right_heights, right_pulls) = np.hsplit(left, 2), np.hsplit(right, 2)
    return (
        -PLANE_SCALE
        * (1 + np.tanh(left_pulls + right_pulls))
        * (np.tanh(left_heights) * np.tanh(right_heights))
    )


@dataclass(frozen=True)
class WordEvidence:
    """What is known of words without any lexicon."""

    spellings: Array
    counts: Array
    negated: Array
    vectors: Array  # of unit length, for cosines
    frame_keys: Array  # see patterns/coordination.py
    frame_counts: Array

    def cosines(self, left: Array, right: Array) -> Array:
        return blockwise(lambda *sides: row_dots(*(widened(self.vectors[ids]) for ids in sides)), left, right)

    def features(self, left: Array, right: Array) -> Array:
        flags = list(map(affix_flags, self.spellings[left].tolist(), self.spellings[right].tolist()))
        negated = self.negated[left] ^ self.negated[right], self.negated[left] & self.negated[right]
        frames = take_or(self.frame_counts, find_sorted(self.frame_keys, pair_keys(left, right)), 0)
        counts = np.sort(np.column_stack([self.counts[left], self.counts[right]]))
        spelling = np.column_stack([np.reshape(flags, (len(left), 4)), *negated])
        return np.column_stack(
            [4 * self.cosines(left, right), 2 * spelling, np.log1p(frames, dtype=float), np.log1p(counts) / 2]
        )


class Verdicts(NamedTuple):
    antonymy: Array  # the probability of antonyms rather than synonyms, if the words are related
    relatedness: Array
    plane: Array  # the plane that votes most for antonyms
    listed: Array  # whether the answer is the lexicon's

    @property
    def probabilities(self) -> Array:
        """Of synonyms, of antonyms and of unrelated words."""
        related = self.relatedness
        return np.column_stack([related * (1 - self.antonymy), related * self.antonymy, 1 - related])


@dataclass(frozen=True)
class PairClassifier:
    words: WordEvidence
    graph: SignedGraph
    planes: Array  # a row for each word, as plane_votes takes them
    weights: Array  # of the features, for antonymy and for relatedness

    def features(self, left: Array, right: Array) -> tuple[Array, Array, Array]:
        """The features, the deciding planes and the listed signs. None depends on the order of the two words."""
        left, right = np.minimum(left, right), np.maximum(left, right)
        vote, plane = blockwise(self._tally, left, right).T
        graph = self.graph.evidence(left, right)
        positive, negative = graph[:, 1:3], graph[:, 3:]
        walks = np.log1p(1000 * graph[:, 1:]), 3 * (positive - negative) / (positive + negative + 1e-4)
        degree = np.minimum(self.graph.degrees(left), self.graph.degrees(right))
        columns = [
            np.ones(len(left)),
            vote,
            self.words.features(left, right),
            *walks,
            degree > 0,
            np.log1p(degree),
        ]
        return np.column_stack(columns), plane.astype(int), graph[:, 0]

    def votes(self, left: Array, right: Array) -> Array:
        return plane_votes(widened(self.planes[left]), widened(self.planes[right]))

    def _tally(self, left: Array, right: Array) -> Array:
        votes = self.votes(left, right)
        return np.column_stack([votes.sum(axis=1), votes.argmax(axis=1)])

    def judge(self, left: Array, right: Array) -> Verdicts:
        """From word ids. A pair that the lexicon lists gets the lexicon's answer."""
        _, distinct, places = np.unique(pair_keys(left, right), return_index=True, return_inverse=True)
        left, right = left[distinct], right[distinct]
        features, plane, sign = self.features(left, right)
        antonymy, relatedness = sigmoid(features @ self.weights).T
        settled = (sign != 0) | (left == right)
        found = np.where(settled, sign < 0, antonymy), np.where(settled, 1, relatedness), plane, sign != 0
        return Verdicts(*(column[places] for column in found))
