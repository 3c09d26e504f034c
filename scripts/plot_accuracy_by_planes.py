"""Draw accuracy against the number of planes."""

from pathlib import Path

from relvec.report.plane_figures import accuracy_by_planes
from relvec.report.style import read_table, save


def main(metrics: Path, dataset: str, vector_sets: list[str], max_planes: int, png: Path, pdf: Path) -> None:
    table = read_table(metrics)
    save(accuracy_by_planes(table[table.dataset == dataset], vector_sets, max_planes), png, pdf)
