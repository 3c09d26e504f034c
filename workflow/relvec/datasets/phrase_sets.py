"""Sets of labelled phrase pairs, each as a table of dataset, left, right, label and group."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl

from relvec.datasets.catalogue import FILES
from relvec.datasets.wordnet import HYPERNYM, Synset, WordNet
from relvec.errors import RelvecError
from relvec.files.pairs import YES_OR_NO, read_labelled_pairs
from relvec.patterns.grammar import class_regex
from relvec.phrases import words as w
from relvec.phrases.lexicon import Lexicon, Phrases

PAPER_PATTERN = re.compile(class_regex("B* N* V A* P"))
_COLUMNS = {
    "dataset": pl.String,
    "left": pl.String,
    "right": pl.String,
    "label": pl.Float64,
    "group": pl.String,
}


def pair_table(rows: Iterable[tuple[str, str, str, float, str | None]]) -> pl.DataFrame:
    """Pairs of one group are not independent, so the bootstrap draws them together."""
    return pl.DataFrame(list(rows), _COLUMNS, orient="row")


def stable_share(text: str) -> float:
    """A number from 0 to 1 that depends on the text alone, for splits that no seed or corpus moves."""
    return zlib.crc32(text.encode()) / 2**32


def _cells(paths: Sequence[Path], header: bool) -> Iterator[list[str]]:
    for path in paths:
        yield from (line.split("\t") for line in path.read_text().splitlines()[header:])


def read_published(name: str, folder: Path, lexicon: Lexicon) -> pl.DataFrame:
    paths = [folder / file for file in FILES[name]]
    rows: Iterable[tuple[str, str, float]]
    if name.startswith("zeichner"):  # @R@ marks reversed arguments, which similarity ignores
        rows = (
            (c[0].replace("@R@", ""), c[1].replace("@R@", ""), c[4] == "Yes") for c in _cells(paths, True)
        )
    elif name == "relpatsim":
        rows = ((c[0], c[1], float(np.mean(list(map(int, c[4].split()))))) for c in _cells(paths, True))
    elif name == "levy_holt_dev":
        rows = ((c[0].split(",")[1], c[1].split(",")[1], c[2] == "True") for c in _cells(paths, False))
    else:
        rows = ((c[0], c[1], float(c[3])) for c in _cells(paths, name == "simlex"))
    table = pair_table((name, left.strip(), right.strip(), float(label), None) for left, right, label in rows)
    return table.filter(_like_the_papers(table, lexicon)) if name == "zeichner_paper" else table


def read_own(name: str, path: Path) -> pl.DataFrame:
    table = pair_table((name, *pair[1:], None) for pair in read_labelled_pairs(path, YES_OR_NO))
    if table["label"].n_unique() < 2:
        raise RelvecError(f"{path}: every pair has the same label, so there is nothing to score")
    return table


def _like_the_papers(table: pl.DataFrame, lexicon: Lexicon) -> list[bool]:
    """Each side is one verb or a full pattern, and at least one is a full pattern."""
    sides = [lexicon.read(table[side].to_list()) for side in ("left", "right")]
    return [
        any(map(_is_full_pattern, pair)) and all(_is_full_pattern(one) or one in w.VERBS for one in pair)
        for pair in zip(
            *([phrases.classes_of(row) for row in range(len(table))] for phrases in sides), strict=True
        )
    ]


def _is_full_pattern(classes: str) -> bool:
    """With a verb other than be, and a noun or adjective."""
    has = set(classes).intersection
    return bool(PAPER_PATTERN.fullmatch(classes) and has(w.VERB + w.HAVE_OR_DO) and has(w.NOUN + w.ADJECTIVE))


def wordnet_phrases(wordnet: WordNet, lexicon: Lexicon, vocabulary_size: int) -> pl.DataFrame:
    """Verbs with their definitions that are patterns, as "end" with "put an end to". Half are for development.

    A definition's negative is the verb of another definition that starts with the same verb.
    The group is the synset, which no method may then train on.
    """
    entries = [
        (synset, re.sub(r"\s*\(.*?\)\s*", " ", definition).strip())
        for synset in wordnet.synsets.values()
        for definition in synset.definitions
        if synset.part == "v"
    ]
    phrases = lexicon.read([definition for _, definition in entries])
    known = set(lexicon.spell(np.arange(vocabulary_size)))
    by_first_verb: dict[int, list[tuple[Synset, str, str]]] = defaultdict(list)
    for row, (synset, definition) in enumerate(entries):
        verbs = [verb for verb in synset.words if verb in known and verb not in definition.split()]
        if (
            verbs
            and _is_known_pattern(phrases, row, vocabulary_size)
            and definition.replace(" ", "").isalpha()
        ):
            verb = min(verbs, key=lambda verb: wordnet.senses[verb, "v"].index(synset.key))
            by_first_verb[phrases.words[phrases.offsets[row]]].append((synset, definition, verb))
    rows = []
    for alike in by_first_verb.values():
        for synset, definition, verb in alike:
            close = {word for near in [synset, *wordnet.linked(synset, HYPERNYM)] for word in near.words}
            if rivals := [
                rival for _, _, rival in alike if rival not in close and rival not in definition.split()
            ]:
                name = "wordnet_phrases" + "_dev" * (stable_share(synset.key) < 0.5)
                rival = rivals[int(stable_share(definition) * len(rivals))]
                rows += [
                    (name, verb, definition, 1.0, synset.key),
                    (name, rival, definition, 0.0, synset.key),
                ]
    return pair_table(rows)


def _is_known_pattern(phrases: Phrases, row: int, vocabulary_size: int) -> bool:
    words = phrases.words[phrases.span(row)]
    return (
        bool(PAPER_PATTERN.fullmatch(phrases.classes_of(row)))
        and 0 <= words.min() <= words.max() < vocabulary_size
    )
