"""The model as users hold it."""

import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from relvec.arrays import Array
from relvec.composition.sums import sum_rows, unknown_tokens
from relvec.errors import RelvecError, UnknownWordsWarning
from relvec.model.explanation import explain_pairs
from relvec.model.search import Neighbour, candidates_for, search
from relvec.model.storage import load_model
from relvec.phrases.lexicon import Phrases

if TYPE_CHECKING:
    from relvec.model.clustering import Clusters
    from relvec.model.transformer import PhraseVectorizer


class Score(NamedTuple):
    left: str
    right: str
    similarity: float
    opposition: float
    relation: str


class Model:
    """Every method takes a batch. Those that meet unknown words name them in an UnknownWordsWarning."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path).expanduser().absolute()
        contents, self.about = load_model(self.path)
        self._comparer, self._index = contents.comparer, contents.index

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return Model, (self.path,)

    def __repr__(self) -> str:
        return f"relvec.load({str(self.path)!r})"

    @property
    def dimensions(self) -> int:
        return self._comparer.table.shape[1]

    def encode(self, phrases: Iterable[str]) -> Array:
        """A unit vector of each phrase's meaning, from its known words, or zeros if it has none."""
        table, read = self._comparer.table, self._comparer.lexicon.read(text_list(phrases))
        _report(read, unknown_tokens(table, read))
        return sum_rows(table, read)

    def polarity(self, phrases: Iterable[str]) -> Array:
        """From -1 for a phrase that denies or suppresses, to 1 for one that affirms or promotes."""
        read = self._comparer.lexicon.read(text_list(phrases))
        _report(read, unknown_tokens(self._comparer.table, read))
        return self._comparer.polarity.of_phrases(read)

    def unknown_words(self, phrases: Iterable[str]) -> list[list[str]]:
        read = self._comparer.lexicon.read(text_list(phrases))
        return read.spelled(unknown_tokens(self._comparer.table, read))

    def score(self, pairs: Iterable[Sequence[str]]) -> list[Score]:
        """A pair that hangs on an unknown word has NaN for its numbers, and the relation "unknown"."""
        left, right = sides(pairs)
        reading, rows = self._comparer.read_pairs(left, right)
        found = self._comparer.compare(reading, *rows)
        _report(reading.phrases, reading.unknown)
        columns = found.similarity.tolist(), found.opposition.tolist(), found.relations.tolist()
        return list(map(Score, left, right, *columns))

    def explain(self, pairs: Iterable[Sequence[str]]) -> list[str]:
        """How each pair's phrases were split, and which words or planes decided their polarity."""
        return explain_pairs(self._comparer, *sides(pairs))

    def similar(self, phrases: Iterable[str], count: int = 10) -> list[list[Neighbour]]:
        """Each phrase's nearest paraphrases among the corpus's words and patterns."""
        return self.neighbours(phrases, count)[0]

    def opposite(self, phrases: Iterable[str], count: int = 10) -> list[list[Neighbour]]:
        """Each phrase's nearest opposites among the corpus's words and patterns."""
        return self.neighbours(phrases, count)[1]

    def neighbours(self, phrases: Iterable[str], count: int = 10) -> list[list[list[Neighbour]]]:
        """The answers of `similar` and of `opposite`, for the price of one. Unknown words get none."""
        if count < 1:
            raise RelvecError(f"the number of neighbours must be 1 or more, not {count}")
        comparer, index, queries = self._comparer, self._index, text_list(phrases)
        asked = comparer.read(queries)
        _report(asked.phrases, asked.unknown)
        usable = asked.vectors.any(axis=1) & (asked.phrases.count(asked.unknown) == 0)
        similar: list[list[Neighbour]] = [[] for _ in queries]
        opposite: list[list[Neighbour]] = [[] for _ in queries]
        for number, rows in index.candidates(comparer, asked.phrases, usable, candidates_for(count)):
            similar[number], opposite[number] = search(comparer, index, queries[number], rows, count)
        return [similar, opposite]

    def cluster(
        self,
        phrases: Iterable[str],
        granularity: float | None = None,
        must_merge: Iterable[Sequence[str]] = (),
        never_merge: Iterable[Sequence[str]] = (),
        earlier: "Clusters | None" = None,
    ) -> "Clusters":
        """A canonical relation for each phrase. The clusters of `earlier` keep their ids and members."""
        from relvec.model.clustering import cluster_phrases

        must, never = (list(zip(*sides(pairs), strict=True)) for pairs in (must_merge, never_merge))
        found = cluster_phrases(self._comparer, text_list(phrases), granularity, must, never, earlier)
        if found.unknown_words:
            warnings.warn(UnknownWordsWarning(found.unknown_words), stacklevel=2)
        return found

    def vectors(self) -> tuple[list[str], Array]:
        """The corpus's words and patterns, most frequent first, and their vectors."""
        names = self._index.names.take(np.arange(len(self._index.counts)))
        return names, self.encode(names)

    def transformer(self) -> "PhraseVectorizer":
        from relvec.model.transformer import PhraseVectorizer

        return PhraseVectorizer(self)


def text_list(phrases: Iterable[str]) -> list[str]:
    if isinstance(phrases, str):
        raise TypeError(f"a list of phrases is needed, such as [{phrases!r}]")
    texts = list(phrases)
    if not all(issubclass(kind, str) for kind in set(map(type, texts))):
        place = next(place for place, text in enumerate(texts) if not isinstance(text, str))
        raise TypeError(f"item {place} is {texts[place]!r}, and no phrase")
    return texts


def sides(pairs: Iterable[Sequence[str]]) -> tuple[list[str], list[str]]:
    rows = list(pairs)
    if any(isinstance(row, str) or len(row) != 2 for row in rows):
        raise TypeError("a list of pairs is needed, such as [('cause', 'lead to')]")
    return text_list(row[0] for row in rows), text_list(row[1] for row in rows)


def _report(phrases: Phrases, unknown: Array) -> None:
    if unknown.any():
        words = [phrases.spellings[form].decode() for form in np.unique(phrases.forms[unknown]).tolist()]
        warnings.warn(UnknownWordsWarning(words), stacklevel=3)
