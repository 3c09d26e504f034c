"""Why a pair got its answer, in words."""

from collections.abc import Sequence

import numpy as np

from relvec.model.comparison import Comparer
from relvec.phrases import words as w

_CLASS_NAMES = {
    w.BE: "be",
    w.HAVE_OR_DO: "auxiliary",
    w.VERB: "verb",
    w.MODAL: "modal",
    w.NOT: "negator",
    w.NEVER_OR_NO: "negator",
    w.PREPOSITION: "preposition",
    w.NOUN: "noun",
    w.ADJECTIVE: "adjective",
    w.ADVERB: "adverb",
    w.DETERMINER: "determiner",
    w.NUMBER: "number",
}


def explain_pairs(comparer: Comparer, left: Sequence[str], right: Sequence[str]) -> list[str]:
    reading, pairs = comparer.read_pairs(left, right)
    phrases, signs = reading.phrases, comparer.polarity.signs(reading.phrases, *pairs)
    typed = [phrases.spellings[form].decode() for form in phrases.forms.tolist()]
    words = [
        form if unknown else word
        for word, form, unknown in zip(
            comparer.lexicon.spell(phrases.lemmas), typed, reading.unknown, strict=True
        )
    ]
    kinds = [
        "unknown" if unknown else _CLASS_NAMES.get(chr(kind), "other")
        for kind, unknown in zip(phrases.classes, reading.unknown, strict=True)
    ]
    labelled = [f"{word}/{kind}" for word, kind in zip(words, kinds, strict=True)]
    is_negator, own_signs = comparer.polarity.negations(phrases), comparer.polarity.token_signs(phrases)

    reasons: list[list[str]] = [[] for _ in left]
    for pair, one, other, sign, plane, listed in zip(
        *signs.alignment, signs.signs, signs.planes, signs.listed, strict=True
    ):
        if listed or plane >= 0:
            source = "the lexicon" if listed else f"plane {plane + 1}" if sign < 0 else "the classifier"
            reasons[pair].append(
                f"{words[one]} {'opposes' if sign < 0 else 'matches'} {words[other]} ({source}, {sign:+.2f})"
            )
        elif sign < 0:
            token = min((token for token in (one, other) if token >= 0), key=own_signs.__getitem__)
            reasons[pair].append(
                f"{words[token]} {'negates' if is_negator[token] else 'suppresses'} ({sign:+.2f})"
            )
    for pair in np.flatnonzero(comparer.listed.look_up(*reading.keys[pairs])):
        reasons[pair] = ["the lexicon lists this pair"]
    return [
        " | ".join(
            [*(" ".join(labelled[phrases.span(row)]) for row in rows), "; ".join(found) or "nothing flips"]
        )
        for rows, found in zip(pairs.T, reasons, strict=True)
    ]
