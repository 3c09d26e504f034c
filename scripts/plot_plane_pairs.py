"""Draw the test pairs that each of the paper's planes alone separates."""

from pathlib import Path

import polars as pl
from relvec.antonyms.paper import PlaneSet
from relvec.files.frames import read_frame
from relvec.report.plane_figures import pairs_across
from relvec.report.style import save


def main(pairs: Path, max_planes: int, png: Path, pdf: Path) -> None:
    own = read_frame(pairs).filter(pl.col("antonyms"), planes=PlaneSet(max_planes, False).name)
    save(
        pairs_across(own.sort("alone", descending=True, maintain_order=True), range(1, max_planes + 1)),
        png,
        pdf,
    )
