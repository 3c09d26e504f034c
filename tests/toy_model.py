"""A model with planted meanings, so that the right answer to each query is known."""

from collections import Counter
from types import SimpleNamespace

import numpy as np
import polars as pl
from relvec.antonyms.classifier import PairClassifier, WordEvidence
from relvec.antonyms.graph import SignedGraph
from relvec.arrays import unit_rows
from relvec.datasets.word_forms import build_lexicon
from relvec.model.comparison import Comparer
from relvec.model.index import PhraseIndex
from relvec.model.listed import ListedPairs
from relvec.model.polarity import Polarity
from relvec.model.storage import Contents, save_model
from relvec.patterns.coordination import FRAMES

# The words of a topic have nearly one vector, whichever way they point. Nothing lists "alter" with a side.
TOPICS = ["cause trigger prevent avert", "inhibit impede", "raise lower alter", "visit", "fail", "be", "do"]
NOUNS = ["risk", "null", "nan", "true", "type"]
ANTONYMS = [(one, other) for one in ("cause", "trigger") for other in ("prevent", "avert")] + [
    ("raise", "lower")
]
SUPPRESSING = ["prevent", "avert", "lower", "fail"]
LISTED = [*" ".join(TOPICS[:4]).split(), *NOUNS, "raise risk of", "lower risk of"]


def toy_contents(seed=0):
    senses = (
        [(verb, "v") for verb in " ".join(TOPICS).split()]
        + [(noun, "n") for noun in NOUNS]
        + [("probably", "r")]
    )
    irregular = {"v": {"do": ["did", "done"]}, "n": {}}
    wordnet = SimpleNamespace(senses=senses, uses=Counter(), irregular_forms=irregular.get)
    lexicon = build_lexicon([], pl.DataFrame(schema={"stop": pl.Boolean}), wordnet, ["the", "an"])
    random, size = np.random.default_rng(seed), len(lexicon.words)
    vectors = np.linalg.qr(random.normal(size=(64, 64))).Q[:size]
    for ids in (lexicon.ids(topic.split()) for topic in TOPICS):
        vectors[ids] = vectors[ids[0]] + 0.2 * vectors[ids]
    vectors = unit_rows(vectors).astype(np.float16)

    frames = np.zeros(0, np.int64), np.zeros((0, len(FRAMES)), np.uint8)
    words = WordEvidence(lexicon.words, np.ones(size, np.float32), np.zeros(size, bool), vectors, *frames)
    graph = SignedGraph.of(np.array([[*lexicon.ids(pair), 1] for pair in ANTONYMS]), size)
    weights = np.zeros((26, 2))
    weights[0], weights[2, 1] = -6, 3  # words are synonyms if their cosine is high, unless they are listed
    classifier = PairClassifier(words, graph, random.normal(size=(size, 4)).astype(np.float16), weights)
    suppression = np.isin(lexicon.spell(np.arange(size)), SUPPRESSING).astype(np.float32)
    comparer = Comparer(
        lexicon,
        vectors,
        Polarity(classifier, lexicon.ids(["not", "never", "no"]), suppression),
        ListedPairs.of(["zig"], ["zag"], np.ones(1)),
        np.array([[-6.0, 12], [-6, 12]]),
    )
    counts, examples = np.arange(len(LISTED), 0, -1), [f"=They {name} it." for name in LISTED]
    return Contents(comparer, PhraseIndex.of(comparer, LISTED, counts, examples))


def save_toy_model(folder, seed=0):
    save_model(toy_contents(seed), {"method": "planted"}, folder)
    return folder
