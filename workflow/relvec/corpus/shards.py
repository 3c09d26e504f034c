"""A shard: a stretch of corpus as integers, with the table of its own (surface, tag, lemma) types."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl

from relvec.arrays import Array
from relvec.files.frames import read_frame

BOUNDARY = 0  # the type that stands between sentences


@dataclass(frozen=True)
class Shard:
    tokens: Array
    types: pl.DataFrame  # surface, tag, lemma

    def save(self, folder: Path) -> None:
        folder.mkdir()
        np.save(folder / "tokens.npy", self.tokens)
        self.types.write_parquet(folder / "types.parquet", compression="lz4", statistics=False)

    @classmethod
    def load(cls, folder: Path) -> "Shard":
        return cls(open_tokens(folder), read_frame(folder / "types.parquet"))


def open_tokens(folder: Path) -> Array:
    """Memory-mapped. Pages that were read count as the process's memory until the array is dropped."""
    return np.asarray(np.load(folder / "tokens.npy", mmap_mode="r"))
