import numpy as np
import polars as pl
import pytest
from relvec.antonyms.classifier import PLANE_SCALE, plane_votes
from relvec.antonyms.consistent import train_consistent_planes
from relvec.antonyms.graph import SignedGraph
from relvec.antonyms.paper import PlaneSet, loss_slopes, train_planes
from relvec.antonyms.planes import Planes
from relvec.antonyms.soft_planes import loss_gradient
from relvec.arrays import unit_rows
from relvec.datasets.antonym_lexicons import lexicon_table, paper_recipe
from relvec.datasets.antonym_tasks import Task
from relvec.patterns.coordination import count_frames

from tests.support import finite_differences


def planted_pairs(count, seed=0):
    """Antonyms differ in the sign of the first coordinate, and synonyms do not."""
    random = np.random.default_rng(seed)
    pairs = random.normal(size=(2, count, 1, 12)) + 0.5 * random.normal(size=(2, count, 2, 12))
    pairs[..., 0] = np.sign(pairs[..., :1, 0]) * (1 + random.random((2, count, 2)))
    pairs[0, :, 1, 0] *= -1
    return pairs.astype(np.float32)


def test_slopes_are_those_of_the_papers_loss():
    heights = np.random.default_rng(0).normal(size=(20, 3))

    def loss(heights):
        left, right = heights[::2], heights[1::2]
        cost = {(a, b): (1 - a * left).clip(0) + (1 - b * right).clip(0) for a in (1, -1) for b in (1, -1)}
        apart, together = np.minimum(cost[1, -1], cost[-1, 1]), np.minimum(cost[1, 1], cost[-1, -1])
        return apart[:4].min(axis=1).mean() + together[4:].sum(axis=1).mean()

    assert loss_slopes(heights, 4, np.array([0, 3]), np.array([True])) == pytest.approx(
        finite_differences(loss, heights), abs=1e-5
    )


def test_a_planted_plane_is_recovered():
    antonyms, synonyms = planted_pairs(200, seed=1)
    for planes in train_planes(
        *planted_pairs(600), [PlaneSet(1, True), PlaneSet(3, True), PlaneSet(1, False)], 3e-4
    ):
        assert abs(unit_rows(planes.normals)[0, 0]) > 0.97
        assert (planes.margins(antonyms[:, 0], antonyms[:, 1]).max(axis=1) > 0).mean() > 0.98
        assert (planes.margins(synonyms[:, 0], synonyms[:, 1]).max(axis=1) > 0).mean() < 0.06


def test_two_planted_planes_are_recovered():
    first, second = planted_pairs(600), planted_pairs(400, seed=2)
    for pairs in (first, second):
        pairs[..., 1] = np.sign(pairs[..., :1, 1]) * (1 + np.abs(pairs[..., 1]) / 4)
    second[..., [0, 1]] = second[..., [1, 0]]
    (planes,) = train_planes(*np.concatenate([first, second], axis=1), [PlaneSet(2, False)], 3e-4)
    assert np.abs(unit_rows(planes.normals)[:, :2]).max(axis=0) == pytest.approx([1, 1], abs=0.03)


def test_rotation_keeps_cosines_and_shows_the_side():
    random = np.random.default_rng(0)
    planes, vectors = Planes(random.normal(size=(2, 6)), np.array([0.3, -0.4])), random.normal(size=(50, 6))
    basis, threshold = planes.rotation(1)
    assert (vectors @ basis) @ (vectors @ basis).T == pytest.approx(vectors @ vectors.T)
    assert np.array_equal((vectors @ basis)[:, 0] > threshold, planes.heights(vectors)[:, 1] > 0)


def test_labels_are_consistent_over_shared_words_despite_an_odd_cycle():
    random = np.random.default_rng(0)
    sides, vectors = random.choice([-1, 1], 200), random.normal(size=(200, 10))
    vectors[:, 0] += 2 * sides
    ends = random.integers(200, size=(1500, 2))
    pairs = np.column_stack([ends, sides[ends[:, 0]] != sides[ends[:, 1]]])
    impossible = [[0, 1, 1], [1, 2, 1], [2, 0, 1]]
    start = Planes(np.array([[1.0, 1, 1, *[0] * 7]]), np.zeros(1))
    planes, labels = train_consistent_planes(vectors, np.concatenate([impossible, pairs]), start, 1e-3)
    assert np.array_equal(labels[:, 0], sides)
    assert unit_rows(planes.normals)[0, 0] > 0.9


