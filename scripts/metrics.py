"""Write every score with its bootstrap interval."""

from pathlib import Path

from relvec.evaluation.bootstrap import metrics_table
from relvec.evaluation.predictions import read_predictions
from relvec.files.frames import write_tsv


def main(predictions: list[Path], table: Path) -> None:
    write_tsv(metrics_table(read_predictions(predictions)), table)
