"""Counts of "X and Y", "from X to Y" and the like. Antonyms meet in such frames far more than synonyms do."""

from collections.abc import Callable, Iterable

import numpy as np
import polars as pl

from relvec.arrays import Array, pair_keys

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
    totals = pl.DataFrame(schema={"key": pl.Int64, "frame": pl.UInt8, "count": pl.UInt32})
    for tokens, types in shards:
        ids, tokens, found = lemma_ids(types["lemma"].to_list()), np.pad(tokens, _REACH), [totals]
        for frame, (links, openers, places) in enumerate(FRAMES.values()):
            at = np.flatnonzero(types["form"].is_in(links.split()).to_numpy().take(tokens))
            if openers:
                at = at[types["form"].is_in(openers.split()).to_numpy()[tokens[at - 2]]]
            pairs = np.concatenate([ids[tokens[at[:, None] + place]] for place in places])
            keys, counts = np.unique(pair_keys(*pairs[pairs.min(axis=1) >= 0].T), return_counts=True)
            found.append(
                pl.DataFrame(
                    {"key": keys, "frame": np.full(len(keys), frame), "count": counts}, totals.schema
                )
            )
        totals = pl.concat(found).group_by("key", "frame").agg(pl.col("count").sum())
    keys, rows = np.unique(totals["key"].to_numpy(), return_inverse=True)
    table = np.zeros((len(keys), len(FRAMES)), np.uint8)
    table[rows, totals["frame"].to_numpy()] = totals["count"].clip(upper_bound=255).to_numpy()
    return keys, table