def test_soft_plane_gradients_match_finite_differences():
    (left, right), labels = np.random.default_rng(0).normal(size=(2, 5, 6)), np.array([1, 0, 0, 1, 1])

    def loss(left):
        votes = (
            -PLANE_SCALE
            * (1 + np.tanh(left[:, 3:] + right[:, 3:]))
            * np.tanh(left[:, :3])
            * np.tanh(right[:, :3])
        )
        assert plane_votes(left, right) == pytest.approx(votes, abs=1e-5)
        return np.logaddexp(0, (1 - 2 * labels) * (votes.sum(axis=1) + 0.2)).sum()

    heights, pulls = np.array([left[:, :3], right[:, :3]]), left[:, 3:] + right[:, 3:]
    by_height, by_pull, _ = loss_gradient(heights, pulls, labels, np.array([0.2]))
    assert np.hstack([by_height[0], by_pull]) == pytest.approx(finite_differences(loss, left), abs=1e-6)


def test_walks_match_matrix_powers():
    random = np.random.default_rng(0)
    signs = np.triu(random.choice([0, 0, 1, -1], (12, 12)), 1)
    graph = SignedGraph.of(np.column_stack([*signs.nonzero(), signs[signs != 0] < 0]), 12)
    signs += signs.T
    scale = (np.abs(signs).sum(axis=1) + 1) ** -0.5
    signed = signs * np.outer(scale, scale)
    walks = [
        (np.linalg.matrix_power(abs(signed), steps) + sign * np.linalg.matrix_power(signed, steps)) / 2
        for sign in (1, -1)
        for steps in (2, 3)
    ]
    assert graph.evidence(*np.indices((12, 12)).reshape(2, -1)) == pytest.approx(
        np.reshape([signs, *walks], (5, -1)).T
    )


def test_a_task_bans_its_pairs_in_either_order_or_all_its_words():
    pairs = lexicon_table("own", [("hot", "cold"), ("cold", "hot"), ("hot", "icy"), ("up", "down")], 1)
    assert Task(pairs, pairs.head(1), by_word=False).allowed(pairs)["right"].to_list() == ["icy", "down"]
    assert Task(pairs, pairs.head(1), by_word=True).allowed(pairs)["right"].to_list() == ["down"]


def test_the_papers_recipe_uses_no_word_twice():
    antonyms = lexicon_table(
        "thesaurus", [("big", "small"), ("big", "tiny"), ("up", "down"), ("odd", "rare")], 1
    )
    synonyms = lexicon_table("synonym", [("big", "large"), ("tiny", "wee")], 0)
    recipe = paper_recipe(
        antonyms, synonyms, {"big", "small", "tiny", "up", "down", "large", "wee", "odd"}, 1
    )
    assert recipe.drop("kind").rows() == [("big", "small", 1), ("up", "down", 1), ("tiny", "wee", 0)]


def test_a_loose_edge_carries_walks_but_gives_no_answer():
    pairs = np.array([[0, 1, 0], [1, 2, 0], [1, 2, 1]])
    found = SignedGraph.of(pairs, 3, np.array([True, True, False])).evidence(
        np.array([0, 1, 0]), np.array([1, 2, 2])
    )
    assert found[:, 0].tolist() == [0, -1, 0]
    assert found[2, 3] > 0


def test_frames_are_counted_across_shards():
    words = ["", "hot", "cold", "and", "or", "tea"]
    types = pl.DataFrame({"form": words, "lemma": words})
    shards = [
        (np.array(tokens), types) for tokens in ([1, 3, 2, 0, 0, 5, 3, 1], [2, 4, 1, 0, 0] * 300, [2, 3, 1])
    ]
    keys, table = count_frames(shards, lambda _: np.array([-1, 0, 1, -1, -1, 2]))
    assert keys.tolist() == [1, 2]
    assert table[:, :2].tolist() == [[2, 255], [1, 0]]
    assert not table[:, 2:].any()
