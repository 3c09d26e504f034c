"""Clustering judged on labelled pairs: a pair should be merged if its phrases mean the same."""

from collections.abc import Callable

import numpy as np
import polars as pl
from sklearn.cluster import AgglomerativeClustering

from relvec.arrays import Array
from relvec.evaluation.predictions import predictions
from relvec.model.clustering import cluster_phrases
from relvec.model.comparison import Comparer

_MOST_PHRASES = 12_000  # the baseline needs the matrix of all pairs


def score_merges(
    items: pl.DataFrame, comparer: Comparer, encode: Callable[[list[str]], Array] | None, saw: str
) -> pl.DataFrame:
    """The baseline is average linkage on a sentence encoder, cut at as many groups as relvec makes."""
    items = items.head(_MOST_PHRASES).with_columns(dataset=pl.col("dataset") + "_merges")
    texts = [*items["left"], *items["right"]]
    facts = [
        str((row.cluster, *row[3:])) for row in cluster_phrases(comparer, texts, None, [], [], None).rows
    ]
    groups = {("cluster", saw): np.array(facts)}
    if encode:
        distinct, places = np.unique(texts, return_inverse=True)
        linkage = AgglomerativeClustering(len(set(facts)), metric="cosine", linkage="average")
        groups["sentence_encoder", "its own training data"] = linkage.fit_predict(encode(distinct.tolist()))[
            places
        ]
    return pl.concat(
        predictions(items, np.equal(*np.split(found, 2)).astype(float), method, metric, seen)
        for (method, seen), found in groups.items()
        for metric in ("precision", "recall")
    )
