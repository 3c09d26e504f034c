"""Reading typed phrases with a table of word forms.

Taggers do badly on bare phrases, so each form carries its readings as counted in the corpus, and a few
rules choose among them. The rules work on all tokens of a batch at once.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from relvec.arrays import Array, find_sorted, offsets_of
from relvec.errors import RelvecError
from relvec.phrases import words as w

MAX_PHRASE_WORDS = 1000
UNKNOWN, STOP = -1, -2
READING = np.dtype(
    [
        ("verb", "i4"),  # the lemma as a verb, or UNKNOWN
        ("participle", "i4"),  # the word as a past participle, or UNKNOWN
        ("other", "i4"),  # the word in its commonest reading that is no verb, or UNKNOWN or STOP
        ("other_lemma", "i4"),
        ("verb_class", "u1"),
        ("other_class", "u1"),
        ("verb_percent", "u1"),  # of all the form's uses
        ("participle_percent", "u1"),  # of its uses as a verb
        ("is_gerund", "?"),
        ("is_base", "?"),
    ],
    align=True,
)
_END = "\0"
_CONTRACTIONS = {
    "can't": "can not",
    "cannot": "can not",
    "ca n't": "can not",
    "won't": "will not",
    "wo n't": "will not",
    "shan't": "shall not",
    "n't": " not",
    "'re": " are",
    "'ve": " have",
    "'ll": " will",
    "'m": " am",
    "'d": " would",
    f"{_END} 's": f"{_END} is",
    "'s": " ",
}
_SEPARATORS = bytes(byte for byte in range(1, 128) if not chr(byte).isalnum())
_AS_SPACES = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))


@dataclass(frozen=True)
class Phrases:
    """The words of several phrases, one phrase after another, without stop words."""

    offsets: Array
    words: Array  # ids, or UNKNOWN
    lemmas: Array
    classes: Array  # the letters of `words.py`, as bytes
    passive: Array
    forms: Array  # indexes into `spellings`
    spellings: Sequence[bytes]

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def owners(self) -> Array:
        """The phrase that each word belongs to."""
        return np.repeat(np.arange(len(self)), np.diff(self.offsets))

    def span(self, phrase: int) -> slice:
        return slice(self.offsets[phrase], self.offsets[phrase + 1])

    def classes_of(self, phrase: int) -> str:
        return self.classes[self.span(phrase)].tobytes().decode()

    def count(self, marks: Array) -> Array:
        """How many of each phrase's words are marked."""
        return np.diff(offsets_of(marks)[self.offsets])

    def regrouped(self, tokens: Array, owners: Array, size: int) -> "Phrases":
        """New phrases, made of these tokens."""
        tokens = tokens[np.argsort(owners, kind="stable")]
        columns = (
            column[tokens] for column in (self.words, self.lemmas, self.classes, self.passive, self.forms)
        )
        return Phrases(offsets_of(np.bincount(owners, minlength=size)), *columns, self.spellings)  # type: ignore[call-arg, arg-type]

    def spelled(self, marks: Array) -> list[list[str]]:
        """Each phrase's marked words, as they were typed."""
        found: list[list[str]] = [[] for _ in range(len(self))]
        for owner, form in zip(self.owners[marks].tolist(), self.forms[marks].tolist(), strict=True):
            found[owner].append(self.spellings[form].decode())
        return found


@cache
def _class_table(letters: str) -> Array:
    table = np.zeros(256, bool)
    table[list(letters.encode())] = True
    return table


def among(classes: Array, letters: str) -> Array:
    return _class_table(letters).take(classes)


def tokenize(phrases: Sequence[str]) -> list[bytes]:
    """The tokens of all phrases, with an end mark before and after each phrase."""
    normal = map(w.normal_form, phrases)  # one by one, so that the ASCII ones take its short cut
    text = f" {_END} ".join(["", *normal, ""])
    if text.count(_END) != len(phrases) + 1:
        return tokenize([phrase.replace(_END, " ") for phrase in phrases])
    if "'" in text or "cannot" in text:
        for short, full in _CONTRACTIONS.items():
            text = re.sub(rf"{short}\b", full, text)
    if not text.isascii():
        text = re.sub(r"[^\0-\x7f](?<!\w)", " ", text)
    return text.encode().translate(_AS_SPACES).split()


class _Numbering(dict[bytes, int]):
    def __missing__(self, key: bytes) -> int:
        self[key] = number = len(self)
        return number


