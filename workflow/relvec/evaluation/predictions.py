"""Predictions: a method's score for each test item. Every method reaches metrics.tsv through this one table."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from relvec.arrays import Array, row_dots, unit_rows
from relvec.files.frames import read_frame


def predictions(items: pl.DataFrame, scores: Array, method: str, metric: str, saw: str) -> pl.DataFrame:
    """NaN marks an item that the method could not score."""
    group = pl.col("group") if "group" in items.columns else pl.lit(None, pl.String)
    return items.select(
        "dataset",
        method=pl.lit(method),
        metric=pl.lit(metric),
        saw=pl.lit(saw),
        left="left",
        right="right",
        group=group.fill_null(pl.int_range(pl.len()).over("dataset").cast(pl.String)),
        label=pl.col("label").cast(pl.Float64),
        score=pl.Series(scores, dtype=pl.Float64).fill_nan(None),
    )


def cosines(left: Array, right: Array) -> Array:
    """NaN where a side is all zeros. Rounded, so that equal vectors tie."""
    found = row_dots(unit_rows(left), unit_rows(right)).round(5)
    return np.where(left.any(axis=1) & right.any(axis=1), found, np.nan)


def phrase_metric(table: pl.DataFrame) -> str:
    """Sets labelled yes or no get average precision, and graded ones Spearman's correlation."""
    return "average_precision" if table["label"].is_in([0.0, 1.0]).all() else "spearman"


def score_phrase_sets(
    tables: Sequence[pl.DataFrame], encode: Callable[[list[str]], Array], method: str, saw: str
) -> pl.DataFrame:
    scores = (cosines(*(encode(table[side].to_list()) for side in ("left", "right"))) for table in tables)
    return pl.concat(
        predictions(table, found, method, phrase_metric(table), saw)
        for table, found in zip(tables, scores, strict=True)
    )


def read_predictions(paths: Sequence[Path]) -> pl.DataFrame:
    """With a column `run`, named by the folder that holds each file's `predictions` folder."""
    runs = (
        next(folder.parent.name for folder in path.parents if folder.name == "predictions") for path in paths
    )
    return pl.concat(
        read_frame(path).with_columns(run=pl.lit(run)) for path, run in zip(paths, runs, strict=True)
    )
