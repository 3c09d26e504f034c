"""Pairs of texts with like meanings, from WordNet, for phrase vectors to learn from."""

import re
from collections.abc import Collection, Iterator

import numpy as np

from relvec.arrays import Array, pair_keys
from relvec.datasets.holdout import HoldOut, phrase_keys
from relvec.datasets.wordnet import DERIVED, HYPERNYM, IMPLIED, SIMILAR, Synset, WordNet
from relvec.phrases.lexicon import Lexicon

_HYPERNYM_WEIGHT, _VERB_WEIGHT, _MOST_USES = 0.5, 3, 200


def wordnet_paraphrases(
    wordnet: WordNet, lexicon: Lexicon, held_out: HoldOut
) -> tuple[list[str], Array, Array]:
    """Texts, pairs of their indexes, and each pair's weight. Nothing held out is among them."""
    numbers: dict[str, int] = {}
    rows = [
        (numbers.setdefault(left, len(numbers)), numbers.setdefault(right, len(numbers)), weight)
        for left, right, weight in _weighted_pairs(wordnet, held_out.synsets)
    ]
    table, texts = np.array(rows), list(numbers)
    pairs, kept = table[:, :2].astype(np.int64), np.ones(len(rows), bool)
    for lemmas in (False, True):
        keys = phrase_keys(lexicon, texts, lemmas)
        ids = {key: number for number, key in enumerate(keys)}
        same = np.array([ids[key] for key in keys])[pairs]
        banned = np.array(
            [(ids.get(left, -1), ids.get(right, -1)) for left, right in held_out.pairs], int
        ).reshape(-1, 2)
        kept &= ~np.array([key in held_out.patterns or not key for key in keys])[pairs].any(axis=1)
        kept &= ~np.isin(pair_keys(*same.T), pair_keys(*banned.T))
    known = lexicon.read(texts)
    kept &= (known.count(known.words < 0) == 0)[pairs].all(axis=1)
    return texts, pairs[kept], table[kept, 2]


def _weighted_pairs(wordnet: WordNet, banned: Collection[str]) -> Iterator[tuple[str, str, float]]:
    """A word's common senses count most, and so do common words and verbs."""
    for (word, part), keys in wordnet.senses.items():
        importance = (1 + min(wordnet.uses[word, part], _MOST_USES)) ** 0.5 * (
            _VERB_WEIGHT if part == "v" else 1
        )
        for rank, key in enumerate(keys, 1):
            if key not in banned:
                for weight, texts in _alike(wordnet, wordnet.synsets[key], word, banned):
                    yield from ((word, text, weight * importance / rank / len(texts)) for text in texts)


def _alike(
    wordnet: WordNet, synset: Synset, word: str, banned: Collection[str]
) -> Iterator[tuple[float, list[str]]]:
    yield 1, [other for other in synset.words if other != word]
    yield 1, [re.sub(r"\(.*?\)", " ", text) for text in synset.definitions]
    for symbols, weight in ((HYPERNYM, 1), (SIMILAR, _HYPERNYM_WEIGHT), (DERIVED, 1), (IMPLIED, 1)):
        linked = [other for other in wordnet.linked(synset, symbols) if other.key not in banned]
        yield weight, [other for near in linked for other in near.words if other != word]
