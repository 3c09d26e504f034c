"""Lexicons of antonyms and synonyms, each as a table of kind, left, right and label (1 for antonyms).

Earlier rows outrank later ones where they disagree.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice, product
from pathlib import Path

import polars as pl

from relvec.datasets.catalogue import ANTSYNNET_FOLDERS, FILES, WORD_CLASSES
from relvec.datasets.wordnet import ANTONYM, HYPERNYM, SIMILAR, Pair, WordNet
from relvec.errors import RelvecError
from relvec.files.pairs import YES_OR_NO, read_labelled_pairs
from relvec.phrases.words import normal_form

ANTONYM_LABELS = {"antonym": 1.0, "ant": 1.0, "opposite": 1.0, "synonym": 0.0, "syn": 0.0, "paraphrase": 0.0}
# WordNet's pairs that count as synonyms only loosely. A hypernym is too loose to be given as an answer.
SIMILAR_KIND, HYPERNYM_KIND = "similar", "hypernym"
NEAR_KINDS = (SIMILAR_KIND, HYPERNYM_KIND)
_SCHEMA = {"kind": pl.String, "left": pl.String, "right": pl.String, "label": pl.Int64}
_PAPER_SYNONYMS_PER_ANTONYM = 3546 / 4996


def lexicon_table(kind: str, pairs: Iterable[Pair], label: int) -> pl.DataFrame:
    return pl.DataFrame([(kind, *pair, label) for pair in pairs], _SCHEMA, orient="row")


def wordnet_lexicon(wordnet: WordNet) -> pl.DataFrame:
    return pl.concat(
        [
            lexicon_table("direct", wordnet.antonyms(), 1),
            lexicon_table("synonym", wordnet.synonyms(), 0),
            lexicon_table("indirect", wordnet.linked_words(ANTONYM), 1),
            lexicon_table(SIMILAR_KIND, wordnet.linked_words(SIMILAR), 0),
            lexicon_table(HYPERNYM_KIND, wordnet.linked_words(HYPERNYM, parts="v"), 0),
        ]
    )


def roget_lexicon(folder: Path) -> pl.DataFrame:
    """Each line has a word and all its antonyms."""
    lines = map(str.split, (folder / FILES["roget"][0]).read_text(encoding="utf-8").splitlines())
    return lexicon_table("thesaurus", ((word, other) for word, *others in lines for other in others), 1)


def read_antsynnet(folder: Path) -> pl.DataFrame:
    """All its files, with the further columns split, word_class and part."""
    rows = [
        ("labelled", left, right, int(label), split, word_class, part)
        for split, subfolder in ANTSYNNET_FOLDERS.items()
        for word_class, part in product(WORD_CLASSES, ("train", "val", "test"))
        for left, right, label in map(
            str.split, (folder / subfolder / f"{word_class}-pairs.{part}").read_text().splitlines()
        )
    ]
    return pl.DataFrame(rows, [*_SCHEMA, "split", "word_class", "part"], orient="row")


def own_lexicon(path: Path) -> pl.DataFrame:
    rows = []
    for line, left, right, label in read_labelled_pairs(path, ANTONYM_LABELS | YES_OR_NO):
        if label not in (0, 1):
            raise RelvecError(
                f"{path}, line {line}: the label must be 1 (antonyms) or 0 (synonyms), not {label:g}"
            )
        rows.append(("own", *("_".join(normal_form(word).split()) for word in (left, right)), int(label)))
    return pl.DataFrame(rows, _SCHEMA, orient="row")


def paper_recipe(
    antonyms: pl.DataFrame, wordnet: pl.DataFrame, known: Collection[str], seed: int
) -> pl.DataFrame:
    """The paper's training pairs, in which no word is used twice: antonyms first, then WordNet's synonyms."""
    used: set[str] = set()

    def fresh(pairs: pl.DataFrame) -> Iterator[Pair]:
        for left, right in pairs.select("left", "right").iter_rows():
            if left != right and left in known and right in known and left not in used and right not in used:
                used.update((left, right))
                yield left, right

    chosen = list(fresh(antonyms.filter(pl.col("label") == 1, pl.col("kind") != "indirect")))
    synonyms = fresh(wordnet.filter(kind="synonym").sample(fraction=1, shuffle=True, seed=seed))
    wanted = round(len(chosen) * _PAPER_SYNONYMS_PER_ANTONYM)
    return pl.concat(
        [lexicon_table("recipe", chosen, 1), lexicon_table("recipe", islice(synonyms, wanted), 0)]
    )
