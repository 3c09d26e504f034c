"""Bring a lexicon of antonyms and synonyms into the common layout."""

from pathlib import Path

from relvec.config.schema import Downloads
from relvec.datasets.antonym_lexicons import own_lexicon, read_antsynnet, roget_lexicon, wordnet_lexicon
from relvec.datasets.wordnet import WordNet


def main(name: str, source: Path, table: Path, downloads: Downloads) -> None:
    if name == "wordnet":
        pairs = wordnet_lexicon(WordNet.fetch(downloads))
    elif name == "antsynnet":
        pairs = read_antsynnet(source).select("kind", "left", "right", "label").unique(maintain_order=True)
    else:
        pairs = roget_lexicon(source) if name == "roget" else own_lexicon(source)
    pairs.write_parquet(table)
