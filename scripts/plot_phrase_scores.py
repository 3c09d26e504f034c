"""Draw every phrase method's score with its interval."""

from pathlib import Path

from relvec.report.score_figures import phrase_scores
from relvec.report.style import read_table, save


def main(metrics: Path, datasets: list[str], png: Path, pdf: Path) -> None:
    save(phrase_scores(read_table(metrics), datasets), png, pdf)
