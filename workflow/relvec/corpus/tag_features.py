"""What the fast tagger knows of a token: hashed traits of it and its neighbours, and the tags before it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from relvec.arrays import Array
from relvec.compiled.functions import fold, hash_span
from relvec.compiled.jit import inlined, kernel

WORD, LOWER, SHAPE, SUFFIX_1, SUFFIX_2, SUFFIX_3, SUFFIX_4, SUFFIX_5, PREFIX, CASE, TAGS, LOWER_TAGS = range(
    12
)
FEATURES = 34
TAGLESS_FEATURES = 23  # the first ones need no earlier tag, so their weights can be fetched ahead
MARGIN = 3  # paragraph ends that must stand before and after the tokens


def word_traits(words: Sequence[str]) -> Array:
    """A row for each distinct word. The tagger fills in TAGS and LOWER_TAGS, the tags that it has seen."""
    text = "\n".join(words) + "\n"
    cased, lower = (np.frombuffer(form.encode(), np.uint8) for form in (text, text.lower()))
    return _traits(cased, lower, len(words))


@kernel
def _traits(text: Array, lower: Array, count: int) -> Array:
    traits = np.zeros((count, LOWER_TAGS + 1), np.uint64)
    start = lower_start = 0
    for word in range(count):
        end, lower_end, shape, previous = start, lower_start, np.uint64(1), 0
        while text[end] != 10:
            byte = text[end]
            kind = (
                1
                if 65 <= byte <= 90
                else 2
                if 97 <= byte <= 122 or byte > 127
                else 3
                if 48 <= byte <= 57
                else byte
            )
            if kind != previous:
                shape = fold(shape, kind)
            previous, end = kind, end + 1
        while lower[lower_end] != 10:
            lower_end += 1
        traits[word, WORD] = hash_span(text, start, end)
        traits[word, LOWER] = hash_span(lower, lower_start, lower_end)
        traits[word, SHAPE] = shape
        traits[word, CASE] = traits[word, WORD] != traits[word, LOWER]
        traits[word, PREFIX] = hash_span(lower, lower_start, min(lower_start + 3, lower_end))
        for length in range(1, 6):
            traits[word, SUFFIX_1 + length - 1] = hash_span(
                lower, max(lower_start, lower_end - length), lower_end
            )
        start, lower_start = end + 1, lower_end + 1
    return traits


@inlined
def _feature(kind: int, first: Any, second: Any = 0, third: Any = 0) -> Any:
    return fold(fold(fold(np.uint64(kind * 0x51ED27), first), second), third)


@inlined
def token_features(tokens: Array, at: int, traits: Array, tags: Array, verb_at: int) -> tuple[Any, ...]:
    """`verb_at` is the place of the last verb or sentence end: it tells past tenses from participles."""
    word, before, after = traits[tokens[at]], traits[tokens[at - 1]], traits[tokens[at + 1]]
    before_2, after_2 = traits[tokens[at - 2]], traits[tokens[at + 2]]
    tag, tag_2, last_verb = tags[at - 1], tags[at - 2], traits[tokens[verb_at]]
    return (
        _feature(1, word[SHAPE]),
        _feature(2, word[WORD]),
        _feature(3, word[LOWER]),
        _feature(4, word[SUFFIX_1], word[CASE]),
        _feature(5, word[SUFFIX_2], word[CASE]),
        _feature(6, word[SUFFIX_3], word[CASE]),
        _feature(7, word[SUFFIX_4]),
        _feature(8, word[SUFFIX_5]),
        _feature(9, word[PREFIX], word[CASE]),
        _feature(10, word[TAGS]),
        _feature(11, word[LOWER_TAGS], word[CASE]),
        _feature(12, before[LOWER]),
        _feature(13, after[LOWER]),
        _feature(14, before_2[LOWER]),
        _feature(15, after_2[LOWER]),
        _feature(16, after[SUFFIX_2], after[CASE], word[CASE]),
        _feature(17, before[SHAPE], word[SHAPE], after[SHAPE]),
        _feature(18, after[TAGS], word[CASE]),
        _feature(19, after[TAGS], after_2[TAGS]),
        _feature(20, word[TAGS], after[TAGS]),
        _feature(21, before[LOWER], word[LOWER]),
        _feature(22, word[LOWER], after[LOWER]),
        _feature(23, word[LOWER], after[TAGS]),
        _feature(24, tag, word[CASE]),
        _feature(25, tag, tag_2),
        _feature(26, tag, word[LOWER]),
        _feature(27, tag, word[TAGS]),
        _feature(28, tag, after[TAGS]),
        _feature(29, tags[verb_at], word[SUFFIX_2], tag),
        _feature(30, last_verb[LOWER], min(at - verb_at, 4)),
        _feature(31, before[LOWER], tags[verb_at], word[SUFFIX_1]),
        _feature(32, tag, tag_2, tags[at - 3]),
        _feature(33, tag, word[SUFFIX_2], after[LOWER]),
        _feature(34, after_2[TAGS], word[CASE], after[CASE]),
    )
