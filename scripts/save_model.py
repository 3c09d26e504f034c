"""Write the model folder."""

from pathlib import Path
from typing import Any

import polars as pl
from relvec import __version__
from relvec.files.bundles import load_bundle
from relvec.files.frames import read_frame
from relvec.model.comparison import Comparer
from relvec.model.examples import example_sentences
from relvec.model.index import PhraseIndex
from relvec.model.storage import Contents, save_model
from relvec.patterns.vocabulary import Vocabulary

_MOST_WORDS, _MOST_PATTERNS = 60_000, 150_000


def main(
    comparer: Path, vocabulary: Path, patterns: Path, shards: list[Path], about: dict[str, Any], folder: Path
) -> None:
    compare, known = load_bundle(Comparer, comparer), Vocabulary(vocabulary)
    words = known.table.filter(pl.col("word").str.contains(r"^\p{L}+$")).select("count", "first", name="word")
    phrases = (
        read_frame(patterns)
        .filter(pl.col("pattern").str.contains(" "))
        .select("count", "first", name="pattern")
    )
    entries = pl.concat([words.head(_MOST_WORDS), phrases.head(_MOST_PATTERNS)]).sort(
        -pl.col("count"), "name"
    )
    examples = example_sentences(shards, entries["first"].to_numpy())
    index = PhraseIndex.of(compare, entries["name"].to_list(), entries["count"].to_numpy(), examples)
    save_model(
        Contents(compare, index),
        {**about, "relvec": __version__, "corpus_tokens": known.size["tokens"]},
        folder,
    )
