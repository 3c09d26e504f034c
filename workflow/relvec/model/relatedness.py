"""Whether two phrases are about the same thing, whichever way they point.

The table's cosine is high for paraphrases, but training has pushed opposites apart in it. The classifier's
vectors keep opposites close. So each gets a probability of its own, and the higher one counts.
"""

import numpy as np

from relvec.arrays import Array, row_dots, sigmoid, take_or
from relvec.composition.sums import sum_rows
from relvec.model.polarity import CONTENT, Signs
from relvec.phrases.lexicon import Phrases, among

_WHOLE_SHARE = 0.25


def closeness(table: Array, topics: Array, phrases: Phrases, signs: Signs, cosine: Array) -> Array:
    """Each pair's cosine of meaning and of topic.

    Shared words are set aside where both phrases have others, or "give birth to" would match "give rise to".
    """
    pair, *sides = signs.alignment
    size, is_content = len(cosine), among(phrases.classes, CONTENT)
    content = [take_or(is_content, tokens, False) for tokens in sides]
    has_own = [np.bincount(pair[marks & ~signs.is_same], minlength=size) > 0 for marks in content]
    kept = ~(signs.is_same & (has_own[0] & has_own[1])[pair])
    left, right = (
        phrases.regrouped(tokens[marks & kept], pair[marks & kept], size)
        for tokens, marks in zip(sides, content, strict=True)
    )
    meaning, topic = (row_dots(sum_rows(rows, left), sum_rows(rows, right)) for rows in (table, topics))
    is_narrowed = np.bincount(pair[content[0] & ~kept], minlength=size) > 0
    return np.array(
        [np.where(is_narrowed, _WHOLE_SHARE * cosine + (1 - _WHOLE_SHARE) * meaning, cosine), topic]
    )


def relatedness(weights: Array, cosines: Array) -> Array:
    """`weights` has a constant and a slope for each kind of cosine."""
    return sigmoid((weights[:, :1] + weights[:, 1:] * cosines).max(axis=0))
