"""Draw heat maps of the learned matrices."""

from pathlib import Path

from relvec.composition.training import Composer
from relvec.phrases.lexicon import Lexicon
from relvec.report.phrase_figures import matrices
from relvec.report.style import save


def main(composers: list[Path], lexicon: Path, png: Path, pdf: Path) -> None:
    save(matrices(list(map(Composer.load, composers)), Lexicon.load(lexicon)), png, pdf)
