"""The corpus's words and patterns, with counts and example sentences, searched by meaning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from relvec.arrays import Array, find_sorted, offsets_of, widened
from relvec.composition.sums import sum_rows, unknown_tokens
from relvec.model.comparison import Comparer
from relvec.phrases import words as w
from relvec.phrases.lexicon import Phrases, among

_CACHED_ROWS, _BATCH_QUERIES = 512, 256


@dataclass(frozen=True)
class Texts:
    """Strings that are decoded only when asked for."""

    data: Array
    offsets: Array

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Texts":
        encoded = [text.encode() for text in texts]
        return cls(np.frombuffer(b"".join(encoded), np.uint8), offsets_of(list(map(len, encoded))))

    def take(self, rows: Array) -> list[str]:
        spans = zip(self.offsets[rows].tolist(), self.offsets[rows + 1].tolist(), strict=True)
        return [self.data[start:end].tobytes().decode() for start, end in spans]


@dataclass(frozen=True)
class Shelf:
    """Some phrases of the index. A cosine is a sum over a phrase's words, so their vectors need not be kept."""

    members: Array
    rows: Array  # the rows of the table that the members use
    parts: Array  # indexes into `rows`, one member after another
    starts: Array
    lengths: Array  # of the members' sums

    @classmethod
    def of(cls, table: Array, phrases: Phrases, marks: Array) -> "Shelf":
        members, tokens = np.flatnonzero(marks), np.flatnonzero(marks[phrases.owners])
        own = phrases.regrouped(tokens, np.searchsorted(members, phrases.owners[tokens]), len(members))
        rows, parts = np.unique(np.column_stack([own.words, own.lemmas]).ravel(), return_inverse=True)
        lengths = np.linalg.norm(sum_rows(table, own, unit=False), axis=1) + 1e-6
        return cls(members, rows, parts.astype(np.int32), 2 * own.offsets[:-1], lengths)

    def nearest(
        self, table: Array, queries: Array, wordings: Sequence[Sequence[int]], count: int
    ) -> Iterator[Array]:
        """For each query, the members of highest cosine, in no order.

        Those that hold its whole wording are left out: "cause people to" tells nothing of "cause".
        """
        blocks = np.split(self.rows, range(_CACHED_ROWS, len(self.rows), _CACHED_ROWS))
        for start in range(0, len(queries), _BATCH_QUERIES):
            batch = slice(start, start + _BATCH_QUERIES)
            products = np.hstack([queries[batch] @ widened(table[rows]).T for rows in blocks])
            for by_row, wording in zip(products, wordings[batch], strict=True):
                distances = -np.add.reduceat(by_row.take(self.parts), self.starts) / self.lengths
                distances[self._holders(wording)] = np.inf
                best = np.argsort(distances) if len(distances) <= count else np.argpartition(distances, count)
                yield self.members[best[:count][distances[best[:count]] < np.inf]]

    def _holders(self, lemmas: Sequence[int]) -> Array:
        places = (np.flatnonzero(self.parts == row) for row in find_sorted(self.rows, np.array(lemmas, int)))
        holders = [np.searchsorted(self.starts, found, "right") - 1 for found in places]
        return reduce(np.intersect1d, holders) if holders else np.zeros(0, int)


@dataclass(frozen=True)
class Shelves:
    by_meaning: Shelf
    by_topic: Shelf  # finds the opposites that training has pushed far away in meaning


@dataclass(frozen=True)
class PhraseIndex:
    """Phrases with a verb are answers only to queries with a verb."""

    names: Texts
    examples: Texts
    counts: Array
    with_verb: Shelves
    without_verb: Shelves

    @classmethod
    def of(
        cls, comparer: Comparer, names: Sequence[str], counts: Array, examples: Sequence[str]
    ) -> "PhraseIndex":
        """A phrase with a word that has no vector is left out."""
        phrases = comparer.lexicon.read(names)
        unknown = unknown_tokens(comparer.table, phrases) | (np.minimum(phrases.words, phrases.lemmas) < 0)
        kept = np.flatnonzero((phrases.count(unknown) == 0) & (np.diff(phrases.offsets) > 0)).tolist()
        phrases = comparer.lexicon.read([names[row] for row in kept])
        with_verb, without_verb = (
            Shelves(Shelf.of(comparer.table, phrases, marks), Shelf.of(comparer.topics, phrases, marks))
            for marks in (_has_verb(phrases), ~_has_verb(phrases))
        )
        kept_names, kept_examples = (Texts.of(column[row] for row in kept) for column in (names, examples))
        return cls(kept_names, kept_examples, counts[kept], with_verb, without_verb)

    def candidates(
        self, comparer: Comparer, queries: Phrases, usable: Array, count: int
    ) -> Iterator[tuple[int, Array]]:
        """Each usable query's number, with the rows that are near it in meaning or in topic."""
        has_verb, meanings, topics = (
            _has_verb(queries),
            sum_rows(comparer.table, queries),
            sum_rows(comparer.topics, queries),
        )
        wordings = comparer.polarity.wordings(queries)
        for shelves, marks in ((self.with_verb, has_verb), (self.without_verb, ~has_verb)):
            numbers = np.flatnonzero(usable & marks)
            own = [wordings[number] for number in numbers]
            found = (
                shelves.by_meaning.nearest(comparer.table, meanings[numbers], own, count),
                shelves.by_topic.nearest(comparer.topics, topics[numbers], own, count),
            )
            yield from zip(numbers.tolist(), map(np.union1d, *found), strict=True)


def _has_verb(phrases: Phrases) -> Array:
    return phrases.count(among(phrases.classes, w.VERBS)) > 0
