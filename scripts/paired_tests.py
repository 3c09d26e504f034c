"""Test the differences between methods."""

from pathlib import Path

from relvec.evaluation.bootstrap import paired_tests
from relvec.evaluation.predictions import read_predictions
from relvec.files.frames import write_tsv


def main(predictions: list[Path], table: Path) -> None:
    write_tsv(paired_tests(read_predictions(predictions)), table)
