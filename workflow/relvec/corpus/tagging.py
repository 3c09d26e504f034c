"""Prose to ukWaC's vertical format."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from relvec.arrays import Array
from relvec.compiled.interning import Interner, Spellings
from relvec.corpus.fast_tagger import MAX_TAGS, FastTagger
from relvec.corpus.lemmas import Lemmatizer
from relvec.corpus.tokenizer import Tokenizer

TAGGER_FILE, LEMMA_FILE = "tagger.npz", "lemmas.json"
_NEXT_SENTENCE = b"</s>\n<s>\n"
_ODD = np.uint64(0x9E3779B97F4A7C15)


def _line(word: str, tag: str, lemma: str) -> bytes:
    return f"{word}\t{tag}\t{lemma}\n".encode()


class FastTagging:
    """A taught tagger. Python runs once for each distinct (word, tag), and never per token."""

    def __init__(self, folder: Path) -> None:
        self.tagger = FastTagger.load(folder / TAGGER_FILE)
        self.lemmatizer = Lemmatizer.load(folder / LEMMA_FILE)
        self.names: list[str] = self.tagger.tags.tolist()

    def tag_words(self, words: Sequence[str]) -> tuple[list[str], list[str]]:
        """The tags and lemmas of text that is already split. An empty word ends a paragraph."""
        distinct, tokens = np.unique(np.array(["", *words], object), return_inverse=True)
        numbers = self.tagger.tag(tokens[1:].astype(np.int32), *self.tagger.describe(distinct.tolist()))
        tags = [self.names[number] for number in numbers]
        return tags, list(map(self.lemmatizer.lemma, words, tags))

    def vertical(self, texts: Iterable[bytes]) -> Iterator[bytes]:
        tokenizer, pairs, lines = Tokenizer(), Interner(), Spellings([_NEXT_SENTENCE])
        traits, certain = self.tagger.describe(tokenizer.words)
        for text in texts:
            tokens = tokenizer.number(text)
            if new_words := tokenizer.words[len(traits) :]:
                new_traits, new_certain = self.tagger.describe(new_words)
                traits, certain = np.concatenate([traits, new_traits]), np.concatenate([certain, new_certain])
            tags = self.tagger.tag(tokens, traits, certain)
            keys = (tokens.astype(np.uint64) * np.uint64(MAX_TAGS) + tags) * _ODD
            numbers, firsts = pairs.number(keys ^ keys >> np.uint64(32))
            words = [tokenizer.words[token] for token in tokens[firsts].tolist()]
            names = [self.names[tag] for tag in tags[firsts].tolist()]
            lines.extend(list(map(_line, words, names, map(self.lemmatizer.lemma, words, names))))
            yield _sentences(lines, numbers, tags, self.names)


def vertical_by(
    tag: Callable[[list[str]], tuple[list[str], list[str]]], texts: Iterable[bytes]
) -> Iterator[bytes]:
    """With any tagger of split text, such as spaCy."""
    tokenizer = Tokenizer()
    for text in texts:
        words = [tokenizer.words[token] for token in tokenizer.number(text).tolist()]
        tags, lemmas = tag(words)
        names, numbers = np.unique(["", *tags], return_inverse=True)
        lines = Spellings([_NEXT_SENTENCE, *map(_line, words, tags, lemmas)])
        places = np.where(numbers[1:] == 0, 0, np.arange(1, len(words) + 1))
        yield _sentences(lines, places, numbers[1:], names.tolist())


def _sentences(lines: Spellings, numbers: Array, tags: Array, names: list[str]) -> bytes:
    """Sentences end with the paragraph, and after a full stop and whatever closes with it."""
    if not len(numbers):
        return b""
    stop, closer = (np.isin(names, kind)[tags] for kind in ([".", "SENT"], ["", ".", "''", "-RRB-"]))
    ending = stop.copy()
    ending[1:] |= stop[:-1] & closer[1:] & (tags[1:] != 0)
    numbers = np.insert(numbers, np.flatnonzero(ending[:-1] & ~closer[1:]) + 1, 0)
    return b"<s>\n" + lines.spell(numbers[:-1]) + b"</s>\n"
