"""Scoring the judges of word pairs: the classifier, and the baselines beside it."""

from collections.abc import Callable
from functools import partial

import numpy as np
import polars as pl

from relvec.antonyms.classifier import PairClassifier
from relvec.antonyms.consistent import train_consistent_planes
from relvec.antonyms.inputs import Evidence, pair_ids
from relvec.antonyms.paper import PlaneSet, planes_from_pairs
from relvec.antonyms.planes import Planes
from relvec.antonyms.training import logistic_weights, unrelated_pairs
from relvec.arrays import Array, pair_keys, row_dots, sigmoid
from relvec.datasets.antonym_lexicons import NEAR_KINDS, paper_recipe
from relvec.datasets.antonym_tasks import Task
from relvec.evaluation.predictions import predictions

# For each row of a table of pairs: the probability of antonyms rather than synonyms, and of being related at
# all. NaN where a word is unknown.
Judge = Callable[[pl.DataFrame], tuple[Array, Array]]
_MOST_FITTING_PAIRS = 5000


def classifier_judge(evidence: Evidence, classifier: PairClassifier) -> Judge:
    def judge(items: pl.DataFrame) -> tuple[Array, Array]:
        pairs, known = pair_ids(items, evidence.lexicon.ids)
        found = np.full((2, len(items)), np.nan)
        found[:, known] = classifier.judge(*pairs[known, :2].T)[:2]
        return found[0], found[1]

    return judge


def baseline_judges(
    evidence: Evidence,
    lexicon: pl.DataFrame,
    wordnet: pl.DataFrame,
    max_planes: int,
    weight_decay: float,
    seed: int,
) -> dict[str, Judge]:
    """On the first set of vectors. All follow the paper's full rule: a pair must be similar enough to be related."""
    given, random = evidence.first_vectors, np.random.default_rng(seed)
    pairs, known = pair_ids(lexicon.filter(~pl.col("kind").is_in([*NEAR_KINDS, "thesaurus"])), given.rows)
    pairs = pairs[known]
    recipe = pair_ids(paper_recipe(lexicon, wordnet, set(given.words), seed), given.rows)[0]
    (paper,) = planes_from_pairs(given.vectors, recipe, [PlaneSet(max_planes, True)], weight_decay)
    consistent = train_consistent_planes(given.vectors, pairs, paper, weight_decay)[0]

    def cosine(rows: Array) -> Array:
        return np.column_stack([np.ones(len(rows)), 10 * row_dots(*given.vectors[rows[:, :2].T])])

    size = min(np.bincount(pairs[:, 2], minlength=2).min(), _MOST_FITTING_PAIRS)
    even = np.concatenate([pairs[pairs[:, 2] == label][:size] for label in (0, 1)])
    mixed = np.concatenate([even, unrelated_pairs(even, pair_keys(*pairs[:, :2].T), random)])
    by_cosine, related = (
        logistic_weights(cosine(even), even[:, 2]),
        logistic_weights(cosine(mixed), mixed[:, 2] < 2),
    )

    def judge(planes: Planes | None, items: pl.DataFrame) -> tuple[Array, Array]:
        rows, usable = pair_ids(items, given.rows)
        odds = (
            planes.margins(*given.vectors[rows[:, :2].T]).max(axis=1) if planes else cosine(rows) @ by_cosine
        )
        return np.where(usable, sigmoid(odds), np.nan), sigmoid(cosine(rows) @ related)

    return {
        "cosine": partial(judge, None),
        "paper_planes": partial(judge, paper),
        "consistent_planes": partial(judge, consistent),
    }


def score_judge(items: pl.DataFrame, judge: Judge, method: str, saw: str, seed: int) -> pl.DataFrame:
    antonymy, relatedness = judge(items)
    if (items["dataset"] == "gre").all():
        questions, right = _questions(items, antonymy * relatedness)
        return predictions(questions, right, method, "accuracy", saw)
    tables = [predictions(items, antonymy - 0.5, method, metric, saw) for metric in ("f1", "accuracy")]
    if method.startswith("classifier"):
        tables.append(predictions(items, antonymy, method, "brier", saw))
    mixed = _with_strangers(items.filter(dataset=items["dataset"].first()), seed)
    antonymy, relatedness = judge(mixed)
    answers = np.where(relatedness < 0.5, 2, antonymy > 0.5)
    right = np.where(np.isnan(antonymy), np.nan, answers == mixed["label"].to_numpy())
    return pl.concat([*tables, predictions(mixed.with_columns(label=1), right, method, "accuracy", saw)])


def _questions(items: pl.DataFrame, scores: Array) -> tuple[pl.DataFrame, Array]:
    """Each question's best choice, and whether it is right. A choice that is unknown comes last."""
    ranked = items.with_columns(score=pl.Series(scores).fill_nan(None)).sort(
        "score", descending=True, nulls_last=True, maintain_order=True
    )
    best = ranked.unique("group", keep="first").sort("group")
    return best.with_columns(label=1), np.where(best["score"].is_null(), np.nan, best["label"])


def _with_strangers(items: pl.DataFrame, seed: int) -> pl.DataFrame:
    """The pairs, and half as many of their words with shuffled partners, labelled 2."""
    shuffled = items.with_columns(pl.col("right").shuffle(seed), label=2.0).filter(
        pl.col("left") != pl.col("right")
    )
    strangers = Task(items, items, by_word=False).allowed(shuffled).gather_every(2)
    return pl.concat([items, strangers]).with_columns(dataset=pl.col("dataset") + "_three_way")
