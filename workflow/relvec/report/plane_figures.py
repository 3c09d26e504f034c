"""Figures of planes and of the pair classifier."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from relvec.report.style import COLOURS, NO_DATE, panels

_PANELS_PER_PAGE, _COLUMNS, _PAIRS = 12, 3, 8


def confusion_matrices(scored: pl.DataFrame, vector_sets: Sequence[str], most: int) -> Figure:
    figure, axes = panels(2, len(vector_sets), 3.2, 2.7)
    for column, vectors in zip(axes.T, vector_sets, strict=True):
        for panel, size in zip(column, (1, most), strict=True):
            items = scored.filter(method=f"{vectors}_planes_{size}").drop_nulls("score")
            cells = 2 * (items["label"] == 0).to_numpy() + (items["score"] <= 0).to_numpy()
            counts = np.bincount(cells, minlength=4).reshape(2, 2)
            shares = counts / counts.sum(axis=1, keepdims=True).clip(1)
            panel.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
            for (row, place), count in np.ndenumerate(counts):
                colour = "white" if shares[row, place] > 0.6 else "black"
                panel.text(
                    place, row, f"{count:,}\n{shares[row, place]:.0%}", ha="center", va="center", color=colour
                )
            panel.set_xticks([0, 1], ["called antonyms", "called synonyms"])
            panel.set_yticks([0, 1], ["antonyms", "synonyms"], rotation=90, va="center")
            panel.set_title(
                f"{vectors}, {size} plane{'s' * (size > 1)}: accuracy {np.trace(counts) / max(counts.sum(), 1):.3f}"
            )
    figure.suptitle(scored["dataset"][0])
    return figure


def accuracy_by_planes(metrics: pd.DataFrame, vector_sets: Sequence[str], most: int) -> Figure:
    figure, axes = panels(1, len(vector_sets), 3.4, 3.2, sharey=True)
    scores, sizes = metrics[metrics.metric == "accuracy"].set_index("method"), range(1, most + 1)
    for panel, vectors in zip(axes[0], vector_sets, strict=True):
        for suffix, label, marker in (
            ("", "antonyms and synonyms", "o"),
            ("_antonyms_only", "antonyms alone", "s"),
        ):
            rows = scores.loc[[f"{vectors}_planes_{size}{suffix}" for size in sizes]]
            panel.plot(sizes, rows.value, marker=marker, markersize=4, label=label)
            panel.fill_between(sizes, rows.ci_low, rows.ci_high, alpha=0.15, lw=0)
        panel.axhline(0.5, color="grey", ls=":", lw=1, label="chance")
        panel.set(title=f"{vectors} vectors", xlabel="planes", xticks=sizes)
    axes[0, 0].set_ylabel(f"accuracy on {metrics.dataset.iloc[0]}")
    axes[0, 0].legend(fontsize=8)
    return figure


def pairs_across(pairs: pl.DataFrame, planes: Sequence[int]) -> Figure:
    """A panel for each plane, with a line from one word's height to its antonym's."""
    figure = Figure((3.6 * _COLUMNS, 1.9 * max(1, -(-len(planes) // _COLUMNS))))
    grid = {"left": 0.01, "right": 0.99, "bottom": 0.02, "top": 0.93, "hspace": 0.25, "wspace": 0.05}
    axes = figure.subplots(max(1, -(-len(planes) // _COLUMNS)), _COLUMNS, squeeze=False, gridspec_kw=grid)
    for panel in axes.flat:
        panel.set_axis_off()
    for panel, plane in zip(axes.flat, planes, strict=False):
        own = pairs.filter(plane=plane).head(_PAIRS)
        low, high, rows = own["height_below"].to_numpy(), own["height_above"].to_numpy(), np.arange(len(own))
        reach = np.abs([*low, *high, 1]).max()
        panel.hlines(rows, low, high, color="lightgrey", lw=1)
        panel.axvline(0, color="black", lw=1)
        for heights, words, side, colour in (
            (low, own["below"], -1, COLOURS[1]),
            (high, own["above"], 1, COLOURS[0]),
        ):
            panel.plot(heights, rows, "o", color=colour, markersize=3)
            for row, (height, word) in enumerate(zip(heights, words, strict=True)):
                panel.text(
                    height + side * 0.07 * reach,
                    row,
                    word,
                    ha="left" if side > 0 else "right",
                    va="center",
                    fontsize=8,
                )
        panel.set(xlim=(-2.1 * reach, 2.1 * reach), ylim=(_PAIRS - 0.5, -0.5))
        panel.set_title(f"plane {plane}", y=1)
    return figure


def save_all_planes(pairs: pl.DataFrame, png: Path, pdf: Path) -> None:
    """The planes that decide most pairs as a picture, and all of them as pages."""
    busiest = (
        pairs.sort("decides", descending=True, maintain_order=True)["plane"]
        .unique(maintain_order=True)
        .to_list()
    )
    pairs_across(pairs, busiest[:_PANELS_PER_PAGE]).savefig(png, dpi=150)
    with PdfPages(pdf, metadata=NO_DATE) as pages:
        for start in range(0, len(busiest), _PANELS_PER_PAGE):
            pages.savefig(pairs_across(pairs, sorted(busiest)[start : start + _PANELS_PER_PAGE]))
