"""Whether two phrases point the same way: the product of the signs of their matched and left-over words."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from relvec.antonyms.classifier import PairClassifier
from relvec.arrays import Array, offsets_of, take_or
from relvec.model.alignment import Alignment, align
from relvec.phrases import words as w
from relvec.phrases.lexicon import Phrases, among

CONTENT = w.VERB + w.NOUN + w.ADJECTIVE + w.ADVERB
_SAME, _SAME_CLASS = 3.0, 0.25  # added to 1 + the cosine
_OWN_SIGN_ODDS = 2.0
# The score of suppression from which a word flips. A noun needs more: "risk" and "damage" are merely bad.
_VERB_FLIPS, _OTHER_FLIPS, _DOUBT = 0.33, 0.6, 0.16


class Signs(NamedTuple):
    """For each row of an alignment: a sign from -1 to 1, and what decided it."""

    alignment: Alignment
    signs: Array
    planes: Array  # -1 where no two words were judged
    listed: Array
    is_same: Array
    relatedness: Array  # of two words that were judged, else 0

    def flips(self, pairs: int) -> Array:
        """The probability that an odd number of the words flip the meaning."""
        products = np.ones(pairs)
        np.multiply.at(products, self.alignment.pair, self.signs)
        return (1 - products.clip(-1, 1)) / 2


@dataclass(frozen=True)
class Polarity:
    classifier: PairClassifier
    negators: Array  # lemma ids
    suppression: Array  # by lemma; see suppression.py

    def negations(self, phrases: Phrases) -> Array:
        """Marks the negators. "not only" negates nothing."""
        limiters = [
            number for number, form in enumerate(phrases.spellings) if form in (b"only", b"just", b"merely")
        ]
        is_limited = np.roll(np.isin(phrases.forms, limiters), -1) & (
            np.roll(phrases.owners, -1) == phrases.owners
        )
        return np.isin(phrases.lemmas, self.negators) & ~is_limited

    def wordings(self, phrases: Phrases) -> list[tuple[int, ...]]:
        """Each phrase's content words and negators."""
        kept = among(phrases.classes, CONTENT) | self.negations(phrases)
        lemmas, offsets = phrases.lemmas[kept].tolist(), offsets_of(phrases.count(kept)).tolist()
        return [tuple(lemmas[start:end]) for start, end in pairwise(offsets)]

    def token_signs(self, phrases: Phrases) -> Array:
        scores = take_or(self.suppression, phrases.lemmas, 0) * among(phrases.classes, CONTENT)
        margins = np.where(among(phrases.classes, w.VERB), _VERB_FLIPS, _OTHER_FLIPS) - scores
        return np.where(self.negations(phrases), -1, (2 * margins / _DOUBT).clip(-1, 1))

    def of_phrases(self, phrases: Phrases) -> Array:
        products = np.ones(len(phrases))
        np.multiply.at(products, phrases.owners, self.token_signs(phrases))
        return products

    def signs(self, phrases: Phrases, left: Array, right: Array) -> Signs:
        """For pairs of phrases, given by index."""
        lemmas, is_negator, own = phrases.lemmas, self.negations(phrases), self.token_signs(phrases)
        is_preposition = among(phrases.classes, w.PREPOSITION)
        kinds = np.select([is_negator, lemmas < 0, is_preposition], [0, 1, 2], 3)
        identities = np.where(lemmas < 0, -1 - phrases.forms, lemmas)

        def affinity(ones: Array, others: Array) -> Array:
            is_same = (identities[ones] == identities[others]) & (is_negator[ones] == is_negator[others])
            closeness = np.where(is_same, _SAME, -1)
            judged = np.flatnonzero(~is_same & (kinds[ones] == kinds[others]) & (kinds[ones] > 1))
            ones, others = ones[judged], others[judged]
            alike = _SAME_CLASS * (phrases.classes[ones] == phrases.classes[others])
            closeness[judged] = 1 + self.classifier.words.cosines(lemmas[ones], lemmas[others]) + alike
            return closeness

        taking_part = is_negator | is_preposition | among(phrases.classes, CONTENT) | (lemmas < 0)
        found = align(phrases, taking_part, left, right, affinity)
        is_matched = (found.left >= 0) & (found.right >= 0)
        is_same = is_matched & (identities[found.left] == identities[found.right])
        signs = np.where(is_same, 1, take_or(own, found.left, 1) * take_or(own, found.right, 1))
        judged = np.flatnonzero(is_matched & ~is_same)
        verdicts = self.classifier.judge(lemmas[found.left[judged]], lemmas[found.right[judged]])
        # Words that are unrelated keep their own signs. Vectors say too little of prepositions.
        trust = np.where(is_preposition[found.left[judged]], verdicts.listed, verdicts.relatedness)
        # That just one word suppresses is evidence for antonyms, and that both do is evidence against.
        suppresses = np.minimum(own[found.left[judged]], own[found.right[judged]]) < 0
        odds = verdicts.antonymy * np.exp(-_OWN_SIGN_ODDS * signs[judged] * suppresses)
        signs[judged] += trust * (1 - 2 * odds / (odds + 1 - verdicts.antonymy) - signs[judged])
        planes, listed = np.full(len(signs), -1), np.zeros(len(signs), bool)
        planes[judged], listed[judged] = np.where(trust > 0.5, verdicts.plane, -1), verdicts.listed
        relatedness = np.zeros(len(signs))
        relatedness[judged] = trust
        return Signs(found, signs, planes, listed, is_same, relatedness)
