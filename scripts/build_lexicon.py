"""Make the table of word forms that reads typed phrases."""

from pathlib import Path

from relvec.config.schema import Downloads
from relvec.datasets.word_forms import build_lexicon
from relvec.datasets.wordnet import WordNet
from relvec.patterns.vocabulary import Vocabulary


def main(vocabulary: Path, stop_words: list[str], lexicon: Path, downloads: Downloads) -> None:
    known, wordnet = Vocabulary(vocabulary), WordNet.fetch(downloads)
    build_lexicon(known.table["word"].to_list(), known.readings, wordnet, stop_words).save(lexicon)
