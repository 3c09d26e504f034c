"""The signed graph of a lexicon: synonyms attract, antonyms repel."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from relvec.arrays import Array, find_sorted, offsets_of, pair_keys, ranges


@dataclass(frozen=True)
class SignedGraph:
    offsets: Array  # by word
    neighbours: Array
    signs: Array
    is_loose: Array  # such an edge carries walks, but is no answer itself

    @classmethod
    def of(cls, pairs: Array, words: int, is_loose: Array | bool = False) -> "SignedGraph":
        """From rows of left, right and label. Where rows disagree, the first one that is not loose holds."""
        pairs = np.column_stack([pairs, np.broadcast_to(is_loose, len(pairs))])[pairs[:, 0] != pairs[:, 1]]
        pairs = pairs[np.argsort(pairs[:, 3], kind="stable")]
        pairs = pairs[np.unique(pair_keys(pairs[:, 0], pairs[:, 1]), return_index=True)[1]]
        both_ways = np.concatenate([pairs, pairs[:, [1, 0, 2, 3]]])
        source, target, label, loose = both_ways[np.lexsort((both_ways[:, 1], both_ways[:, 0]))].T
        return cls(
            offsets_of(np.bincount(source, minlength=words)),
            target.astype(np.int32),
            (1 - 2 * label).astype(np.int8),
            loose.astype(bool),
        )

    def degrees(self, words: Array) -> Array:
        return self.offsets[words + 1] - self.offsets[words]

    def evidence(self, left: Array, right: Array) -> Array:
        """For each pair: its listed sign or 0, then the weights of its positive walks of 2 and 3 steps, then
        those of its negative ones. A walk through words with many neighbours weighs little."""
        found = np.zeros((len(left), 5))
        # Walks are the same both ways, so they start from the word that more pairs share.
        uses = np.bincount(np.concatenate([left, right]))
        hubs, ends = np.where(uses[right] > uses[left], [right, left], [left, right])
        linked = np.flatnonzero((self.degrees(hubs) > 0) & (self.degrees(ends) > 0))
        linked = linked[np.argsort(hubs[linked], kind="stable")]
        # Of a hub's walks to each node: the weight of those of one step, and of two.
        reached = np.zeros((2 * len(self._weights), 2))
        for pairs in np.split(linked, np.flatnonzero(np.diff(hubs[linked])) + 1) if len(linked) else ():
            edges = slice(self.offsets[hubs[pairs[0]]], self.offsets[hubs[pairs[0]] + 1])
            first = 2 * self.neighbours[edges] + (self.signs[edges] < 0)
            second, counts = self._steps(first)
            reached[first, 0] = 1
            np.add.at(reached.ravel(), 2 * second + 1, self._weights[first >> 1].repeat(counts))
            last, counts = self._steps(2 * ends[pairs])
            walks = reached.take(np.column_stack([last, last ^ 1]), axis=0).reshape(-1, 4)
            walks *= self._weights[last >> 1, None]
            found[pairs, 1:] = np.add.reduceat(walks, counts.cumsum() - counts)
            signs = np.append(self.signs[edges] * ~self.is_loose[edges], 0)
            found[pairs, 0] = signs[find_sorted(first >> 1, ends[pairs])]
            reached[first, 0] = reached.ravel()[2 * second + 1] = 0
        found[:, 1:] *= np.sqrt(self._weights[left] * self._weights[right])[:, None]
        return found

    @cached_property
    def _weights(self) -> Array:
        return 1 / (np.diff(self.offsets) + 1)

    def _steps(self, nodes: Array) -> tuple[Array, Array]:
        """The nodes one step on, and how many from each. A node is twice a word, plus 1 if its walk is negative."""
        degrees = self.degrees(nodes >> 1)
        edges = ranges(self.offsets[nodes >> 1], degrees)
        return (2 * self.neighbours[edges] + (self.signs[edges] < 0)) ^ (nodes & 1).repeat(degrees), degrees
