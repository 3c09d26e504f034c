"""Learning which words suppress what they govern, with no list of seeds.

Among the verbs that take many objects, antonyms run between two camps. The smaller camp (stop, fail, reduce)
opposes many verbs at once. A verb suppresses if it sides with that camp and against the other. The nouns that
come from those verbs form two camps of their own, which place the other nouns (loss, absence).
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from relvec.antonyms.classifier import PairClassifier
from relvec.arrays import Array
from relvec.datasets.wordnet import DERIVED, Pair, WordNet
from relvec.phrases import words as w
from relvec.phrases.lexicon import Lexicon, among

_RELATION_VERBS, _CAMP_SIZE, _MOST_WORDS = 400, 30, 3000


def learn_suppression(
    classifier: PairClassifier, lexicon: Lexicon, patterns: pl.DataFrame, wordnet: WordNet
) -> Array:
    """For each word id, a score that is 1 for the usual verb of the smaller camp."""
    suppression = np.zeros(len(lexicon.words), np.float32)
    with_object = patterns.filter(pl.col("classes").str.contains(f"^{w.VERB}.*{w.NOUN}"))["pattern"]
    read = lexicon.read(with_object.to_list())
    heads = read.lemmas[read.offsets[:-1][np.diff(read.offsets) > 0]]
    verbs, uses = np.unique(heads[heads >= 0], return_counts=True)
    central = verbs[np.argsort(-uses, kind="stable")[:_RELATION_VERBS]]
    if len(central) < 4:
        return suppression

    sides = np.linalg.eigh(_judged(classifier, central, central)[1])[1][:, 0]
    readings = lexicon.readings
    verbs = np.union1d(_frequent(readings["verb"][readings["verb_percent"] >= 20]), central)
    suppression[verbs] = _siding(classifier, central[np.argsort(sides * np.sign(np.median(sides)))], verbs)

    derived, sources = (lexicon.ids(side) for side in zip(*_derived_words(wordnet), strict=True))
    usable = (derived >= 0) & (sources >= 0) & ~np.isin(derived, verbs)
    totals, counts = (
        np.bincount(derived[usable], weights, len(suppression))
        for weights in (suppression[sources[usable]], None)
    )
    suppression[counts > 0] = totals[counts > 0] / counts[counts > 0]

    nouns = _frequent(
        readings["other"][among(readings["other_class"], w.NOUN) & (readings["verb_percent"] < 50)]
    )
    scores = _siding(classifier, nouns[np.argsort(-suppression[nouns], kind="stable")], nouns)
    only_nouns = ~np.isin(nouns, verbs)
    suppression[nouns[only_nouns]] = (suppression[nouns] + scores)[only_nouns] / 2
    return suppression


def _frequent(ids: Array) -> Array:
    return np.unique(ids[ids >= 0])[:_MOST_WORDS]


def _judged(classifier: PairClassifier, ones: Array, others: Array) -> Array:
    verdicts = classifier.judge(np.repeat(ones, len(others)), np.tile(others, len(ones)))
    return verdicts.probabilities.T.reshape(3, len(ones), len(others))


def _siding(classifier: PairClassifier, ranked: Array, words: Array) -> Array:
    """How far each word is with the first of the ranked words and against the last."""
    size = min(_CAMP_SIZE, len(ranked) // 4)
    (with_first, against_first, _), (with_last, against_last, _) = (
        _judged(classifier, camp, words).mean(axis=1) for camp in (ranked[:size], ranked[-size:])
    )
    scores = with_first - against_first + against_last - with_last
    return scores / max(scores[np.isin(words, ranked[:size])].mean(), 1e-6)


def _derived_words(wordnet: WordNet) -> Iterator[Pair]:
    """Nouns and adjectives that come from a verb, as reduction does, each with that verb."""
    for synset in wordnet.synsets.values():
        for symbol, key, source, target in synset.pointers if synset.part in "na" else ():
            if symbol == DERIVED and key[0] == "v" and key in wordnet.synsets:
                yield synset.words[source - 1], wordnet.synsets[key].words[target - 1]
