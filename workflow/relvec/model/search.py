"""A phrase's nearest paraphrases and opposites in the corpus."""

from typing import NamedTuple

import numpy as np

from relvec.arrays import Array
from relvec.model.comparison import OPPOSITE, PARAPHRASE, Comparer
from relvec.model.index import PhraseIndex

_CANDIDATES, _CANDIDATES_PER_ANSWER = 120, 12
_FREQUENCY_POWER = 0.04  # between near equals, the common phrase is the better answer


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
    # The commonest form in the query's voice stands for its wording. A mere part of the query says nothing new.
    phrases = reading.phrases
    is_passive = phrases.count(phrases.words != phrases.lemmas) > 0
    is_inflected = (
        phrases.count(np.array(phrases.spellings)[phrases.forms] != comparer.lexicon.words[phrases.words]) > 0
    )
    order = np.lexsort((-rows, counts, ~is_inflected[:-1], is_passive[:-1] == is_passive[-1]))
    commonest = {wordings[place]: place for place in order.tolist()}
    places = np.array([place for wording, place in commonest.items() if not set(wording) <= set(own)], int)
    similarity, opposition, answers = found.similarity, found.opposition, []
    for relation, merit in ((PARAPHRASE, similarity), (OPPOSITE, opposition * (1 + found.cosine))):
        fitting = places[found.relations[places] == relation]
        ranked = fitting[np.argsort(-(merit * counts**_FREQUENCY_POWER)[fitting], kind="stable")]
        best = _varied(ranked, wordings, own, counts)[:count]
        numbers = (column[best].tolist() for column in (similarity, opposition, counts))
        columns = zip(
            [names[place] for place in best], *numbers, index.examples.take(rows[best]), strict=True
        )
        answers.append([Neighbour(query, *row) for row in columns])
    return answers


def _varied(ranked: Array, wordings: list[tuple[int, ...]], own: tuple[int, ...], counts: Array) -> Array:
    """An answer that adds a new word to a commoner one goes last: "suppress growth of" after "suppress"."""
    uses = {wordings[place]: counts[place] for place in ranked}
    lengthens = [
        any(
            word not in own and uses.get(wording[:at] + wording[at + 1 :], 0) > uses[wording]
            for at, word in enumerate(wording)
        )
        for wording in map(wordings.__getitem__, ranked)
    ]
    return ranked[np.argsort(lengthens, kind="stable")]


def candidates_for(count: int) -> int:
    return _CANDIDATES + _CANDIDATES_PER_ANSWER * count
