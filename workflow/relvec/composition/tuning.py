"""Moving word vectors so that each of a pair of texts picks out the other from a batch."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from relvec.arrays import Array, row_dots
from relvec.compiled.jit import kernel
from relvec.progress import progress

_BATCH, _RATE, _TEMPERATURE = 512, 0.6, 0.1


@dataclass(frozen=True)
class Lessons:
    """Texts as the rows of a sparse matrix of word weights, and pairs of them with the chance of each."""

    weights: Array
    words: Array
    offsets: Array
    pairs: Array
    chances: Array


def contrast_gradients(left: Array, right: Array) -> tuple[Array, Array]:
    """Of the summed cross-entropy of finding each row's partner by cosine, in both directions."""
    lengths = [np.linalg.norm(side, axis=1, keepdims=True) + np.float32(1e-2) for side in (left, right)]
    left, right = left / lengths[0], right / lengths[1]
    odds = np.exp(left @ (right.T / _TEMPERATURE))
    errors = odds * (1 / odds.sum(axis=1, keepdims=True) + 1 / odds.sum(axis=0))
    errors[np.diag_indices(len(left))] -= 2
    by_left, by_right = (
        (pull - side * row_dots(pull, side)[:, None]) / (length * _TEMPERATURE)
        for side, pull, length in zip((left, right), (errors @ right, errors.T @ left), lengths, strict=True)
    )
    return by_left, by_right


def tune(vectors: Array, lessons: Lessons, steps: int, seed: int) -> Array:
    vectors, squares, pairs = vectors.astype(np.float32), np.ones(len(vectors), np.float32), lessons.pairs
    bags = sparse.csr_array(
        (lessons.weights, lessons.words, lessons.offsets), (len(lessons.offsets) - 1, len(vectors))
    )
    draws = np.random.default_rng(seed).choice(
        len(pairs), (steps, _BATCH), p=lessons.chances / lessons.chances.sum()
    )
    with progress("tuning on WordNet", steps, "steps") as bar:
        for drawn in draws:
            batch = bags[pairs[drawn].T.ravel()]
            gradients = np.concatenate(contrast_gradients(*np.split(batch @ vectors, 2)))
            _descend(vectors, squares, batch.indptr, batch.indices, batch.data, gradients, np.float32(_RATE))
            bar.update()
    return vectors


@kernel
def _descend(
    vectors: Array, squares: Array, offsets: Array, words: Array, weights: Array, gradients: Array, rate: Any
) -> None:
    """AdaGrad, with one step size for each word."""
    for text in range(len(gradients)):
        gradient, square = gradients[text], np.float32(0)
        for axis in range(len(gradient)):
            square += gradient[axis] * gradient[axis]
        for entry in range(offsets[text], offsets[text + 1]):
            word, weight = words[entry], weights[entry]
            squares[word] += weight * weight * square
            vector, step = vectors[word], rate * weight / np.sqrt(squares[word])
            for axis in range(len(gradient)):
                vector[axis] -= step * gradient[axis]
