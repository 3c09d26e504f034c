"""Sets of word vectors, and their files."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from relvec.arrays import Array, blockwise, take_or, unit_rows


@dataclass(frozen=True)
class WordVectors:
    """Frequent words first."""

    words: list[str]
    vectors: Array

    def save(self, folder: Path, **more: Array) -> None:
        folder.mkdir()
        (folder / "words.json").write_text(json.dumps(self.words))
        for name, array in {"vectors": self.vectors, **more}.items():
            np.save(folder / f"{name}.npy", array)

    @classmethod
    def load(cls, folder: Path) -> "WordVectors":
        return cls(json.loads((folder / "words.json").read_text()), np.load(folder / "vectors.npy"))

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.words)}

    def rows(self, words: Iterable[str]) -> Array:
        """-1 for a word that has no vector."""
        return np.array([self._rows.get(word, -1) for word in words], np.int64)

    def of(self, words: Sequence[str]) -> Array:
        """Zeros for a word that has no vector."""
        return blockwise(lambda rows: take_or(self.vectors, rows, 0), self.rows(words))

    def standardised(self) -> "WordVectors":
        """Centred and of unit length."""
        centre = unit_rows(self.vectors).mean(axis=0)
        return WordVectors(
            self.words, blockwise(lambda rows: unit_rows(unit_rows(rows) - centre), self.vectors)
        )
