import io
import os
import sys
from pathlib import Path

import hypothesis
import pytest
import relvec
import yaml

from tests.support import ROOT, snakemake
from tests.toy_model import save_toy_model

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
hypothesis.settings.register_profile("fuzz", deadline=None, database=None, max_examples=5000)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A folder in which the whole workflow has run on the demo's corpus, with a user's own pair lists."""
    folder = Path(os.environ.get("RELVEC_TEST_PROJECT") or tmp_path_factory.mktemp("a project's [folder]"))
    if not (folder / "settings.yaml").exists():
        (folder / "my antonyms.csv").write_text(
            "word1;word2;label\nupregulate;downregulate;antonym\nturn on;turn off;antonym\nbig;small;synonym\n"
        )
        (folder / "my phrases.tsv").write_text(
            "lead to\tresult in\t1\ntake part in\tparticipate in\t1\nlive in\tpay for\t0\nlead to\tzzzq\t0\n"
        )
        settings = yaml.safe_load((ROOT / "config/demo.yaml").read_text())
        settings |= {"results_dir": "results", "repeatable": True, "skipgram": {"engine": "gensim"}}
        settings["antonyms"]["lexicons"] = ["wordnet", "my antonyms.csv"]
        settings["test_sets"] = [
            "wordnet_phrases",
            "wordnet_antonyms",
            {"name": "mine", "path": "my phrases.tsv", "kind": "phrases"},
        ]
        (folder / "settings.yaml").write_text(yaml.safe_dump(settings))
    (folder / "run.log").write_text(snakemake(folder, "--cores", "8", "--configfile", "settings.yaml").stdout)
    return folder


@pytest.fixture(scope="session")
def model(project):
    return relvec.load(project / "results/model")


@pytest.fixture(scope="session")
def toy_folder(tmp_path_factory):
    return save_toy_model(tmp_path_factory.mktemp("toy") / "a model")


@pytest.fixture(scope="session")
def toy(toy_folder):
    return relvec.load(toy_folder)


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `relvec` in this process, and gives its status, output and messages."""
    from relvec.cli.main import main

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode()))))
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run
