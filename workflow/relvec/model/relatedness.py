"""Whether two phrases are about the same thing, whichever way they point.

The table's cosine is high for paraphrases, but training has pushed opposites apart in it. The classifier's
vectors keep opposites close. So each gets a probability of its own, and the higher one counts. Where the
classifier calls the phrases' own words antonyms, that is further evidence.
"""

import numpy as np

from relvec.arrays import Array, row_dots, sigmoid, take_or
from relvec.composition.sums import sum_rows
from relvec.model.polarity import CONTENT, Signs
from relvec.phrases.lexicon import Phrases, among

_WHOLE_SHARE = 0.25
_LEFT_OVER_DISCOUNT, _FULL_TOPIC = 0.8, 0.3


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


def related_as_antonyms(phrases: Phrases, signs: Signs, topic: Array) -> Array:
    """The probability that all the differing content words are related, if two of them are antonyms."""
    pair, left, right = signs.alignment
    is_content, is_matched = among(phrases.classes, CONTENT), (left >= 0) & (right >= 0)
    rows = is_content[np.maximum(left, right)] & ~signs.is_same
    chances = (topic / _FULL_TOPIC).clip(0, 1)
    np.multiply.at(chances, pair[rows], np.where(is_matched, signs.relatedness, _LEFT_OVER_DISCOUNT)[rows])
    return chances * (np.bincount(pair[rows & is_matched & (signs.signs < 0)], minlength=len(topic)) > 0)
