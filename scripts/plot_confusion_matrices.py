"""Draw the confusion matrices of one plane and of the most planes."""

from pathlib import Path

from relvec.evaluation.predictions import read_predictions
from relvec.report.plane_figures import confusion_matrices
from relvec.report.style import save


def main(predictions: list[Path], dataset: str, max_planes: int, png: Path, pdf: Path) -> None:
    scored = read_predictions(predictions).filter(dataset=dataset)
    save(confusion_matrices(scored, [path.stem for path in predictions], max_planes), png, pdf)
