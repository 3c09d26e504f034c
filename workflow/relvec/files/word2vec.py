"""Vectors written in word2vec's text format."""

from collections.abc import Sequence
from typing import IO

from relvec.arrays import Array


def write_word2vec(stream: IO[str], names: Sequence[str], vectors: Array) -> None:
    """A phrase's spaces become underscores."""
    stream.write(f"{len(names)} {vectors.shape[1]}\n")
    numbers = " %.6g" * vectors.shape[1] + "\n"
    for name, vector in zip(names, vectors, strict=True):
        stream.write(name.replace(" ", "_") + numbers % tuple(vector.tolist()))
