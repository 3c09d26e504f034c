import numpy as np
import polars as pl
import pytest
from relvec.datasets.phrase_sets import pair_table
from relvec.evaluation.bootstrap import metrics_table, paired_tests
from relvec.evaluation.metrics import METRICS
from relvec.evaluation.predictions import predictions
from relvec.report.phrase_figures import precision_at_each_score
from scipy.stats import spearmanr
from sklearn import metrics
from sklearn.metrics import precision_recall_curve

ANSWERS = {
    "average_precision": metrics.average_precision_score,
    "roc_auc": metrics.roc_auc_score,
    "spearman": lambda labels, scores: spearmanr(labels, scores).statistic,
    "accuracy": lambda labels, scores: metrics.accuracy_score(labels, scores > 0),
    "f1": lambda labels, scores: metrics.f1_score(labels, scores > 0),
    "precision": lambda labels, scores: metrics.precision_score(labels, scores > 0),
    "recall": lambda labels, scores: metrics.recall_score(labels, scores > 0),
    "brier": metrics.mean_squared_error,
}


def scored(scores, method="method", groups=None):
    items = pair_table(("set", "a", "b", 1.0, groups and groups[row]) for row in range(len(scores)))
    return predictions(items, np.array(scores, float), method, "accuracy", "").with_columns(
        run=pl.lit("main")
    )


@pytest.mark.parametrize("name", METRICS)
def test_weighted_metrics_match_scikit_learn_on_repeated_items(name):
    random = np.random.default_rng(0)
    labels, weights = random.integers(2, size=200).astype(float), random.integers(3, size=200)
    scores = (labels + random.normal(size=200) - 0.5).round(1)
    expected = ANSWERS[name](labels.repeat(weights), scores.repeat(weights))
    assert METRICS[name](scores, labels, weights[None].astype(float))[0] == pytest.approx(expected)


def test_intervals_have_the_textbook_width_and_count_what_is_missing():
    row = metrics_table(scored([1] * 200 + [-1] * 200 + [np.nan] * 7)).row(0, named=True)
    assert (row["value"], row["n"], row["n_missing"]) == (0.5, 400, 7)
    assert row["ci_high"] - row["ci_low"] == pytest.approx(2 * 1.96 * 0.025, rel=0.1)


def test_items_of_one_group_are_drawn_together():
    row = metrics_table(scored([1] * 200 + [-1] * 200, groups=[str(row // 16) for row in range(400)])).row(
        0, named=True
    )
    assert row["ci_high"] - row["ci_low"] == pytest.approx(2 * 1.96 * 0.1, rel=0.15)


def test_a_paired_test_sees_a_gap_that_the_two_intervals_hide():
    both = pl.concat([scored([1] * 212 + [-1] * 188, "better"), scored([1] * 200 + [-1] * 200, "worse")])
    row = paired_tests(both).row(0, named=True)
    assert row["difference"] == pytest.approx(0.03)
    assert row["ci_low"] > 0
    assert row["p"] < 0.01


def test_the_curve_does_not_depend_on_the_order_of_tied_pairs():
    scores, labels = np.array([1, 1, 1, 0.5, 0.2]), np.array([1, 1, 0, 1, 0.0])
    expected = [values[-2::-1] for values in precision_recall_curve(labels, scores)[:2]]
    np.testing.assert_allclose(precision_at_each_score(scores, labels), expected)
