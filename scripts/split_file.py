"""Deal a large file into pieces."""

from pathlib import Path

from relvec.corpus.finding import Part
from relvec.corpus.pieces import write_pieces


def main(part: Part, folder: Path) -> None:
    write_pieces(part, folder)
