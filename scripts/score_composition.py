"""Score the phrase pairs with one composition method."""

from pathlib import Path

from relvec.composition.training import Composer
from relvec.evaluation.predictions import score_phrase_sets
from relvec.files.frames import read_frame
from relvec.phrases.lexicon import Lexicon


def main(method: str, composer: Path, sets: list[Path], lexicon: Path, scores: Path) -> None:
    trained, reader = Composer.load(composer), Lexicon.load(lexicon)
    saw = "corpus, test patterns included" if method == "own_vector" else "corpus"
    tables = list(map(read_frame, sets))
    score_phrase_sets(tables, lambda texts: trained.compose(reader.read(texts)), method, saw).write_parquet(
        scores
    )
