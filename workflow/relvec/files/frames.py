"""Data frames on disk."""

from collections.abc import Collection
from pathlib import Path

import polars as pl

from relvec.files.writing import write_table


def read_frame(path: Path, columns: Collection[str] | None = None) -> pl.DataFrame:
    frame = scan_frame(path)
    return (frame.select(columns) if columns else frame).collect()


def scan_frame(path: Path) -> pl.LazyFrame:
    """Polars would take brackets and stars in a user's folder name for a glob."""
    return pl.scan_parquet(path, glob=False, hive_partitioning=False)


def write_tsv(frame: pl.DataFrame, path: Path) -> None:
    write_table(path, frame.columns, frame.iter_rows())
