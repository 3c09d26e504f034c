import json
import pickle
import shutil
import subprocess
import sys
import warnings

import numpy as np
import pandas as pd
import pytest
import relvec
from hypothesis import given, settings
from hypothesis import strategies as st
from relvec import RelvecError, UnknownWordsWarning
from relvec.model.alignment import Alignment
from relvec.model.comparison import Comparison
from relvec.model.polarity import Signs
from relvec.model.storage import FORMAT_VERSION
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from tests.support import ROOT
from tests.toy_model import LISTED, save_toy_model, toy_contents

ANSWERS = [
    ("cause", "triggers", "paraphrase"),
    ("causes", "Prevented", "opposite"),
    ("cause", "visit", "unrelated"),
    ("cause", "does not cause", "opposite"),
    ("doesn’t cause", "never triggers", "paraphrase"),
    ("fails to cause", "cause", "opposite"),
    ("does not fail to cause", "cause", "paraphrase"),
    ("raises the risk of", "lowers the risk of", "opposite"),
    ("zag", "zig", "opposite"),
    ("null", "null", "paraphrase"),
    ("nan", "true", "unrelated"),
    ("cause", "qqq", "unknown"),
    ("cause", "", "unknown"),
]
PHRASES = st.lists(st.sampled_from([*LISTED, "not", "fail to", "is", "by", "may", "qqq"]), max_size=5).map(
    " ".join
)

pytestmark = pytest.mark.filterwarnings("ignore::relvec.UnknownWordsWarning")


@pytest.mark.parametrize(("left", "right", "relation"), ANSWERS)
def test_planted_relations(toy, left, right, relation):
    assert toy.score([(left, right)])[0].relation == relation


@given(st.lists(st.tuples(PHRASES, PHRASES), min_size=1, max_size=4))
def test_a_score_depends_neither_on_order_nor_on_the_batch(toy, pairs):
    swapped = [toy.score([pair[::-1]])[0][2:4] for pair in pairs]
    np.testing.assert_allclose([row[2:4] for row in toy.score(pairs)], swapped, atol=1e-3)


@given(st.lists(st.text(max_size=20), max_size=4))
def test_any_text_gets_a_unit_vector_or_zeros(toy, texts):
    lengths = np.linalg.norm(toy.encode(texts), axis=1)
    assert len(lengths) == len(texts)
    assert set(lengths.round(3)) <= {0, 1}
    assert (
        len(toy.explain(zip(texts, texts[::-1], strict=True))) == len(toy.cluster(texts).rows) == len(texts)
    )


def test_unknown_words_are_named(toy):
    with pytest.warns(UnknownWordsWarning, match="qqq"):
        assert toy.encode(["causes qqq"]).any()
    assert toy.unknown_words(["causes qqq", "cause"]) == [["qqq"], []]
    with warnings.catch_warnings(action="error"):
        toy.encode(["cause"])


def test_neighbours(toy):
    (similar,), (opposite,) = toy.neighbours(["causes"])
    assert [row.phrase for row in similar] == ["trigger"]
    assert {row.phrase for row in opposite} == {"prevent", "avert"}
    assert (similar[0].count, similar[0].example) == (len(LISTED) - 1, "=They trigger it.")


def test_misuse_is_refused(toy):
    with pytest.raises(TypeError, match="list of phrases"):
        toy.encode("cause")
    with pytest.raises(TypeError, match="item 1 is nan"):
        toy.encode(["cause", float("nan")])
    with pytest.raises(RelvecError, match="over 1000 words"):
        toy.encode(["cause " * 1001])


def test_rounding_cannot_make_a_similarity_nan():
    signs = Signs(Alignment(*np.zeros((3, 1), int)), np.array([-1 - 1e-15]), *[None] * 4)
    assert Comparison(np.ones(1), np.ones(1), signs.flips(1)).similarity == 0


def test_the_transformer_in_a_pipeline(toy):
    pipeline = clone(make_pipeline(toy.transformer(), LogisticRegression()))
    pipeline.fit(pd.DataFrame({"relation": ["cause", "prevent", "raise", "lower"]}), [1, 0, 1, 0])
    assert list(pickle.loads(pickle.dumps(pipeline)).predict(["triggers", "averts"])) == [1, 0]


@settings(max_examples=10)
@given(st.integers(0, 2**32), PHRASES, PHRASES)
def test_a_saved_and_moved_model_answers_as_in_memory(tmp_path_factory, seed, left, right):
    folder = save_toy_model(tmp_path_factory.mktemp("saved") / "model", seed)
    (row,) = relvec.load(folder.rename(folder.with_name("moved"))).score([(left, right)])
    found = toy_contents(seed).comparer.compare_texts([left], [right])
    np.testing.assert_array_equal(row[2:4], [*found.similarity, *found.opposition])


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_released_format_opens(tmp_path, version):
    """Each archive is the toy model as that format saved it. Never write one anew."""
    shutil.unpack_archive(ROOT / f"tests/models/format{version}.tar.gz", tmp_path, filter="data")
    model = relvec.load(tmp_path)
    assert [row.relation for row in model.score(row[:2] for row in ANSWERS)] == [row[2] for row in ANSWERS]
    assert model.similar(["cause"])[0][0].example == "=They trigger it."


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("comparer/table.npy", lambda data: data[:-1], "table.npy: the model is damaged"),
        ("index/counts.npy", lambda data: data[:-1] + b"x", "counts.npy: the model is damaged"),
        ("model.json", lambda data: data[:50], "model.json: the model is damaged"),
        ("model.json", lambda _: json.dumps({"format_version": 99}).encode(), "newer relvec.*version 99"),
    ],
)
def test_a_damaged_or_newer_model_is_refused_by_name(toy_folder, tmp_path, name, damage, message):
    path = shutil.copytree(toy_folder, tmp_path / "copy") / name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(RelvecError, match=message):
        relvec.load(tmp_path / "copy")


def test_queries_import_nothing_heavy(toy_folder):
    code = (
        "import sys, relvec; from relvec.cli.main import main; m = relvec.load(sys.argv[1]); m.cluster(['cause']);"
        "m.similar(['cause']); main(['score', '--pair', 'cause', 'avert', '--model', sys.argv[1]]); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code, toy_folder], text=True).split()
    assert "numpy" in loaded
    assert not {"snakemake", "spacy", "numba", "polars", "sklearn", "scipy", "pandas"} & set(loaded)
