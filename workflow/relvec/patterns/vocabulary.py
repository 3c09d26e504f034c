"""The words of a corpus that are trained, with their counts and forms."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl

from relvec.arrays import Array
from relvec.config.automatic import resolve
from relvec.errors import RelvecError
from relvec.files.frames import read_frame, scan_frame
from relvec.files.writing import write_json
from relvec.patterns.counting import corpus_size, merge_readings, merge_words

log = logging.getLogger(__name__)
_FEWEST_WORDS = 20


@dataclass(frozen=True)
class Vocabulary:
    folder: Path

    @classmethod
    def merge(cls, types: Sequence[Path], min_count: int | str, folder: Path) -> "Vocabulary":
        tables = [scan_frame(path) for path in types]
        size = corpus_size(tables)
        threshold = resolve("min_count", min_count, size["words"])
        words = merge_words(tables, threshold)
        if len(words) < _FEWEST_WORDS:
            raise RelvecError(
                f"the corpus is too small: of its {size['tokens']:,} tokens, "
                f"only {len(words)} words are seen {threshold} times or more"
            )
        folder.mkdir()
        words.write_parquet(folder / "words.parquet")
        merge_readings(tables, words).write_parquet(folder / "readings.parquet")
        write_json(folder / "size.json", {**size, "vocabulary": len(words)})
        return cls(folder)

    @cached_property
    def table(self) -> pl.DataFrame:
        """word, count and first, most frequent first. A word's id is its row."""
        return read_frame(self.folder / "words.parquet")

    @property
    def counts(self) -> Array:
        return self.table["count"].to_numpy()

    @property
    def readings(self) -> pl.DataFrame:
        return read_frame(self.folder / "readings.parquet")

    @cached_property
    def size(self) -> dict[str, int]:
        return json.loads((self.folder / "size.json").read_text())

    def resolve(self, name: str, value: Any, share: float = 1) -> Any:
        """A setting's value, where "auto" suits this corpus or a share of it."""
        chosen = resolve(name, value, int(self.size["words"] * share))
        log.info("%s = %s", name, chosen)
        return chosen
