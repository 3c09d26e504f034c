"""Planes trained on pairs that share words. Each word has one label for each plane, whatever pair it is in."""

import numpy as np

from relvec.antonyms.adam import Adam
from relvec.antonyms.graph import SignedGraph
from relvec.antonyms.planes import Planes
from relvec.arrays import Array
from relvec.compiled.jit import kernel

_ROUNDS, _STEPS, _RATE = 6, 25, 0.2
_BROKEN_PAIR_COST = 3.0
_BALANCE = 0.3  # how far a plane's smaller side is weighted up, so that it is not given away


def train_consistent_planes(
    vectors: Array, pairs: Array, start: Planes, weight_decay: float
) -> tuple[Planes, Array]:
    """The planes, and the labels of the words in `pairs` in order of id. Labelling and fitting alternate."""
    words, ends = np.unique(pairs[:, :2], return_inverse=True)
    graph, vectors = (
        SignedGraph.of(np.column_stack([ends, pairs[:, 2]]), len(words)),
        vectors[words].astype(np.float32),
    )
    # However many synonym pairs there are, together they weigh as much as the antonym pairs.
    antonyms = max((graph.signs < 0).mean(), 1e-6)
    costs = _BROKEN_PAIR_COST * np.where(graph.signs < 0, 1, antonyms / max(1 - antonyms, 1e-6))
    mass = np.add.reduceat(np.append(costs, 0), graph.offsets[:-1]) ** 0.5
    mass = (mass / mass.sum()).astype(np.float32)[:, None]
    planes = Planes(start.normals.astype(np.float32), start.thresholds.astype(np.float32))
    labels = np.where(planes.heights(vectors) > 0, 1, -1).astype(np.int8)
    for _ in range(_ROUNDS):
        _relabel(labels, planes.heights(vectors), graph.offsets, graph.neighbours, graph.signs, costs)
        upper = (mass * (labels > 0)).sum(axis=0).clip(1e-4, 1 - 1e-4)
        pulls = mass * labels * (2 * np.where(labels > 0, upper, 1 - upper)) ** -_BALANCE
        optimiser = Adam([planes.normals, planes.thresholds], _RATE, _STEPS)
        for _ in range(_STEPS):
            slopes = -pulls * (labels * planes.heights(vectors) < 1)
            optimiser.descend([slopes.T @ vectors + weight_decay * planes.normals, -slopes.sum(axis=0)])
    return planes, labels


@kernel
def _relabel(
    labels: Array, heights: Array, offsets: Array, neighbours: Array, signs: Array, costs: Array
) -> None:
    """Flip single labels while that lowers the hinge loss plus the cost of the broken pairs.

    A pair is broken if it is of synonyms and a plane separates it, or of antonyms and none does. Breaking one
    has a price and is not forbidden, so a cycle that no labelling satisfies loses only its cheapest pair.
    """
    changed = True
    while changed:
        changed = False
        for word in range(len(labels)):
            for plane in range(labels.shape[1]):
                margin = labels[word, plane] * heights[word, plane]
                gain = max(0, 1 - margin) - max(0, 1 + margin)
                for edge in range(offsets[word], offsets[word + 1]):
                    other = labels[neighbours[edge]]
                    apart = 1 if labels[word, plane] != other[plane] else -1
                    separations = 0
                    for each in range(len(other)):
                        separations += each != plane and labels[word, each] != other[each]
                    if signs[edge] > 0 or separations == 0:
                        gain += costs[edge] * apart * signs[edge]
                if gain > 1e-6:
                    labels[word, plane] *= -1
                    changed = True