@dataclass(frozen=True)
class Lexicon:
    words: Array  # spellings by id, as bytes
    forms: Array  # sorted, as bytes
    readings: Array  # a READING for each form

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> "Lexicon":
        with np.load(path) as arrays:
            return cls(**arrays)

    def spell(self, ids: Array) -> list[str]:
        return [word.decode() for word in self.words[ids].tolist()]

    @cached_property
    def _ids(self) -> dict[bytes, int]:
        return {word: number for number, word in enumerate(self.words.tolist())}

    def ids(self, words: Iterable[str]) -> Array:
        """Of words as they are spelled, with no lemmatising."""
        return np.array([self._ids.get(word.encode(), UNKNOWN) for word in words], np.int64)

    def read(self, phrases: Sequence[str]) -> Phrases:
        tokens, numbering = tokenize(phrases), _Numbering()
        forms = np.fromiter(map(numbering.__getitem__, tokens), np.intp, len(tokens))
        spellings = list(numbering)
        ends = np.flatnonzero(forms == 0)
        if (too_long := np.flatnonzero(np.diff(ends) - 1 > MAX_PHRASE_WORDS)).size:
            raise RelvecError(f"a phrase has over {MAX_PHRASE_WORDS} words: {phrases[too_long[0]][:60]!r}...")
        words, lemmas, classes, passive = _choose(
            self._look_up(spellings).take(forms), forms, ends, numbering
        )
        kept = np.flatnonzero(words != STOP)
        columns = (column.take(kept) for column in (words, lemmas, classes, passive, forms))
        return Phrases(np.searchsorted(kept, ends), *columns, spellings)  # type: ignore[call-arg, arg-type]

    def _look_up(self, spellings: list[bytes]) -> Array:
        lengths = np.array(list(map(len, spellings)))
        rows = find_sorted(self.forms, np.array(spellings, self.forms.dtype))
        readings = self.readings[rows]
        absent = (rows < 0) | (lengths > self.forms.itemsize)
        readings[absent] = (UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, ord(w.VERB), ord(w.NOUN), 0, 0, False, False)
        readings["other"][absent & (lengths == 1)] = STOP
        readings["other_class"][0] = ord(w.SENTENCE_END)
        return readings


def _choose(readings: Array, forms: Array, ends: Array, numbering: dict[bytes, int]) -> tuple[Array, ...]:
    """Each token's word, lemma and class, and whether it is a passive verb."""
    verb, verb_class, other_class = readings["verb"], readings["verb_class"], readings["other_class"]
    verb_percent, participle = readings["verb_percent"], readings["participle"] >= 0
    usual = np.where(verb_percent >= 50, verb_class, other_class)
    # The nearest token to the left that is no adverb or negator governs a token.
    places = np.arange(len(forms))
    transparent = among(usual, w.ADVERB + w.NOT) | (forms == numbering.get(b"never", -1))
    governor = np.roll(np.maximum.accumulate(np.where(transparent, 0, places)), 1)
    before, following = usual.take(governor), np.roll(usual, -1)
    after_be, after_auxiliary = before == ord(w.BE), before == ord(w.HAVE_OR_DO)
    before_preposition = following == ord(w.PREPOSITION)
    after_do = np.isin(forms, [numbering.get(form, -1) for form in (b"do", b"does", b"did")]).take(governor)
    after_to = (forms == numbering.get(b"to", -1)).take(governor)
    before_by = np.roll(forms == numbering.get(b"by", -1), -1)

    expects_verb = among(before, w.SENTENCE_END + w.MODAL) | (after_do & among(np.roll(usual, 1), w.NOT))
    alone = (before == ord(w.SENTENCE_END)) & (following == ord(w.SENTENCE_END))
    needed_percent = np.select(
        [
            alone & (verb != readings["other"]),  # "boring" is no form of "bore"
            alone,
            expects_verb & among(usual, w.NOUN + w.ADJECTIVE + w.VERBS),
            after_be & (participle | readings["is_gerund"]),
            after_auxiliary & participle & (following != ord(w.NOUN)),
            after_be | among(before, w.DETERMINER + w.ADJECTIVE + w.NEVER_OR_NO),
            after_to & readings["is_base"],
        ],
        [50, 15, 1, 20, 20, 98, 25],
        np.where(after_auxiliary, 90, 60),
    )
    is_verb = (verb >= 0) & (verb_percent >= needed_percent)
    reduced_relative = (readings["participle_percent"] >= 50) & before_preposition & ~readings["is_base"]
    passive = is_verb & participle & (after_be | ~after_auxiliary & reduced_relative)
    passive |= is_verb & participle & before_by & ~after_auxiliary & ~readings["is_base"]
    as_participle = passive | is_verb & participle & after_auxiliary
    words = np.where(as_participle, readings["participle"], np.where(is_verb, verb, readings["other"]))
    words[ends] = STOP
    lemmas = np.where(is_verb, verb, readings["other_lemma"])
    return words, lemmas, np.where(is_verb, verb_class, other_class), passive
