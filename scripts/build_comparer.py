"""Join the best summing method and a pair classifier into what compares phrases."""

from pathlib import Path

import numpy as np
import polars as pl
from relvec.antonyms.classifier import PairClassifier
from relvec.config.schema import Downloads
from relvec.datasets.antonym_lexicons import HYPERNYM_KIND, lexicon_table
from relvec.datasets.wordnet import WordNet
from relvec.files.bundles import load_bundle, save_bundle
from relvec.files.frames import read_frame
from relvec.model.calibration import calibrated
from relvec.model.comparison import Comparer
from relvec.model.listed import ListedPairs
from relvec.model.polarity import Polarity
from relvec.model.suppression import learn_suppression
from relvec.phrases.lexicon import Lexicon


def main(
    table: Path,
    classifier: Path,
    lexicons: list[Path],
    lexicon: Path,
    patterns: Path,
    development: Path,
    negators: list[str],
    folder: Path,
    downloads: Downloads,
) -> None:
    reader, rows, judge = Lexicon.load(lexicon), np.load(table), load_bundle(PairClassifier, classifier)
    suppression = learn_suppression(judge, reader, read_frame(patterns), WordNet.fetch(downloads))
    negator_ids = reader.read(negators).lemmas
    polarity = Polarity(judge, negator_ids[negator_ids >= 0], suppression)
    listed = pl.concat([lexicon_table("", [], 0), *map(read_frame, lexicons)]).filter(
        pl.col("kind") != HYPERNYM_KIND
    )
    pairs = ListedPairs.of(listed["left"].to_list(), listed["right"].to_list(), listed["label"].to_numpy())
    comparer = Comparer(reader, rows, polarity, pairs, related_weights=np.zeros(0))
    save_bundle(calibrated(comparer, read_frame(development).filter(dataset="wordnet_phrases_dev")), folder)
