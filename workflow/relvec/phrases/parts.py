"""The paper's split of a pattern into functional words and content words."""

from collections.abc import Container, Sequence
from typing import TypeVar

from relvec.phrases.words import NOT, PREPOSITION, VERBS

Word = TypeVar("Word")


def split_pattern(
    words: Sequence[Word], classes: str, functional: Container[Word]
) -> tuple[list[Word], list[Word]]:
    """Functional words, outermost first, and content words. Prepositions are neither."""
    kept = [place for place, word_class in enumerate(classes) if word_class != PREPOSITION]
    operators = [place for place in kept if classes[place] in VERBS + NOT and words[place] in functional]
    if len(operators) == len(kept):  # as in "lead to": the last verb is the content
        verbs = [place for place in operators if classes[place] in VERBS]
        operators = [place for place in operators if place != (verbs or operators)[-1]]
    content = [place for place in kept if place not in operators] or range(len(words))
    return [words[place] for place in operators], [words[place] for place in content]
