"""Learning which words suppress what they govern, with no list of seeds.

Among the verbs that take many objects, antonyms run between two camps. The smaller camp (stop, fail, reduce)
opposes many verbs at once. A verb suppresses if it sides with that camp and against the other.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from relvec.antonyms.classifier import PairClassifier
from relvec.arrays import Array
from relvec.datasets.wordnet import DERIVED, Pair, WordNet
from relvec.phrases import words as w
from relvec.phrases.lexicon import Lexicon

_RELATION_VERBS, _CAMP_SIZE, _MOST_VERBS = 400, 30, 3000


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

    def judged(ones: Array, others: Array) -> Array:
        verdicts = classifier.judge(np.repeat(ones, len(others)), np.tile(others, len(ones)))
        return verdicts.probabilities.T.reshape(3, len(ones), len(others))

    sides = np.linalg.eigh(judged(central, central)[1])[1][:, 0]
    order, size = np.argsort(sides * np.sign(np.median(sides))), min(_CAMP_SIZE, len(central) // 4)
    camps = central[order[:size]], central[order[-size:]]
    readings = lexicon.readings
    candidates = np.unique(readings["verb"][(readings["verb_percent"] >= 20) & (readings["verb"] >= 0)])
    candidates = np.union1d(candidates[:_MOST_VERBS], central)
    (with_few, against_few, _), (with_many, against_many, _) = (
        judged(camp, candidates).mean(axis=1) for camp in camps
    )
    scores = with_few - against_few + against_many - with_many
    typical = max(scores[np.isin(candidates, camps[0])].mean(), 1e-6)
    suppression[candidates] = scores / typical
    derived, sources = (lexicon.ids(side) for side in zip(*_derived_words(wordnet), strict=True))
    usable = (derived >= 0) & (sources >= 0) & ~np.isin(derived, candidates)
    totals, counts = (
        np.bincount(derived[usable], weights, len(suppression))
        for weights in (suppression[sources[usable]], None)
    )
    return np.where(counts > 0, totals / counts.clip(1), suppression).astype(np.float32)


def _derived_words(wordnet: WordNet) -> Iterator[Pair]:
    """Nouns and adjectives that come from a verb, as reduction does, each with that verb."""
    for synset in wordnet.synsets.values():
        for symbol, key, source, target in synset.pointers if synset.part in "na" else ():
            if symbol == DERIVED and key[0] == "v" and key in wordnet.synsets:
                yield synset.words[source - 1], wordnet.synsets[key].words[target - 1]
