"""The verbs that act on a pattern's meaning rather than carry it."""

from collections import Counter
from pathlib import Path

import polars as pl

from relvec.phrases.words import ADJECTIVE, NOUN, VERBS


def mine_functional_verbs(frequent: pl.DataFrame, min_patterns: int) -> list[tuple[str, int]]:
    """Verbs, each with the number of frequent patterns that hold it and a noun or adjective."""
    with_content = frequent.filter(pl.col("classes").str.contains(f"[{NOUN}{ADJECTIVE}]"))
    counts = Counter(
        verb
        for pattern, classes in with_content.select("pattern", "classes").iter_rows()
        for verb in {
            word for word, word_class in zip(pattern.split(), classes, strict=True) if word_class in VERBS
        }
    )
    return sorted(
        (item for item in counts.items() if item[1] >= min_patterns), key=lambda item: (-item[1], item[0])
    )


def read_functional_words(table: Path) -> list[str]:
    """The verbs of functional_verbs.tsv, and "not"."""
    return ["not", *(line.split("\t")[0] for line in table.read_text(encoding="utf-8").splitlines()[1:])]
