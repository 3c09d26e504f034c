"""Make a corpus's vocabulary."""

from pathlib import Path

from relvec.patterns.vocabulary import Vocabulary


def main(types: list[Path], min_count: int | str, folder: Path) -> None:
    Vocabulary.merge(types, min_count, folder)
