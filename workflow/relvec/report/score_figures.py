"""Figures drawn from tables of scores."""

from collections.abc import Sequence

import pandas as pd
import polars as pl
from matplotlib.figure import Figure

from relvec.report.style import COLOURS, LABELS, panels

_MOST_PANELS, _CALIBRATION_BINS = 3, 8


def phrase_scores(metrics: pd.DataFrame, datasets: Sequence[str]) -> Figure:
    shown = [name for name in datasets if name in set(metrics.dataset)][:_MOST_PANELS]
    methods = list(metrics[metrics.dataset.isin(shown)].method.unique())
    figure, axes = panels(1, len(shown), 2.7 + 2.4 / len(shown), 0.9 + 0.26 * len(methods), sharey=True)
    for panel, dataset in zip(axes[0], shown, strict=True):
        rows = metrics[metrics.dataset == dataset]
        places = list(map(methods.index, rows.method))
        colours = [
            COLOURS[1] if method in LABELS else COLOURS[-1] if method == "sentence_encoder" else COLOURS[0]
            for method in rows.method
        ]
        panel.hlines(places, rows.ci_low, rows.ci_high, color=colours)
        panel.scatter(rows.value, places, color=colours, s=18)
        panel.set(title=dataset, xlabel=rows.metric.iloc[0].replace("_", " "))
        panel.grid(axis="x", lw=0.3)
    axes[0, 0].set_yticks(range(len(methods)), [LABELS.get(method, method) for method in methods])
    axes[0, 0].invert_yaxis()
    return figure


def corpus_size_curves(metrics: pd.DataFrame, datasets: Sequence[str]) -> Figure:
    shown = [name for name in datasets if name in set(metrics.dataset)][:_MOST_PANELS]
    figure, axes = panels(1, len(shown), 3.4 + 2.6 / len(shown), 3.4)
    for panel, dataset in zip(axes[0], shown, strict=True):
        for method, rows in metrics[metrics.dataset == dataset].groupby("method", sort=False):
            panel.plot(
                rows.tokens / 1e6, rows.value, marker="o", markersize=3, label=LABELS.get(method, method)
            )
            panel.fill_between(rows.tokens / 1e6, rows.ci_low, rows.ci_high, alpha=0.07, lw=0)
        panel.set(
            title=dataset, xlabel="million tokens", ylabel=rows.metric.iloc[0].replace("_", " "), xscale="log"
        )
        panel.set_xticks(rows.tokens / 1e6, [f"{tokens / 1e6:.3g}" for tokens in rows.tokens])
        panel.minorticks_off()
    figure.legend(*axes[0, 0].get_legend_handles_labels(), loc="outside right center", fontsize=8)
    return figure


def calibration(scored: pl.DataFrame) -> Figure:
    items = scored.filter(
        ~pl.col("dataset").str.contains("_(dev|unleaked)$"), method="classifier", metric="brier"
    ).drop_nulls("score")
    figure, ((panel,),) = panels(1, 1, 6.4, 3.6)
    panel.plot([0, 1], [0, 1], color="grey", ls=":", lw=1, label="perfect")
    for (dataset,), own in items.group_by("dataset", maintain_order=True):
        bins = own.group_by(
            (pl.col("score") * _CALIBRATION_BINS).floor().clip(0, _CALIBRATION_BINS - 1).alias("bin")
        )
        points = bins.agg(pl.col("score", "label").mean(), pl.len()).filter(pl.col("len") >= 10).sort("score")
        panel.plot(points["score"], points["label"], marker="o", markersize=3, lw=1, label=dataset)
    panel.set(
        xlabel="the classifier's probability of antonyms", ylabel="share that are antonyms", aspect="equal"
    )
    figure.legend(loc="outside right center", fontsize=8)
    return figure
