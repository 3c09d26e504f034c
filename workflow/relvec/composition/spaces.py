"""Making the table of a summing method from sets of word vectors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from relvec.arrays import Array, blockwise, principal_axes, unit_rows
from relvec.phrases.lexicon import Lexicon

_COMMON_FREQUENCY = 3e-3  # a word this frequent counts half
_MOST_SAMPLE_PHRASES = 30_000


@dataclass(frozen=True)
class Weighting:
    """Frequent words count less (Arora and others, 2017)."""

    lexicon: Lexicon
    weights: Array

    @classmethod
    def of(cls, lexicon: Lexicon, counts: Array) -> "Weighting":
        frequencies = np.pad(counts / counts.sum(), (0, len(lexicon.words) - len(counts)))
        return cls(lexicon, (_COMMON_FREQUENCY / (_COMMON_FREQUENCY + frequencies)).astype(np.float32))

    def bags(self, texts: Sequence[str]) -> sparse.csr_array:
        """The matrix whose product with word vectors gives the texts' sums."""
        phrases = self.lexicon.read(texts)
        rows, ids = np.tile(phrases.owners, 2), np.concatenate([phrases.words, phrases.lemmas])
        rows, ids = rows[ids >= 0], ids[ids >= 0]
        return sparse.csr_array((self.weights[ids] / 2, (rows, ids)), shape=(len(texts), len(self.weights)))

    def table(self, vectors: Array) -> Array:
        return blockwise(lambda *rows: np.multiply(*rows).astype(np.float16), vectors, self.weights[:, None])


class Shaper:
    """Reshapes spaces of word vectors so that the corpus's patterns are spread out in them."""

    def __init__(self, weighting: Weighting, patterns: Sequence[str]) -> None:
        self._sample = weighting.bags(patterns[:_MOST_SAMPLE_PHRASES])

    def whitened(self, vectors: Array, power: float) -> Array:
        """Partly: an axis is shrunk by this power of its energy. The usual pattern then has length 1."""
        axes, energy = principal_axes(unit_rows(self._sample @ vectors), vectors.shape[1])
        return self._scaled(vectors @ (axes / energy**power))

    def joined(self, spaces: Sequence[tuple[Array, float]], dimensions: int) -> Array:
        """The spaces side by side, each times its weight, cut down to the axes that patterns use most."""
        sums = np.hstack([weight * (self._sample @ vectors) for vectors, weight in spaces])
        axes = principal_axes(unit_rows(sums), dimensions)[0]
        sets, weights = zip(*spaces, strict=True)
        axes *= np.repeat(weights, [vectors.shape[1] for vectors in sets])[:, None]
        return self._scaled(blockwise(lambda *rows: np.hstack(rows) @ axes, *sets))

    def _scaled(self, vectors: Array) -> Array:
        lengths = np.linalg.norm(self._sample @ vectors, axis=1)
        vectors /= np.median(lengths[lengths > 0]) if lengths.any() else 1
        return vectors
