"""Matching the words of one phrase with those of another, for many pairs of phrases at once."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from relvec.arrays import Array, offsets_of, pair_keys, ranges
from relvec.phrases.lexicon import Phrases


class Alignment(NamedTuple):
    """A row for each matched pair of tokens, and for each token left over. The absent side is -1."""

    pair: Array
    left: Array
    right: Array


def align(
    phrases: Phrases, taking_part: Array, left: Array, right: Array, affinity: Callable[[Array, Array], Array]
) -> Alignment:
    """Greedily, the closest tokens first. Tokens of negative affinity are never matched."""
    tokens, counts = np.flatnonzero(taking_part), phrases.count(taking_part)
    starts = offsets_of(counts)
    left_tokens, right_tokens = (tokens[ranges(starts[side], counts[side])] for side in (left, right))
    left_pair, right_pair = (np.repeat(np.arange(len(left)), counts[side]) for side in (left, right))
    rivals = counts[right][left_pair]
    ones = np.repeat(np.arange(len(left_tokens)), rivals)
    others = ranges(offsets_of(counts[right])[left_pair], rivals)

    closeness = affinity(left_tokens[ones], right_tokens[others])
    # Ties go by the words themselves, so that swapping the two phrases changes nothing.
    words = pair_keys(phrases.lemmas[left_tokens[ones]], phrases.lemmas[right_tokens[others]])
    order = np.lexsort((words, -closeness, left_pair[ones]))
    order = order[closeness[order] >= 0]
    partners, is_taken = np.full(len(left_tokens), -1), np.zeros(len(right_tokens), bool)
    while len(order):
        best = order[np.diff(left_pair[ones[order]], prepend=-1) > 0]
        partners[ones[best]], is_taken[others[best]] = right_tokens[others[best]], True
        order = order[(partners[ones[order]] < 0) & ~is_taken[others[order]]]
    return Alignment(
        np.concatenate([left_pair, right_pair[~is_taken]]),
        np.concatenate([left_tokens, np.full((~is_taken).sum(), -1)]),
        np.concatenate([partners, right_tokens[~is_taken]]),
    )
