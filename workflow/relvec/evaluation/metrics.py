"""Metrics of weighted items. Each takes a row of weights for every bootstrap sample, and scores all at once."""

from collections.abc import Callable

import numpy as np

from relvec.arrays import Array


def _by_value(values: Array, *weights: Array) -> tuple[Array, list[Array]]:
    """Each item's place among the distinct values, and the weight at each of those, from the lowest up."""
    order = np.argsort(values, kind="stable")
    _, starts, places = np.unique(values[order], return_index=True, return_inverse=True)
    return places[np.argsort(order)], [np.add.reduceat(rows[:, order], starts, axis=1) for rows in weights]


def _ranks(values: Array, weights: Array) -> Array:
    places, (mass,) = _by_value(values, weights)
    return (mass.cumsum(axis=1) - mass / 2)[:, places]


def _ratio(above: Array, below: Array) -> Array:
    return above / np.where(below > 0, below, np.nan)


def average_precision(scores: Array, labels: Array, weights: Array) -> Array:
    _, (hits, mass) = _by_value(-scores, weights * labels.astype(weights.dtype), weights)
    precision = hits.cumsum(axis=1) / np.maximum(mass.cumsum(axis=1), 1)
    return _ratio((precision * hits).sum(axis=1), hits.sum(axis=1))


def roc_auc(scores: Array, labels: Array, weights: Array) -> Array:
    _, (hits, misses) = _by_value(scores, weights * labels, weights * (1 - labels))
    beaten = misses.cumsum(axis=1) - misses / 2
    return _ratio((hits * beaten).sum(axis=1), hits.sum(axis=1) * misses.sum(axis=1))


def spearman(scores: Array, labels: Array, weights: Array) -> Array:
    x, y = (_ranks(values, weights) - weights.sum(axis=1, keepdims=True) / 2 for values in (scores, labels))
    xy, xx, yy = (np.einsum("ij,ij,ij->i", weights, *pair) for pair in ((x, y), (x, x), (y, y)))
    return _ratio(xy, np.sqrt(xx * yy.astype(float)))


def accuracy(scores: Array, labels: Array, weights: Array) -> Array:
    """Here and in the next three, a score above 0 says yes."""
    return weights @ ((scores > 0) == labels) / weights.sum(axis=1)


def f1(scores: Array, labels: Array, weights: Array) -> Array:
    return _ratio(2 * weights @ ((scores > 0) * labels), weights @ ((scores > 0) + labels))


def precision(scores: Array, labels: Array, weights: Array) -> Array:
    return _ratio(weights @ ((scores > 0) * labels), weights @ (scores > 0))


def recall(scores: Array, labels: Array, weights: Array) -> Array:
    return _ratio(weights @ ((scores > 0) * labels), weights @ labels)


def brier(scores: Array, labels: Array, weights: Array) -> Array:
    """The mean squared error of probabilities."""
    return weights @ np.square(scores - labels) / weights.sum(axis=1)


METRICS: dict[str, Callable[[Array, Array, Array], Array]] = {
    metric.__name__: metric
    for metric in (average_precision, roc_auc, spearman, accuracy, f1, precision, recall, brier)
}
