"""List and draw what each of the classifier's planes separates."""

from pathlib import Path

import polars as pl
from relvec.antonyms.classifier import PairClassifier
from relvec.antonyms.viewpoints import decided_pairs, extreme_words
from relvec.files.bundles import load_bundle
from relvec.files.frames import write_tsv
from relvec.report.plane_figures import save_all_planes


def main(classifier: Path, table: Path, png: Path, pdf: Path) -> None:
    trained = load_bundle(PairClassifier, classifier)
    pairs = decided_pairs(trained)
    examples = pairs.group_by("plane").agg(pairs=(pl.col("above") + "/" + pl.col("below")).str.join(" "))
    write_tsv(extreme_words(trained).join(examples, on="plane", how="left").sort("plane"), table)
    save_all_planes(pairs, png, pdf)
