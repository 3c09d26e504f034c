"""All twelve sets of the paper's planes, against the same alternation on LinearSVC."""

import numpy as np
from relvec.antonyms.inputs import pair_ids
from relvec.antonyms.paper import all_plane_sets, spectral_start, train_planes
from relvec.antonyms.planes import Planes
from relvec.arrays import Array
from relvec.datasets.antonym_lexicons import paper_recipe
from relvec.embeddings.vectors import WordVectors
from relvec.files.frames import read_frame
from sklearn.svm import LinearSVC
from threadpoolctl import threadpool_limits

from benchmarks.harness import Bench, Rows, race, seconds

_MOST_ROUNDS = 30


def run(bench: Bench) -> Rows:
    settings, sets = bench.settings, all_plane_sets(6)
    given = WordVectors.load(
        bench.run / f"runs/main/skipgram/main-{settings.antonyms.dimensions}"
    ).standardised()
    lexicons = [
        read_frame(bench.run / f"datasets/lexicons/{name}.parquet")
        for name in (settings.planes.antonyms, "wordnet")
    ]
    pairs = pair_ids(paper_recipe(lexicons[0], lexicons[1], set(given.words), 1), given.rows)[0]
    antonyms, synonyms = (given.vectors[pairs[pairs[:, 2] == label, :2]] for label in (1, 0))
    with threadpool_limits(1):
        ours = seconds(lambda: train_planes(antonyms, synonyms, sets, settings.planes.weight_decay), 3)
        peer = seconds(lambda: [_alternate(antonyms, synonyms, *plane_set) for plane_set in sets])
    yield race("planes", f"{len(pairs):,} pairs, 12 sets", ours, peer, "scikit-learn LinearSVC", "s")


def _alternate(antonyms: Array, synonyms: Array, size: int, with_synonyms: bool) -> Planes:
    """Label, fit an SVM for each plane, and repeat until no label changes."""
    planes, last = Planes(spectral_start(antonyms, synonyms, size), np.zeros(size)), np.zeros(0)
    synonyms = synonyms if with_synonyms else synonyms[:0]
    for _ in range(_MOST_ROUNDS):
        heights = planes.heights(antonyms)
        best = ((1 - heights.max(axis=1)).clip(0) + (1 + heights.min(axis=1)).clip(0)).argmin(axis=1)
        first_above, together_above = (
            heights[np.arange(len(best)), 0, best] > heights[np.arange(len(best)), 1, best],
            planes.heights(synonyms).sum(axis=1) > 0,
        )
        if np.array_equal(labels := np.concatenate([best, first_above, together_above.ravel()]), last):
            break
        last = labels
        for plane in np.unique(best):
            words = np.concatenate([antonyms[best == plane], synonyms]).reshape(-1, antonyms.shape[2])
            sides = np.concatenate(
                [
                    np.column_stack([first_above, ~first_above])[best == plane].ravel(),
                    together_above[:, plane].repeat(2),
                ]
            )
            fitted = LinearSVC().fit(words, sides)
            planes.normals[plane], planes.thresholds[plane] = fitted.coef_[0], -fitted.intercept_[0]
    return planes
