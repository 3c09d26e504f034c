"""Set the papers' claims against the run's evidence."""

from pathlib import Path

import numpy as np
from relvec.antonyms.planes import Planes
from relvec.composition.training import Composer
from relvec.evaluation.claims import Claim, composition_claims, plane_claims
from relvec.evaluation.predictions import read_predictions
from relvec.files.frames import read_frame
from relvec.files.writing import write_table
from relvec.phrases.lexicon import Lexicon


def main(
    predictions: list[Path],
    composers: list[Path],
    planes: Path,
    pairs: Path,
    lexicon: Path,
    phrase_set: str,
    pair_set: str,
    table: Path,
) -> None:
    scored, trained = read_predictions(predictions), {path.stem: Composer.load(path) for path in composers}
    by_paper = {
        "composition": composition_claims(scored.filter(dataset=phrase_set), trained, Lexicon.load(lexicon)),
        "antonym planes": plane_claims(
            scored.filter(dataset=pair_set), read_frame(pairs), Planes(**np.load(planes))
        ),
    }
    write_table(
        table,
        ["paper", *Claim._fields],
        [(paper, *claim) for paper, claims in by_paper.items() for claim in claims],
    )
