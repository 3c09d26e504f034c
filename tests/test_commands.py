import json

import numpy as np
import pytest
from gensim.models import KeyedVectors

from tests.support import SHARED, needs_shared

VERTICAL = "<s>\nIt\tPP\tit\nleads\tVVZ\tlead\nto\tTO\tto\nharm\tNN\tharm\n.\tSENT\t.\n</s>\n"


@pytest.fixture(autouse=True)
def _use_the_toy_model(toy_folder, monkeypatch):
    monkeypatch.setenv("RELVEC_MODEL", str(toy_folder))


def cells(output):
    return [line.split("\t") for line in output.splitlines()]


@pytest.mark.parametrize(
    "name", ["run", "check", "patterns", "score", "similar", "opposite", "cluster", "export"]
)
def test_help(command, capsys, name):
    with pytest.raises(SystemExit, match="0"):
        command(name, "--help")
    assert f"usage: relvec {name}" in capsys.readouterr().out


def test_score_has_a_row_for_each_row(command):
    status, output, messages = command("score", stdin="left,right\ncause,trigger\nqqq,cause\n=cause,avert\n")
    header, *rows = cells(output)
    assert header == ["left", "right", "similarity", "opposition", "relation"]
    assert [(row[0], row[4]) for row in rows] == [
        ("cause", "paraphrase"),
        ("qqq", "unknown"),
        ("'=cause", "opposite"),
    ]
    assert (status, rows[1][2], messages) == (0, "", "relvec: unknown words: qqq\n")


def test_json_and_explanations(command):
    (row,) = json.loads(command("score", "--pair", "not cause", "avert", "--explain", "--format", "json")[1])
    assert row["relation"] == "paraphrase"
    assert "not/negator cause/verb" in row["explanation"]
    assert "cause opposes avert (the lexicon" in row["explanation"]


def test_exit_statuses(command, tmp_path):
    assert command("score", "--pair", "qqq", "cause")[0] == command("similar", "qqq")[0] == 1
    assert command("score", tmp_path / "absent.tsv")[0] == 2
    status, _, messages = command("similar", "cause", "--model", tmp_path)
    assert status == 2
    assert "there is no relvec model here" in messages


def test_neighbours_from_standard_input(command):
    rows = cells(command("opposite", "-n", 1, stdin="raise\nraises the risk of\n")[1])[1:]
    assert [row[:2] for row in rows] == [["raise", "lower"], ["raises the risk of", "lower risk of"]]


def test_cluster_keeps_other_columns_and_its_ids(command, tmp_path):
    table, state = tmp_path / "my triples.csv", tmp_path / "state.json"
    table.write_text("subject;link;object;cluster\nnull;triggers;007;x\n")
    assert command("cluster", table, "--column", "link", "--state", state, "-o", table)[0] == 0
    header, row = cells(table.read_text())
    assert header[3:] == ["cluster", "cluster_", "canonical", "opposite", "inverse", "negated", "modality"]
    assert row[:4] == ["null", "triggers", "007", "x"]
    _, output, messages = command("cluster", "--state", state, stdin="is caused by\n")
    assert cells(output)[1] == ["is caused by", row[4], "trigger", "", "true", "false", ""]
    assert "1 rows" in messages


def test_bad_input_leaves_the_output_alone(command, tmp_path):
    (output := tmp_path / "out.tsv").write_text("precious")
    status, _, messages = command("cluster", "-o", output, stdin="cause\n" + "long " * 500)
    assert (status, output.read_text()) == (2, "precious")
    assert "line 2" in messages


@needs_shared
def test_reverb_output_keeps_its_rows(command):
    path = SHARED / "openie/reverb_output.txt"
    rows = json.loads(command("cluster", path, "--format", "json")[1])
    assert [row["column4"] for row in rows] == [row[3] for row in cells(path.read_text())]


@pytest.mark.parametrize("kind", ["text", "binary"])
def test_gensim_loads_the_export(command, toy, tmp_path, kind):
    command("export", "--format", kind, "-o", tmp_path / "vectors")
    vectors = KeyedVectors.load_word2vec_format(tmp_path / "vectors", binary=kind == "binary")
    np.testing.assert_allclose(vectors["raise_risk_of"], toy.encode(["raises the risk of"])[0], atol=1e-4)


def test_patterns_of_tagged_and_plain_text(command):
    assert command("patterns", "-", stdin=VERTICAL * 3)[:2] == (0, "lead to\t3\n")
    assert command("patterns", "-", stdin="Exercise reduces the risk of disease.")[1] == "reduce risk of\t1\n"


def test_check_reports_every_file(command, tmp_path):
    (tmp_path / "good.vert").write_text(VERTICAL)
    status, output, messages = command("check", tmp_path)
    assert (status, cells(output)[1][2:]) == (0, ["5", "lead to"])
    assert "minutes" in messages
    (tmp_path / "bad.vert").write_text("It\tPPH1\tit\nleads\tVVZv\tlead\n")
    status, output, messages = command("check", tmp_path)
    assert status == 2
    assert "good.vert" in output
    assert "PPH1" in messages
