"""A phrase's nearest paraphrases and opposites in the corpus."""

from typing import NamedTuple

import numpy as np

from relvec.arrays import Array
from relvec.model.comparison import OPPOSITE, PARAPHRASE, Comparer
from relvec.model.index import PhraseIndex

_CANDIDATES, _CANDIDATES_PER_ANSWER = 120, 12


class Neighbour(NamedTuple):
    query: str
    phrase: str
    similarity: float
    opposition: float
    count: int  # type: ignore[assignment]
    example: str


def search(
    comparer: Comparer, index: PhraseIndex, query: str, rows: Array, count: int
) -> list[list[Neighbour]]:
    """The paraphrases, then the opposites, among some rows of the index."""
    names, counts = index.names.take(rows), index.counts[rows]
    reading = comparer.read([*names, query])
    found = comparer.compare(reading, np.full(len(rows), len(rows)), np.arange(len(rows)))
    *wordings, own = comparer.polarity.wordings(reading.phrases)
    # The commonest form stands for its wording. A mere part of the query says nothing new.
    commonest = {wordings[place]: place for place in np.lexsort((-rows, counts)).tolist()}
    places = np.array([place for wording, place in commonest.items() if not set(wording) <= set(own)], int)
    similarity, opposition, answers = found.similarity, found.opposition, []
    for relation, merit in ((PARAPHRASE, similarity), (OPPOSITE, opposition * (1 + found.cosine))):
        fitting = places[found.relations[places] == relation]
        best = fitting[np.argsort(-merit[fitting], kind="stable")][:count]
        numbers = (column[best].tolist() for column in (similarity, opposition, counts))
        columns = zip(
            [names[place] for place in best], *numbers, index.examples.take(rows[best]), strict=True
        )
        answers.append([Neighbour(query, *row) for row in columns])
    return answers


def candidates_for(count: int) -> int:
    return _CANDIDATES + _CANDIDATES_PER_ANSWER * count
