"""Other people's vectors: word2vec, GloVe and fastText text files, and spaCy's tables."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

import numpy as np

from relvec.arrays import Array
from relvec.embeddings.vectors import WordVectors
from relvec.errors import RelvecError
from relvec.files.reading import read_lines
from relvec.phrases.words import normal_form

MAX_WORDS = 500_000  # files list frequent words first; the rest would only cost memory


def read_vector_text(path: Path) -> WordVectors:
    return _lower_cased(islice(_entries(path), MAX_WORDS), path)


def read_spacy_vectors(folder: Path) -> WordVectors:
    from spacy.strings import StringStore
    from spacy.vectors import Vectors

    strings = StringStore().from_disk(folder / "vocab/strings.json")
    table = Vectors(strings=strings).from_disk(folder / "vocab", exclude=["strings"])
    # Many rare words only borrow the row of a neighbour, which may well be their antonym.
    owners = {row: key for key, row in reversed(table.key2row.items())}
    return _lower_cased(((strings[owners[row]], table.data[row]) for row in sorted(owners)), folder)


def _lower_cased(entries: Iterable[tuple[str, Array]], path: Path) -> WordVectors:
    """A lower-case word's own vector, or else that of its first spelling."""
    chosen: dict[str, Array] = {}
    for word, vector in entries:
        if (form := "_".join(normal_form(word).split())) and (form == word or form not in chosen):
            chosen[form] = vector
    if not chosen:
        raise RelvecError(f"{path}: there are no vectors in it")
    return WordVectors(list(chosen), np.stack(list(chosen.values())))


def _entries(path: Path) -> Iterator[tuple[str, Array]]:
    lines = ((number, text.strip(" \t")) for number, text in read_lines(path) if text.strip())
    promised, count, size = None, 0, 0
    if (first := next(lines, None)) and re.fullmatch(r"\d+\s+\d+", first[1]):
        promised, size = map(int, first[1].split())
    elif first:
        lines, size = chain([first], lines), len(re.split(r"[ \t]+", first[1])) - 1  # type: ignore[assignment]
    for count, (number, text) in enumerate(lines, 1):  # noqa: B007
        cells = [cell for cell in text.replace("\t", " ").split(" ") if cell]
        # GloVe has a few words with spaces in them, but no word's second part is a number.
        if (
            size < 2
            or len(cells) <= size
            or (len(cells) > size + 1 and re.fullmatch(r"-?\d*\.\d+", cells[-size - 1]))
        ):
            expected = f"{size} numbers" if size >= 2 else "its numbers"
            raise RelvecError(f"{path}, line {number}: expected a word and {expected}, separated by spaces")
        try:
            vector = np.array(cells[-size:], np.float32)
        except ValueError as error:
            raise RelvecError(f"{path}, line {number}: {error}") from error
        if not np.isfinite(vector).all():
            raise RelvecError(f"{path}, line {number}: the vector is not finite")
        yield " ".join(cells[:-size]), vector
    if promised is not None and count != promised:
        raise RelvecError(f"{path}, line 1: {promised} vectors are promised, but {count} follow")
