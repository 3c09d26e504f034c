from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from relvec import RelvecError
from relvec.arrays import unit_rows
from relvec.model.neighbours import nearest_pairs

from tests.toy_model import LISTED

pytestmark = pytest.mark.filterwarnings("ignore::relvec.UnknownWordsWarning")


def canonicals(toy, phrases, **options):
    return [row.canonical for row in toy.cluster(phrases, **options).rows]


def test_grammar_goes_into_columns(toy):
    phrases = [
        "inhibits",
        "is inhibited by",
        "does not inhibit",
        "may inhibit",
        "can't be impeded by",
        "impeded",
    ]
    assert [row[1:] for row in toy.cluster(phrases).rows] == [
        ("inhibit", "", False, False, ""),
        ("inhibit", "", True, False, ""),
        ("inhibit", "", False, True, ""),
        ("inhibit", "", False, False, "may"),
        ("inhibit", "", True, True, "can"),
        ("inhibit", "", False, False, ""),
    ]


def test_opposites_are_named_and_kept_apart(toy):
    rows = toy.cluster(["causes", "causes", "triggers", "prevents", "prevents", "averts"]).rows
    assert [row[1:3] for row in rows] == [("cause", "prevent")] * 3 + [("prevent", "cause")] * 3


@given(st.lists(st.sampled_from(LISTED), max_size=20), st.sampled_from([0, 0.7]))
def test_no_cluster_holds_opposites_even_by_way_of_a_third(toy, phrases, granularity):
    rows = zip(phrases, canonicals(toy, phrases, granularity=granularity), strict=True)
    together = [(left[0], right[0]) for left, right in combinations(rows, 2) if left[1] == right[1]]
    assert "opposite" not in {row.relation for row in toy.score(together)}


def test_what_is_not_understood_stays_alone(toy):
    phrases = ["causes", "causes qqq", "triggers qqq", "causes type 1", "causes type 2"]
    found = toy.cluster(phrases, granularity=0)
    assert len({row.cluster for row in found.rows}) == 5
    assert (found.summary["rows_not_understood"], found.unknown_words) == (4, ["qqq"])


def test_an_added_noun_or_hedge_is_another_fact(toy):
    assert len(set(canonicals(toy, ["raises", "raises the risk of"], granularity=0))) == 2
    assert toy.cluster(["probably causes"]).rows[0][1::4] == ("cause", "probably")


def test_granularity_and_the_users_lists(toy):
    phrases = ["causes", "causes", "triggers", "visits"]
    assert canonicals(toy, phrases, granularity=1) == ["cause", "cause", "trigger", "visit"]
    assert canonicals(toy, phrases, never_merge=[("trigger", "cause")]) == [
        "cause",
        "cause",
        "trigger",
        "visit",
    ]
    assert canonicals(toy, phrases, must_merge=[("visit", "cause")]) == ["cause"] * 4
    assert toy.cluster(phrases, must_merge=[("visits", "is caused by")]).rows[3].inverse
    with pytest.raises(RelvecError, match="never-merge"):
        toy.cluster(phrases, must_merge=[("visit", "cause")], never_merge=[("visit", "cause")])


def test_ids_hold_for_a_later_batch(toy):
    first = toy.cluster(["triggers"])
    assert {row.cluster for row in toy.cluster(["causes"] * 9, earlier=first).rows} == {first.rows[0].cluster}


@pytest.mark.parametrize("size", [40, 3000])
def test_the_nearest_vector_is_found_without_a_matrix_of_all_pairs(size):
    vectors = unit_rows(np.random.default_rng(0).normal(size=(size, 8)))
    nearest = (vectors @ vectors.T - 2 * np.eye(size)).argmax(axis=1)
    found = nearest_pairs(vectors, np.arange(size), 4, 0, earlier_only=False)
    assert set(enumerate(nearest.tolist())) <= set(map(tuple, found.tolist()))
