"""What phrase training must not see."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from relvec.datasets.wordnet import unordered
from relvec.phrases.lexicon import Lexicon


def phrase_keys(lexicon: Lexicon, texts: Sequence[str], lemmas: bool = False) -> list[str]:
    """Phrases as the corpus's patterns are written: their words, without stop words."""
    phrases = lexicon.read(texts)
    ids = phrases.lemmas if lemmas else phrases.words
    typed = (phrases.spellings[form].decode() for form in phrases.forms.tolist())
    words = [
        word if known >= 0 else form for word, known, form in zip(lexicon.spell(ids), ids, typed, strict=True)
    ]
    return [" ".join(words[phrases.span(row)]) for row in range(len(texts))]


@dataclass(frozen=True)
class HoldOut:
    patterns: frozenset[str]
    pairs: frozenset[tuple[str, str]]
    synsets: frozenset[str]

    @classmethod
    def of(cls, test_sets: Sequence[pl.DataFrame], lexicon: Lexicon) -> "HoldOut":
        """A phrase is held out as we read it, as its lemmas and as typed, since a tagger may give any of them."""
        patterns: set[str] = set()
        pairs: set[tuple[str, str]] = set()
        for table in test_sets:
            sides = [table[side].to_list() for side in ("left", "right")]
            for lemmas in (False, True):
                left, right = (phrase_keys(lexicon, side, lemmas) for side in sides)
                patterns.update(left, right)
                pairs.update(map(unordered, left, right))
            for phrases in map(lexicon.read, sides):
                patterns.update(map(" ".join, phrases.spelled(phrases.forms >= 0)))
        synsets = {group for table in test_sets for group in table["group"].drop_nulls()}
        return cls(
            frozenset(pattern for pattern in patterns if " " in pattern), frozenset(pairs), frozenset(synsets)
        )

    def allowed(self, patterns: Iterable[str]) -> list[str]:
        return [pattern for pattern in patterns if pattern not in self.patterns]

    def save(self, path: Path) -> None:
        path.write_text(json.dumps({name: sorted(items) for name, items in vars(self).items()}, indent=0))

    @classmethod
    def load(cls, path: Path) -> "HoldOut":
        saved = json.loads(path.read_text())
        return cls(
            frozenset(saved["patterns"]), frozenset(map(tuple, saved["pairs"])), frozenset(saved["synsets"])
        )
