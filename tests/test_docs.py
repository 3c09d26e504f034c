"""The manual's commands, code and settings, run on the small corpus's results."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from relvec.config.loading import load_settings

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Whatever would train or install is only planned.
PLANNED = """
snakemake() { command snakemake --snakefile "$ROOT/Snakefile" --dry-run "$@"; }
relvec() { if [ "$1" = run ]; then command relvec "$@" --dry-run; else command relvec "$@"; fi; }
make() { command make -C "$ROOT" --dry-run "$@"; }
pip() { :; }
source() { :; }
"""
FILES = {
    "pairs.tsv": "cause\tlead to\n",
    "must.tsv": "leads to\tcauses\n",
    "never.tsv": "buys\tacquires\n",
    "triples.tsv": "subject\trelation\tobject\nrain\tleads to\tfloods\n",
    "later.tsv": "subject\trelation\tobject\nfloods\tare caused by\train\n",
    "texts/one.txt": "Exercise reduces the risk of disease.\n",
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pytest.fixture
def folder(project, tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    shutil.copytree(project / "results/model", tmp_path / "results/model")
    for name in ("config", "profiles"):
        (tmp_path / name).symlink_to(ROOT / name)
    (tmp_path / "data/eval").mkdir(parents=True)
    (tmp_path / "data/corpus").symlink_to(tmp_path / "texts")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROOT", str(ROOT))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return tmp_path


@pages_with("sh")
def test_commands(page, folder):
    (folder / "mine.yaml").write_text([*blocks(page, "yaml"), "seed: 1"][0])
    done = subprocess.run(
        ["bash", "-exc", PLANNED + "".join(blocks(page, "sh"))], text=True, capture_output=True
    )
    assert not done.returncode, done.stderr[-3000:]


@pages_with("python")
def test_python(page, folder):
    done = subprocess.run(
        [sys.executable, "-c", "".join(blocks(page, "python"))], text=True, capture_output=True
    )
    assert not done.returncode, done.stderr[-3000:]


@pages_with("yaml")
def test_settings(page):
    for block in blocks(page, "yaml"):
        assert load_settings(yaml.safe_load(block)) != load_settings()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
