"""List the patterns, pairs and WordNet entries that training must not see."""

from pathlib import Path

from relvec.datasets.holdout import HoldOut
from relvec.files.frames import read_frame
from relvec.phrases.lexicon import Lexicon


def main(sets: list[Path], lexicon: Path, held_out: Path) -> None:
    HoldOut.of(list(map(read_frame, sets)), Lexicon.load(lexicon)).save(held_out)
