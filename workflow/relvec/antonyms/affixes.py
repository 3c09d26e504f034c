"""What two words' spellings say about their being opposites."""

from collections.abc import Sequence

import numpy as np

from relvec.arrays import Array

NEGATIVE_PREFIXES = (b"un", b"in", b"im", b"il", b"ir", b"dis", b"non", b"de", b"anti", b"mis", b"counter")


def negated_words(spellings: Sequence[bytes]) -> Array:
    """Whether each word is another with a negative affix."""
    known = {word for word in spellings if len(word) > 3}
    return np.array(
        [
            word.endswith(b"less")
            or any(word.startswith(prefix) and word[len(prefix) :] in known for prefix in NEGATIVE_PREFIXES)
            for word in spellings
        ]
    )


def affix_flags(left: bytes, right: bytes) -> tuple[bool, ...]:
    """One is the other negated; they share an ending only; they share a start; just one ends in -less."""
    short, long = (left, right) if len(left) <= len(right) else (right, left)

    is_negation = long.endswith(short) and long[: len(long) - len(short)] in NEGATIVE_PREFIXES
    same_ending = len(short) >= 4 and left[-4:] == right[-4:] and left[:2] != right[:2]
    same_start = len(short) >= 4 and left[:4] == right[:4]
    return is_negation, same_ending, same_start, left.endswith(b"less") != right.endswith(b"less")
