"""WordNet 3.0's database files."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from pathlib import Path
from typing import NamedTuple

from relvec.config.schema import Downloads
from relvec.resources.packages import nltk_data

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
ANTONYM, HYPERNYM, DERIVED = "!@+"
SIMILAR, IMPLIED = "&$^", "*>"  # similar to, verb group, see also; entails, causes
Pair = tuple[str, str]


class Pointer(NamedTuple):
    symbol: str
    target: str
    source_word: int  # counted from 1; 0 means the whole synset
    target_word: int


class Synset(NamedTuple):
    key: str  # part of speech and offset
    words: list[str]  # in lower case, with spaces
    is_name: bool
    pointers: list[Pointer]
    definitions: list[str]

    @property
    def part(self) -> str:
        return self.key[0]


def unordered(left: str, right: str) -> Pair:
    return (left, right) if left <= right else (right, left)


@dataclass(frozen=True)
class WordNet:
    folder: Path

    @classmethod
    def fetch(cls, downloads: Downloads) -> "WordNet":
        return cls(nltk_data(downloads) / "wordnet")

    @cached_property
    def synsets(self) -> dict[str, Synset]:
        found = (_synset(part, line) for part in PARTS_OF_SPEECH for line in self._lines("data", part))
        return {synset.key: synset for synset in found if not synset.is_name}

    @cached_property
    def senses(self) -> dict[tuple[str, str], list[str]]:
        """By word and part of speech, the keys of its synsets, commonest first."""
        senses = {}
        for part in PARTS_OF_SPEECH:
            for word, _, count, *rest in map(str.split, self._lines("index", part)):
                if keys := [part + offset for offset in rest[-int(count) :] if part + offset in self.synsets]:
                    senses[word.replace("_", " "), part] = keys
        return senses

    @cached_property
    def uses(self) -> Counter[tuple[str, str]]:
        """By word and part of speech, its count in the sense-tagged texts."""
        counts: Counter[tuple[str, str]] = Counter()
        for key, _, count in map(str.split, (self.folder / "cntlist.rev").read_text().splitlines()):
            word, _, sense = key.partition("%")
            counts[word.replace("_", " "), "nvara"[int(sense[0]) - 1]] += int(count)
        return counts

    def irregular_forms(self, part: str) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for form, *lemmas in map(
            str.split, (self.folder / f"{PARTS_OF_SPEECH[part]}.exc").read_text().splitlines()
        ):
            for lemma in lemmas:
                forms[lemma].append(form)
        return forms

    def linked(self, synset: Synset, symbols: str) -> list[Synset]:
        keys = dict.fromkeys(pointer.target for pointer in synset.pointers if pointer.symbol in symbols)
        return [self.synsets[key] for key in keys if key in self.synsets]

    def word_links(self, symbol: str) -> Iterator[Pair]:
        for synset in self.synsets.values():
            for found, key, source, target in synset.pointers:
                if found == symbol and source and key in self.synsets:
                    yield synset.words[source - 1], self.synsets[key].words[target - 1]

    def antonyms(self) -> list[Pair]:
        """Direct antonyms of one word each."""
        return sorted({unordered(*pair) for pair in self.word_links(ANTONYM) if _single_words(*pair)})

    def linked_words(self, symbols: str, parts: str = "nvar") -> list[Pair]:
        """Every word of a synset with every word of the synsets that it points to."""
        synsets = (synset for synset in self.synsets.values() if synset.part in parts)
        links = ((synset, other) for synset in synsets for other in self.linked(synset, symbols))
        pairs = (pair for synset, other in links for pair in product(synset.words, other.words))
        return sorted({unordered(*pair) for pair in pairs if _single_words(*pair)})

    def synonyms(self) -> list[Pair]:
        pairs = (pair for synset in self.synsets.values() for pair in combinations(synset.words, 2))
        return sorted({unordered(*pair) for pair in pairs if _single_words(*pair)})

    def _lines(self, kind: str, part: str) -> list[str]:
        lines = (self.folder / f"{kind}.{PARTS_OF_SPEECH[part]}").read_text().splitlines()
        return [line for line in lines if not line.startswith(" ")]


def _single_words(left: str, right: str) -> bool:
    return left != right and left.isalpha() and right.isalpha()


def _synset(part: str, line: str) -> Synset:
    data, _, gloss = line.partition(" | ")
    fields = data.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [word.partition("(")[0].replace("_", " ") for word in fields[4:end:2]]
    pointers = [
        Pointer(
            fields[at],
            fields[at + 2] + fields[at + 1],
            int(fields[at + 3][:2], 16),
            int(fields[at + 3][2:], 16),
        )
        for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    ]
    definitions = [text for text in map(str.strip, gloss.partition('"')[0].split(";")) if text]
    return Synset(
        part + fields[0], [word.lower() for word in words], words[0][0].isupper(), pointers, definitions
    )
