"""Draw how well the classifier's probabilities match the facts."""

from pathlib import Path

from relvec.evaluation.predictions import read_predictions
from relvec.report.score_figures import calibration
from relvec.report.style import save


def main(predictions: list[Path], png: Path, pdf: Path) -> None:
    save(calibration(read_predictions(predictions)), png, pdf)
