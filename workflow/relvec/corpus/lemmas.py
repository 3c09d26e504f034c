"""Lemmas of (word, tag) pairs: the teacher's where it gave one, else by its own suffix rules and word lists."""

import json
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

INFLECTED = {"NNS": "noun", "JJR": "adj", "JJS": "adj", "RBR": "adv", "RBS": "adv"} | dict.fromkeys(
    ["VBD", "VBG", "VBN", "VBZ"], "verb"
)


@dataclass(frozen=True)
class Lemmatizer:
    taught: dict[str, dict[str, str]]  # by tag, then word; only where the rules would say otherwise
    rules: dict[str, list[list[str]]]  # the rest by part of speech
    exceptions: dict[str, dict[str, list[str]]]
    base_forms: dict[str, list[str]]

    def save(self, path: Path) -> None:
        fields = ("taught", "rules", "exceptions", "base_forms")
        path.write_text(json.dumps({field: getattr(self, field) for field in fields}))

    @classmethod
    def load(cls, path: Path) -> "Lemmatizer":
        return cls(**json.loads(path.read_text()))

    def corrected(self, examples: Counter[tuple[str, str, str]]) -> "Lemmatizer":
        """Taught the commonest lemma of each word and tag, from counts of word, tag and lemma."""
        commonest = {(word, tag): lemma for (word, tag, lemma), _ in reversed(examples.most_common())}
        taught: dict[str, dict[str, str]] = {}
        for (word, tag), lemma in commonest.items():
            if self.lemma(word, tag) != lemma:
                taught.setdefault(tag, {})[word] = lemma
        return replace(self, taught=taught)

    @cached_property
    def _base_forms(self) -> dict[str, set[str]]:
        return {part: set(words) for part, words in self.base_forms.items()}

    def lemma(self, word: str, tag: str) -> str:
        if tag in self.taught and (taught := self.taught[tag].get(word)):
            return taught
        if tag in ("NNP", "NNPS"):
            return word
        word, part = word.lower(), INFLECTED.get(tag)
        if part not in self.rules:
            return word
        if irregular := self.exceptions[part].get(word):
            return irregular[0]
        stems = [
            word.removesuffix(old) + new
            for old, new in self.rules[part]
            if word.endswith(old) and word != old
        ]
        listed = [stem for stem in stems if stem in self._base_forms[part]]
        return listed[-1] if listed else stems[0] if stems else word
