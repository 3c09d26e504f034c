"""Counts of "X and Y", "from X to Y" and the like. Antonyms meet in such frames far more than synonyms do."""

from collections.abc import Callable, Iterable

import numpy as np
import polars as pl

from relvec.arrays import Array, find_sorted, pair_keys

# The words that may stand between X and Y, those that must stand before X, and the places of X and Y.
FRAMES = {
    "and": ("and", "", [(-1, 1)]),
    "or": ("or", "", [(-1, 1)]),
    "to": ("to", "", [(-1, 1)]),
    "comma": (",", "", [(-1, 1)]),
    "versus": ("nor vs vs. versus than but not /", "", [(-1, 1)]),
    "framed": ("and or to nor", "from between either neither both whether", [(-1, 1)]),
    "gapped": ("and or but than to", "", [(-1, 2), (-2, 1), (-2, 2)]),
}
_REACH = 2


def count_frames(
    shards: Iterable[tuple[Array, pl.DataFrame]], lemma_ids: Callable[[list[str]], Array]
) -> tuple[Array, Array]:
    """Sorted pair keys, and a count for each frame. `lemma_ids` gives -1 for a word that is not to be counted."""
    entries, totals = np.zeros(0, np.int64), np.zeros(0, np.uint8)
    for tokens, types in shards:
        found, counts = np.unique(_entries(tokens, types, lemma_ids), return_counts=True)
        is_new = find_sorted(entries, found) < 0
        places = np.searchsorted(entries, found[is_new])
        entries, totals = np.insert(entries, places, found[is_new]), np.insert(totals, places, 0)
        rows = np.searchsorted(entries, found)
        totals[rows] = np.minimum(totals[rows] + counts, 255)
    keys, frames = np.divmod(entries, len(FRAMES))
    is_first = np.diff(keys, prepend=-1) > 0
    table = np.zeros((is_first.sum(), len(FRAMES)), np.uint8)
    table[is_first.cumsum() - 1, frames] = totals
    return keys[is_first], table


def _entries(tokens: Array, types: pl.DataFrame, lemma_ids: Callable[[list[str]], Array]) -> Array:
    """For each meeting of two counted words, their pair key and the frame as one number."""
    ids, tokens, found = lemma_ids(types["lemma"].to_list()), np.pad(tokens, _REACH), []
    for frame, (links, openers, places) in enumerate(FRAMES.values()):
        at = np.flatnonzero(types["form"].is_in(links.split()).to_numpy().take(tokens))
        if openers:
            at = at[types["form"].is_in(openers.split()).to_numpy()[tokens[at - 2]]]
        pairs = np.concatenate([ids[tokens[at[:, None] + place]] for place in places])
        found.append(pair_keys(*pairs[pairs.min(axis=1) >= 0].T) * len(FRAMES) + frame)
    return np.concatenate(found)
