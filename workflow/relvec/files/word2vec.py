"""Vectors written in word2vec's formats."""

from collections.abc import Sequence
from typing import IO

import polars as pl

from relvec.arrays import Array

_BATCH = 10_000


def write_word2vec(stream: IO[bytes], names: Sequence[str], vectors: Array, binary: bool = False) -> None:
    """A phrase's spaces become underscores."""
    stream.write(b"%d %d\n" % vectors.shape)
    for start in range(0, len(names), _BATCH):
        keys = [name.replace(" ", "_") for name in names[start : start + _BATCH]]
        rows = vectors[start : start + _BATCH].astype("<f4")
        if binary:
            stream.writelines(
                b"%s %s\n" % (key.encode(), row.tobytes()) for key, row in zip(keys, rows, strict=True)
            )
        else:
            table = pl.DataFrame(rows, orient="row").insert_column(0, pl.Series("key", keys))
            stream.write(
                table.write_csv(
                    include_header=False, separator=" ", quote_style="never", float_precision=5
                ).encode()
            )
