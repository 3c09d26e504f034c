"""List the pairs of texts from WordNet that the summing methods learn from."""

from pathlib import Path

from relvec.composition.spaces import Weighting
from relvec.composition.tuning import Lessons
from relvec.config.schema import Downloads
from relvec.datasets.holdout import HoldOut
from relvec.datasets.paraphrases import wordnet_paraphrases
from relvec.datasets.wordnet import WordNet
from relvec.files.bundles import save_bundle
from relvec.patterns.vocabulary import Vocabulary
from relvec.phrases.lexicon import Lexicon


def main(lexicon: Path, vocabulary: Path, held_out: Path, lessons: Path, downloads: Downloads) -> None:
    reader = Lexicon.load(lexicon)
    texts, pairs, chances = wordnet_paraphrases(WordNet.fetch(downloads), reader, HoldOut.load(held_out))
    bags = Weighting.of(reader, Vocabulary(vocabulary).counts).bags(texts)
    save_bundle(Lessons(bags.data, bags.indices, bags.indptr, pairs, chances), lessons)
