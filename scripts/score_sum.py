"""Score the phrase pairs with one summing method."""

from pathlib import Path

import numpy as np
from relvec.composition.sums import SUMS, whole_sums
from relvec.evaluation.predictions import score_phrase_sets
from relvec.files.frames import read_frame
from relvec.phrases.lexicon import Lexicon


def main(method: str, table: Path, sets: list[Path], lexicon: Path, scores: Path) -> None:
    rows, reader = np.load(table, mmap_mode="r"), Lexicon.load(lexicon)
    tables = list(map(read_frame, sets))
    score_phrase_sets(
        tables, lambda texts: whole_sums(rows, reader.read(texts)), method, SUMS[method]
    ).write_parquet(scores)
