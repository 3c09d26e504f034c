"""Draw the precision-recall curves of the paper's methods."""

from pathlib import Path

from relvec.evaluation.predictions import read_predictions
from relvec.report.phrase_figures import precision_recall
from relvec.report.style import save


def main(predictions: list[Path], datasets: list[str], png: Path, pdf: Path) -> None:
    save(precision_recall(read_predictions(predictions), datasets), png, pdf)
