"""Which test pairs each of the paper's planes separates."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from relvec.antonyms.inputs import pair_ids
from relvec.antonyms.paper import PlaneSet
from relvec.antonyms.planes import Planes
from relvec.arrays import Array
from relvec.datasets.antonym_tasks import pair_key
from relvec.embeddings.vectors import WordVectors


def plane_margins(items: pl.DataFrame, vectors: WordVectors, planes: Planes) -> Array:
    """For each pair and plane; NaN where a word has no vector."""
    pairs, known = pair_ids(items, vectors.rows)
    return np.where(known[:, None], planes.margins(*vectors.vectors[pairs[:, :2].T]), np.nan)


def separated_pairs(
    items: pl.DataFrame, vectors: WordVectors, trained: Mapping[PlaneSet, Planes]
) -> pl.DataFrame:
    """The widest margins first. `alone` says that no other plane of the set separates the pair."""
    items, tables = items.filter(pair_key().is_first_distinct()), []
    for plane_set, planes in trained.items():
        margins = plane_margins(items, vectors, planes)
        rows, numbers = np.nonzero(margins > 0)
        heights = np.array(
            [planes.heights(vectors.of(items[side].to_list()))[rows, numbers] for side in ("left", "right")]
        )
        is_above = heights[0] > 0
        left, right = (items[side].to_numpy()[rows] for side in ("left", "right"))
        columns = {
            "planes": [plane_set.name] * len(rows),
            "plane": numbers + 1,
            "above": pl.Series(np.where(is_above, left, right).tolist(), dtype=pl.String),
            "below": pl.Series(np.where(is_above, right, left).tolist(), dtype=pl.String),
            "antonyms": items["label"].to_numpy()[rows] == 1,
            "height_above": heights.max(axis=0),
            "height_below": heights.min(axis=0),
            "margin": margins[rows, numbers],
            "alone": (margins > 0).sum(axis=1)[rows] == 1,
        }
        tables.append(pl.DataFrame(columns).sort("plane", -pl.col("margin"), "above", "below"))
    return pl.concat(tables, how="vertical_relaxed")
