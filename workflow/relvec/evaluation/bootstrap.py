"""Bootstrap intervals of scores, and of the differences between methods."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
import polars as pl

from relvec.arrays import Array
from relvec.evaluation.metrics import METRICS

SAMPLES = 1000
METRIC_COLUMNS = ["dataset", "method", "metric", "value", "ci_low", "ci_high", "n", "n_missing", "saw"]


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: Array) -> "Estimate":
        """The first sample is the data itself."""
        if np.isnan(samples[0]):
            return cls(np.nan, np.nan, np.nan)
        return cls(float(samples[0]), *np.nanquantile(samples[1:], [0.025, 0.975]).tolist())

    def __str__(self) -> str:
        return f"{self.value:.3f} [{self.low:.3f}, {self.high:.3f}]"


@lru_cache(2)
def _draws(groups: int) -> Array:
    picks = np.random.default_rng(0).integers(groups, size=(SAMPLES, groups))
    return np.array([np.ones(groups), *(np.bincount(row, minlength=groups) for row in picks)], np.float32)


def samples(items: pl.DataFrame, scored: pl.Series | None = None) -> Array:
    """One method's score on the data and on each resample. The same items always get the same resamples."""
    groups = items["group"].rank("dense").to_numpy().astype(int) - 1
    kept = (items["score"].is_not_null() if scored is None else scored).to_numpy()
    if not kept.any():
        return np.full(SAMPLES + 1, np.nan)
    scores, labels = (items[column].to_numpy()[kept] for column in ("score", "label"))
    with np.errstate(invalid="ignore"):
        return METRICS[items["metric"][0]](scores, labels, _draws(groups.max() + 1)[:, groups[kept]])


def seed_samples(runs: list[pl.DataFrame], rivals: list[pl.DataFrame] | None = None) -> Array:
    """The mean over runs, with runs resampled as well as items. With rivals, the paired difference from them."""
    if rivals is None:
        by_run = np.array([samples(run) for run in runs])
    else:
        pairs = [(run, rivals[number % len(rivals)]) for number, run in enumerate(runs)]
        shared = [run["score"].is_not_null() & rival["score"].is_not_null() for run, rival in pairs]
        by_run = np.array(
            [
                samples(run, kept) - samples(rival, kept)
                for (run, rival), kept in zip(pairs, shared, strict=True)
            ]
        )
    picks = np.random.default_rng(1).integers(len(runs), size=by_run.shape)
    picks[:, 0] = np.arange(len(runs))
    return np.take_along_axis(by_run, picks, axis=0).mean(axis=0)


def runs_of(items: pl.DataFrame) -> list[pl.DataFrame]:
    return items.partition_by("run")


def metrics_table(predictions: pl.DataFrame) -> pl.DataFrame:
    rows = []
    in_order = predictions.sort("dataset", maintain_order=True)
    for key, items in in_order.group_by("dataset", "method", "metric", maintain_order=True):
        runs = runs_of(items)
        missing = runs[0]["score"].null_count()
        rows.append(
            (*key, *Estimate.of(seed_samples(runs)), len(runs[0]) - missing, missing, items["saw"][0])
        )
    return pl.DataFrame(rows, METRIC_COLUMNS, orient="row")


def paired_tests(predictions: pl.DataFrame) -> pl.DataFrame:
    """Every two methods on each set, on the items that all scored. p is two-sided, and not corrected."""
    rows = []
    for key, items in predictions.sort("dataset", maintain_order=True).group_by(
        "dataset", "metric", maintain_order=True
    ):
        shared = items.with_columns(item=pl.int_range(pl.len()).over("method", "run"))
        shared = shared.with_columns(
            score=pl.when(pl.col("score").is_not_null().all().over("item")).then("score")
        )
        found = {
            method: seed_samples(runs_of(own))
            for (method,), own in shared.group_by("method", maintain_order=True)
        }
        for (method, ours), (rival, theirs) in combinations(found.items(), 2):
            gaps = ours - theirs
            rarer = min((gaps[1:] <= 0).sum(), (gaps[1:] >= 0).sum())
            rows.append((*key, method, rival, *Estimate.of(gaps), min(1, 2 * (rarer + 1) / (SAMPLES + 1))))
    return pl.DataFrame(
        rows, ["dataset", "metric", "method", "rival", "difference", "ci_low", "ci_high", "p"], orient="row"
    )
