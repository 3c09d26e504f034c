"""Word vectors whose sums come close to a sentence encoder's vectors of the same phrases."""

import numpy as np
from scipy import sparse

from relvec.arrays import Array, unit_rows

_ROUNDS, _STEPS, _PULL = 2, 5, 1.0
MOST_PHRASES = 100_000


def distil(bags: sparse.csr_array, phrase_vectors: Array, word_vectors: Array) -> Array:
    """Ridge regression that pulls each word towards the encoder's vector of the word alone."""
    centre, transposed = phrase_vectors.mean(axis=0), bags.T.tocsr()
    used = np.flatnonzero(np.diff(transposed.indptr))
    bags, transposed = transposed[used].T.tocsr(), transposed[used]
    directions, result = unit_rows(phrase_vectors - centre), unit_rows(word_vectors - centre)
    start = vectors = result[used]
    scale = 1 / (transposed.power(2).sum(axis=1)[:, None] + _PULL)
    for _ in range(_ROUNDS):
        sums = bags @ vectors
        # Only a sum's direction matters, so its target keeps its present length.
        targets = directions * np.linalg.norm(sums, axis=1, keepdims=True)
        residual = transposed @ (targets - sums) + _PULL * (start - vectors)
        search = scale * residual
        size = np.einsum("ij,ij->j", residual, search)
        for _ in range(_STEPS):  # conjugate gradients, for all columns at once
            image = transposed @ (bags @ search) + _PULL * search
            step = size / (np.einsum("ij,ij->j", search, image) + 1e-12)
            vectors, residual = vectors + step * search, residual - step * image
            size, last_size = (
                np.einsum("ij,ij,ij->j", residual, residual, np.broadcast_to(scale, residual.shape)),
                size,
            )
            search = scale * residual + size / (last_size + 1e-12) * search
    result[used] = vectors
    return result
