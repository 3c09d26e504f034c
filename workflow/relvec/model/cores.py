"""A relation phrase as a core and the grammar around it: "may not be inhibited by" is inhibit, inverse, negated, may."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from relvec.composition.sums import unknown_tokens
from relvec.model.comparison import Comparer
from relvec.phrases import words as w
from relvec.phrases.words import normal_form

# These mark no direction, so "lead to" may merge with "result in". Any other preposition must match.
_PLAIN_PREPOSITIONS = frozenset({"of", "to", "in", "on", "at", "for", "with", "into", "upon", "as", "about"})
_PLAIN_NEGATORS = frozenset({"not", "never", "no"})
_TENSE_ONLY = frozenset({"be", "have", "do"})
_HEDGES = frozenset(
    "almost nearly allegedly reportedly supposedly apparently perhaps possibly probably".split()
)
# What the reading of a phrase drops, though it may be the very fact: the 2 of "type 2", or a sign such as <.
_LOST_IN_READING = re.compile(r"(?<![\w'])(?!a\b)\w(?![\w'])|[<>=+%$€£≤≥±]|(?<!\w)-\d")


class Core(NamedTuple):
    text: str
    inverse: bool
    negated: bool
    modality: str
    # Cores may merge only if they agree in this. None for a core that must stay alone.
    frame: tuple[Any, ...] | None


def find_cores(comparer: Comparer, texts: Sequence[str]) -> tuple[list[Core], list[str]]:
    """Each text's core, and the unknown words."""
    phrases = comparer.lexicon.read(texts)
    unknown, spell = unknown_tokens(comparer.table, phrases), comparer.lexicon.spell
    typed = [phrases.spellings[form].decode() for form in phrases.forms.tolist()]
    columns = (
        spell(phrases.lemmas),
        typed,
        phrases.classes.tobytes().decode(),
        phrases.passive.tolist(),
        comparer.polarity.negations(phrases).tolist(),
    )
    tokens, cores = list(map(_Token, *columns)), []
    for row, (text, unknowns) in enumerate(zip(texts, phrases.count(unknown).tolist(), strict=True)):
        plain, own = " ".join(normal_form(text).split()), tokens[phrases.span(row)]
        core = None if unknowns or _LOST_IN_READING.search(plain) else _core(own)
        cores.append(core or Core(plain, False, False, "", None))
    return cores, sorted({typed[token] for token in np.flatnonzero(unknown)})


class _Token(NamedTuple):
    lemma: str
    typed: str
    kind: str
    is_passive: bool
    negates: bool


def _core(tokens: list[_Token]) -> Core | None:
    verbs = [place for place, token in enumerate(tokens) if token.kind in w.VERBS]
    lexical = [place for place in verbs if tokens[place].kind == w.VERB]
    # The main verb is the first that is followed by no other of its group: "has been", "has no effect on".
    main = next(
        (place for place in verbs if place in lexical or not _is_auxiliary(tokens, place)), len(tokens)
    )
    modals, negations, kept = [], 0, []
    for place, token in enumerate(tokens):
        if token.negates and token.lemma in _PLAIN_NEGATORS and place <= main + (main not in lexical):
            if place + 1 < len(tokens) and tokens[place + 1].lemma in ("long", "longer"):
                return None  # "no longer" says more than "not"
            negations += 1
        elif (place < main and token.kind == w.MODAL) or (token.lemma in _HEDGES and len(tokens) > 1):
            modals.append(token.lemma)
        elif place >= main or not (token.lemma in _TENSE_ONLY or token.lemma == "to"):
            kept.append(token)
    if not kept:
        return None
    head = tokens[main] if main < len(tokens) else kept[0]
    inverse = head.is_passive and kept[-1].lemma == "by" and kept[-2] is head
    kept = kept[: len(kept) - inverse]
    is_passive = head.is_passive and not inverse
    words = ["be"] * is_passive + [
        token.lemma if token is head and not is_passive else token.typed for token in kept
    ]
    marked = [
        token.lemma
        for token in kept
        if token.negates
        or token.kind in w.NUMBER + w.MODAL
        or (token.kind == w.PREPOSITION and token.lemma not in _PLAIN_PREPOSITIONS)
    ]
    further_verbs = sum(token.kind in w.VERBS and token is not head for token in kept)
    frame = is_passive, head.kind == w.BE, further_verbs, *marked
    return Core(" ".join(words), inverse, negations % 2 == 1, " ".join(modals), frame)


def _is_auxiliary(tokens: list[_Token], place: int) -> bool:
    following = (
        token
        for token in tokens[place + 1 :]
        if token.kind not in w.ADVERB + w.NOT and token.lemma != "never"
    )
    return next((token.kind in w.VERBS for token in following), False)
