"""Draw the scores against the size of the corpus."""

from pathlib import Path

from relvec.report.score_figures import corpus_size_curves
from relvec.report.style import read_table, save


def main(metrics: Path, datasets: list[str], png: Path, pdf: Path) -> None:
    save(corpus_size_curves(read_table(metrics), datasets), png, pdf)
