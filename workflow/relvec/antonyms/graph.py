"""The signed graph of a lexicon: synonyms attract, antonyms repel."""

from dataclasses import dataclass

import numpy as np

from relvec.arrays import Array, offsets_of, pair_keys, ranges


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
        # What one word reaches: by a step, then by each number of steps and sign.
        reached = np.zeros((len(self.offsets) - 1, 5))
        order = np.argsort(left, kind="stable")
        for pairs in np.split(order, np.flatnonzero(np.diff(left[order])) + 1) if len(left) else ():
            word = left[pairs[:1]]
            if not self.degrees(word)[0]:
                continue
            _, first, sign, weight = self._steps(word)
            origin, second, second_sign, second_weight = self._steps(first)
            is_loose = self.is_loose[self.offsets[word[0]] : self.offsets[word[0] + 1]]
            reached[first, 0], reached[first, 2 - sign] = sign * ~is_loose, weight
            np.add.at(reached, (second, 3 - sign[origin] * second_sign), weight[origin] * second_weight)
            pair, last, last_sign, last_weight = self._steps(right[pairs])
            walks = reached[last, 1:] * last_weight[:, None]
            walks[last_sign < 0] = np.roll(walks[last_sign < 0], 2, axis=1)
            found[pairs, 0] = reached[right[pairs], 0]
            found[pairs, 1:] = np.column_stack([np.bincount(pair, column, len(pairs)) for column in walks.T])
            reached[first] = reached[second] = 0
        return found

    def _steps(self, words: Array) -> tuple[Array, Array, Array, Array]:
        """Each edge from the words: the index of its word, its target, sign and weight."""
        degrees = self.degrees(words)
        edges, origin = ranges(self.offsets[words], degrees), np.repeat(np.arange(len(words)), degrees)
        targets = self.neighbours[edges]
        return (
            origin,
            targets,
            self.signs[edges],
            ((degrees[origin] + 1) * (self.degrees(targets) + 1)) ** -0.5,
        )
