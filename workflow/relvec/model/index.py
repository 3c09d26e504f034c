"""The corpus's words and patterns, with counts and example sentences, searched by meaning."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from relvec.arrays import Array, offsets_of, widened
from relvec.composition.sums import sum_rows, unknown_tokens
from relvec.phrases.lexicon import Lexicon

_CACHED_ROWS = 512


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
class PhraseIndex:
    """A phrase's cosine with a query is a sum over its words, so the phrases' vectors need not be kept."""

    names: Texts
    examples: Texts
    counts: Array
    rows: Array  # the rows of the table that the phrases use
    parts: Array  # indexes into `rows`, one phrase after another
    starts: Array
    lengths: Array  # of the phrases' sums

    @classmethod
    def of(
        cls, lexicon: Lexicon, table: Array, names: Sequence[str], counts: Array, examples: Sequence[str]
    ) -> "PhraseIndex":
        """A phrase with a word that has no vector is left out."""
        phrases = lexicon.read(names)
        kept = np.flatnonzero(
            (phrases.count(unknown_tokens(table, phrases)) == 0) & (np.diff(phrases.offsets) > 0)
        )
        phrases = lexicon.read([names[row] for row in kept])
        rows, parts = np.unique(np.column_stack([phrases.words, phrases.lemmas]).ravel(), return_inverse=True)
        lengths = np.linalg.norm(sum_rows(table, phrases, unit=False), axis=1)
        texts = (Texts.of(column[row] for row in kept) for column in (names, examples))
        return cls(*texts, counts[kept], rows, parts.astype(np.int32), 2 * phrases.offsets[:-1], lengths)  # type: ignore[call-arg, arg-type]

    def nearest(self, table: Array, queries: Array, count: int) -> Iterator[Array]:
        """For each query, the phrases of highest cosine, in no order."""
        for batch in np.split(queries, range(256, len(queries), 256)):
            blocks = np.split(self.rows, range(_CACHED_ROWS, len(self.rows), _CACHED_ROWS))
            for by_row in np.hstack([batch @ widened(table[rows]).T for rows in blocks]):
                distances = -np.add.reduceat(by_row.take(self.parts), self.starts) / self.lengths
                yield np.argpartition(distances, min(count, len(distances) - 1))[:count]
