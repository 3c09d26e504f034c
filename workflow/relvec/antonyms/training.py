"""Training the pair classifier: soft planes on all pairs, then the weights of all evidence on held-out ones.

Planes are surer of the words that they trained on than of new ones. So the weights are fitted on folds that
the planes and the graph have not seen, held out the way that the pairs to be judged will be.
"""

from collections import Counter
from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from relvec.antonyms.classifier import PairClassifier, WordEvidence
from relvec.antonyms.graph import SignedGraph
from relvec.antonyms.soft_planes import train_soft_planes
from relvec.arrays import Array, blockwise, pair_keys
from relvec.datasets.antonym_lexicons import HYPERNYM_KIND, NEAR_KINDS
from relvec.errors import RelvecError

# Each kind of pair's share of the planes' training. Rare words' pairs are noisier, and count a third.
_SHARES = {"labelled": 4, "own": 2, "thesaurus": 2, "direct": 0.5, "indirect": 1, "synonym": 3}
_FREQUENT_WORDS = 30_000
_FOLDS = 4
_MOST_FITTING_PAIRS = 8000
_FEWEST_PAIRS = 20


def train_classifier(
    words: WordEvidence,
    vectors: Array,
    pairs: Array,
    kinds: Array,
    by_word: bool | None,
    steps: int,
    seed: int,
) -> PairClassifier:
    """`pairs` has rows of left, right and label. With `by_word` None, both new words and new pairs are expected."""
    random, chances = np.random.default_rng(seed), _chances(words, pairs, kinds)
    fitting = _fitting_pairs(words, pairs, kinds, random)
    if np.bincount(fitting[:, 2], minlength=2).min() < _FEWEST_PAIRS:
        raise RelvecError(
            f"antonyms.lexicons: fewer than {_FEWEST_PAIRS} antonym or synonym pairs are words of the corpus"
        )
    keys = pair_keys(pairs[:, 0], pairs[:, 1])

    def fit(kept: Array, needed: Array) -> PairClassifier:
        matrix, biases = train_soft_planes(vectors, pairs[kept], chances[kept], steps, random)
        planes = np.zeros((len(vectors), len(biases)), np.float16)
        planes[needed] = blockwise(lambda ids: (vectors[ids] @ matrix + biases).astype(planes.dtype), needed)
        graph = SignedGraph.of(pairs[kept], len(vectors), kinds[kept] == HYPERNYM_KIND)
        return PairClassifier(words, graph, planes, np.zeros(0))

    features, labels = [], []
    word_folds, pair_folds = (
        _word_folds(fitting, random),
        pair_keys(fitting[:, 0], fitting[:, 1]) % 1009 % _FOLDS,
    )
    for fold in range(_FOLDS):
        new_words = fold % 2 == 0 if by_word is None else by_word
        held = fitting[(word_folds if new_words else pair_folds) == fold]
        held_keys = pair_keys(held[:, 0], held[:, 1])
        kept = ~(np.isin(pairs[:, :2], held[:, :2]).any(axis=1) if new_words else np.isin(keys, held_keys))
        held = np.concatenate([held, unrelated_pairs(held, keys, random)])
        features.append(fit(np.asarray(kept), np.unique(held[:, :2])).features(held[:, 0], held[:, 1])[0])
        labels.append(held[:, 2])
    x, y = np.concatenate(features), np.concatenate(labels)
    weights = np.column_stack([logistic_weights(x[y < 2], y[y < 2]), logistic_weights(x, y < 2)])
    return replace(fit(np.ones(len(pairs), bool), np.arange(len(vectors))), weights=weights)


def logistic_weights(features: Array, labels: Array, strength: float = 0.3) -> Array:
    """The first feature is the constant 1."""
    model = LogisticRegression(C=strength, solver="newton-cholesky").fit(features[:, 1:], labels)
    return np.concatenate([model.intercept_, model.coef_[0]])


def unrelated_pairs(pairs: Array, listed_keys: Array, random: np.random.Generator) -> Array:
    """The same words with shuffled partners, labelled 2."""
    left, right = pairs[:, 0], random.permutation(pairs[:, 1])
    fresh = (left != right) & ~np.isin(pair_keys(left, right), listed_keys)
    return np.column_stack([left, right, np.full(len(left), 2)])[fresh]


def _are_frequent(words: WordEvidence, pairs: Array) -> Array:
    return (pairs[:, :2].max(axis=1) < _FREQUENT_WORDS) & (words.counts[pairs[:, :2]].min(axis=1) > 0)


def _chances(words: WordEvidence, pairs: Array, kinds: Array) -> Array:
    kinds = np.where(kinds == "other_class", "labelled", kinds)
    weights = np.where(_are_frequent(words, pairs) | np.isin(kinds, ["labelled", "own"]), 1, 1 / 3)
    weights *= np.asarray(words.vectors.any(axis=1))[pairs[:, :2]].all(axis=1)
    weights *= (kinds != "thesaurus") | _are_frequent(words, pairs)
    chances = np.zeros(len(pairs))
    for kind, share in _SHARES.items():
        members = weights * (kinds == kind)
        chances += share * members / max(members.sum(), 2000)  # a short list is not to be learned by heart
    return chances


def _fitting_pairs(words: WordEvidence, pairs: Array, kinds: Array, random: np.random.Generator) -> Array:
    """A test set's own training pairs, or else equally many antonyms and synonyms of frequent words.

    Half the synonyms are near ones. Those of one synset are always joined by walks, and on them alone any
    pair with no walk would pass for antonyms.
    """
    if (kinds == "labelled").any():
        return pairs[kinds == "labelled"]
    is_frequent, is_near = _are_frequent(words, pairs), np.isin(kinds, NEAR_KINDS)
    antonyms, synonyms, near = (
        random.permutation(pairs[is_frequent & marks])
        for marks in (pairs[:, 2] == 1, (pairs[:, 2] == 0) & ~is_near, is_near)
    )
    size = min(len(antonyms), len(synonyms), _MOST_FITTING_PAIRS // 2)
    return np.concatenate([antonyms[:size], np.concatenate([near[: size // 2], synonyms])[:size]])


def _word_folds(pairs: Array, random: np.random.Generator) -> Array:
    """Each pair's fold, or -1 if its words fall in two. Words are dealt out in communities, so that few do."""
    words, ends = np.unique(pairs[:, :2], return_inverse=True)
    neighbours: list[list[int]] = [[] for _ in words]
    for left, right in ends.tolist():
        neighbours[left].append(right)
        neighbours[right].append(left)
    community = list(range(len(words)))
    for word in np.concatenate([random.permutation(len(words)) for _ in range(6)]).tolist():
        community[word] = Counter(community[other] for other in neighbours[word]).most_common(1)[0][0]
    folds = random.integers(_FOLDS, size=len(words))[np.array(community)[ends]]
    return np.where(folds[:, 0] == folds[:, 1], folds[:, 0], -1)
