"""Figures of the methods for phrases."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from matplotlib.figure import Figure

from relvec.arrays import Array
from relvec.composition.training import Composer
from relvec.evaluation.claims import identity_cosines
from relvec.evaluation.metrics import average_precision
from relvec.phrases.lexicon import Lexicon
from relvec.report.style import LABELS, panels

_PAPERS_WORDS = ("have", "bring", "inhibit", "not")
_MOST_PANELS = 3


def precision_recall(scored: pl.DataFrame, datasets: Sequence[str]) -> Figure:
    scored = scored.filter(metric="average_precision").drop_nulls("score")
    shown = [name for name in datasets if name in scored["dataset"]][:_MOST_PANELS]
    figure, axes = panels(1, max(len(shown), 1), 4.2, 4.4, sharey=True)
    for panel, dataset in zip(axes[0], shown, strict=False):
        items = scored.filter(dataset=dataset)
        for (method,), own in items.group_by("method", maintain_order=True):
            scores, labels = (own[column].to_numpy() for column in ("score", "label"))
            precision, recall = precision_at_each_score(scores, labels)
            area = average_precision(scores, labels, np.ones((1, len(own))))
            panel.plot(
                recall,
                precision,
                lw=1.3,
                label=f"{LABELS.get(method, method)}, {area[0]:.3f}",
            )
        panel.axhline(items["label"].mean(), color="grey", ls=":", lw=1, label="chance")
        panel.set(title=f"{dataset} ({len(own):,} pairs)", xlabel="recall", xlim=(0, 1), ylim=(0, 1.01))
        panel.legend(loc="lower left", title="method, average precision", fontsize=8, alignment="left")
    axes[0, 0].set_ylabel("precision")
    return figure


def precision_at_each_score(scores: Array, labels: Array) -> tuple[Array, Array]:
    """Precision and recall. Tied pairs enter together, or the order of the file would shape the curve."""
    places = np.unique(-scores, return_inverse=True)[1]
    hits, seen = np.bincount(places, labels).cumsum(), np.bincount(places).cumsum()
    return hits / seen, hits / max(hits[-1], 1)


def matrices(composers: Sequence[Composer], lexicon: Lexicon) -> Figure:
    learned = [
        composer for composer in composers if composer.weights.ndim == 3 and min(composer.weights.shape) > 1
    ]
    learned = [composer for composer in learned if composer.method != "identity"] or learned
    figure, axes = panels(max(len(learned), 1), len(_PAPERS_WORDS), 2.5, 2.5)
    for panel in axes.flat:
        panel.set(xticks=[], yticks=[], frame_on=False)
    if not learned:
        figure.suptitle("No method in composition.methods has matrices")
    for row, composer in zip(axes, learned, strict=False):
        closeness = identity_cosines(composer, lexicon)
        shown = _words_to_show(closeness)
        chosen = composer.weights[[list(closeness).index(word) for word in shown]]
        limit = np.quantile(np.abs(chosen), 0.995)
        for panel, word, matrix in zip(row, shown, chosen, strict=False):
            image = panel.imshow(matrix.T, cmap="RdBu_r", vmin=-limit, vmax=limit, interpolation="none")
            panel.set_title(f"{word} ({closeness[word]:.2f})")
        row[0].set_ylabel(LABELS.get(composer.method, composer.method))
        figure.colorbar(image, ax=row, shrink=0.8)
    return figure


def _words_to_show(closeness: Mapping[str, float]) -> list[str]:
    """The paper's four where they have a matrix, and in their place the nearest to and farthest from the identity."""
    others = sorted((word for word in closeness if word not in _PAPERS_WORDS), key=closeness.__getitem__)
    return [
        word if word in closeness else others.pop(-1 if place < len(_PAPERS_WORDS) / 2 else 0)
        for place, word in enumerate(_PAPERS_WORDS)
        if word in closeness or others
    ]
