"""What each of the classifier's soft planes stands for: its extreme words, and the antonyms that it decides."""

import numpy as np
import polars as pl

from relvec.antonyms.classifier import PairClassifier
from relvec.arrays import Array

_COMMON_WORDS, _EXTREMES, _PAIRS = 15_000, 10, 8


def extreme_words(classifier: PairClassifier) -> pl.DataFrame:
    heights = np.hsplit(classifier.planes[:_COMMON_WORDS].astype(np.float32), 2)[0]
    order, words = np.argsort(heights, axis=0).T, _spellings(classifier)
    rows = [
        (plane, " ".join(words[ids[::-1][:_EXTREMES]]), " ".join(words[ids[:_EXTREMES]]))
        for plane, ids in enumerate(order, 1)
    ]
    return pl.DataFrame(rows, ["plane", "highest", "lowest"], orient="row")


def decided_pairs(classifier: PairClassifier) -> pl.DataFrame:
    """For each plane, the listed antonyms that it votes for most, with no word twice."""
    graph, words = classifier.graph, _spellings(classifier)
    left = np.repeat(np.arange(len(graph.offsets) - 1), np.diff(graph.offsets))
    kept = (graph.signs < 0) & (left < graph.neighbours) & (graph.neighbours < _COMMON_WORDS)
    left, right = left[kept], graph.neighbours[kept]
    votes = classifier.votes(left, right)
    best, rows = votes.argmax(axis=1), []
    strengths = votes.max(axis=1) * classifier.words.cosines(left, right).clip(0)
    for plane in range(votes.shape[1]):
        members, used = np.flatnonzero(best == plane), set[int]()
        for pair in members[np.argsort(-strengths[members])]:
            ends = sorted((left[pair], right[pair]), key=lambda word: -classifier.planes[word, plane])
            if used.isdisjoint(ends) and len(used) < 2 * _PAIRS:
                used.update(ends)
                rows.append((plane + 1, len(members), *words[ends], *classifier.planes[ends, plane].tolist()))
    return pl.DataFrame(
        rows, ["plane", "decides", "above", "below", "height_above", "height_below"], orient="row"
    )


def _spellings(classifier: PairClassifier) -> Array:
    return np.array([word.decode() for word in classifier.words.spellings[:_COMMON_WORDS]], object)
