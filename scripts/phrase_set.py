"""Bring a set of phrase pairs into the common layout."""

from pathlib import Path

from relvec.config.schema import Downloads
from relvec.datasets.catalogue import FILES
from relvec.datasets.phrase_sets import read_own, read_published, wordnet_phrases
from relvec.datasets.wordnet import WordNet
from relvec.patterns.vocabulary import Vocabulary
from relvec.phrases.lexicon import Lexicon


def main(name: str, source: Path, lexicon: Path, vocabulary: Path, table: Path, downloads: Downloads) -> None:
    if name == "wordnet_phrases":
        wordnet = WordNet.fetch(downloads)
        pairs = wordnet_phrases(wordnet, Lexicon.load(lexicon), Vocabulary(vocabulary).size["vocabulary"])
    elif name in FILES:
        pairs = read_published(name, source, Lexicon.load(lexicon))
    else:
        pairs = read_own(name, source)
    pairs.write_parquet(table)
