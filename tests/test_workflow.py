"""The whole workflow on a million words. Floors stand well below what it scores, and above chance."""

import json
import os
import signal
import subprocess
import sys
import time

import numpy as np
import polars as pl
import pytest
from filelock import FileLock
from gensim.models import KeyedVectors
from relvec.datasets.antonym_tasks import Task
from relvec.embeddings.vectors import WordVectors
from relvec.files.bundles import load_bundle
from relvec.jobs.digest import LIBRARY
from relvec.model.comparison import Comparer
from sklearn.metrics import average_precision_score

from tests.support import ROOT, snakemake, snakemake_command


@pytest.fixture(scope="module")
def metrics(project):
    return pl.read_csv((project / "results/metrics.tsv").read_bytes(), separator="\t")


def test_the_public_files(project, metrics):
    for name in ("precision_recall", "matrices", "confusion_matrices", "accuracy_by_planes"):
        assert (project / f"results/figures/{name}.png").read_bytes().startswith(b"\x89PNG")
        assert (project / f"results/figures/{name}.pdf").read_bytes().startswith(b"%PDF")
    assert metrics.columns[:8] == "dataset method metric value ci_low ci_high n n_missing".split()
    assert metrics.filter(pl.col("value").is_not_nan(), pl.col("ci_low") > pl.col("ci_high")).is_empty()
    assert (project / "run.log").read_text().splitlines()[-1].endswith("results/index.html")


@pytest.mark.parametrize(
    ("dataset", "method", "metric", "floor"),
    [
        ("wordnet_phrases", "joined_sum", "average_precision", 0.7),
        ("wordnet_antonyms", "google_news_planes_1", "accuracy", 0.55),
        ("wordnet_antonyms", "classifier", "accuracy", 0.72),
        ("polarity", "polarity", "roc_auc", 0.65),
        ("polarity_known_verbs", "polarity", "roc_auc", 0.85),
    ],
)
def test_scores(metrics, dataset, method, metric, floor):
    assert metrics.filter(dataset=dataset, method=method, metric=metric)["value"].item() > floor


def test_a_reported_score_follows_from_the_predictions(project, metrics):
    path = project / "results/runs/main/predictions/composition/mean.parquet"
    items = pl.read_parquet(path.read_bytes()).filter(dataset="wordnet_phrases").drop_nulls("score")
    reported = metrics.filter(dataset="wordnet_phrases", method="mean")["value"].item()
    assert reported == pytest.approx(average_precision_score(items["label"], items["score"]), abs=1e-3)


def test_a_users_own_lists(project, metrics, model):
    assert metrics.filter(dataset="mine", method="joined_sum").select("n", "n_missing").row(0) == (3, 1)
    assert (
        "take part in"
        in json.loads((project / "results/datasets/held_out_phrases.json").read_text())["patterns"]
    )
    pairs = [("turn off", "turn on"), ("big", "small"), ("hot", "cold")]
    assert [row.relation for row in model.score(pairs)] == ["opposite", "paraphrase", "opposite"]


def test_no_test_verb_is_in_the_lexicon_of_the_scored_model(project):
    comparer = load_bundle(Comparer, project / "results/comparers/polarity")
    verbs = Task.load(project / "results/datasets/tasks/polarity").items["group"].str.split(" ").explode()
    assert len(verbs) > 20
    assert not comparer.polarity.classifier.graph.degrees(comparer.lexicon.ids(verbs)).any()
    assert not len(comparer.listed.keys)


def test_rotated_vectors_keep_their_cosines(project):
    rotated = KeyedVectors.load_word2vec_format(project / "results/rotated/google_news.txt", limit=50).vectors
    given = WordVectors.load(project / "results/pretrained/google_news").standardised().vectors[:50]
    np.testing.assert_allclose(rotated @ rotated.T, given @ given.T, atol=1e-3)


def test_snakemakes_report(project, tmp_path):
    snakemake(project, "--report", tmp_path / "report.html", "--configfile", "settings.yaml")
    assert "precision_recall" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "there is no such file"),
        (b"", "the file is empty"),
        (b"\x1f\x8b\x08 cut short", "cannot be read"),
        (b"It\tPP\tit\nworks\tVVZ\twork\n" * 9, "the corpus is too small"),
    ],
)
def test_an_unusable_corpus_ends_in_a_clear_error(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "corpus.txt").write_bytes(content)
    done = snakemake(
        tmp_path, "results/patterns/paper.tsv", "-c1", "--config", "corpus=corpus.txt", check=False
    )
    assert done.returncode
    assert cause in "\n".join(done.stdout.splitlines()[-3:])
    assert "Traceback" not in done.stdout
    assert not [*tmp_path.rglob(".partial*"), *tmp_path.glob("results/vocabulary/*")]


def test_one_large_file_is_scattered_and_gives_the_same_patterns(project, tmp_path):
    corpus = project / "results/corpus/vertical"
    (tmp_path / "c.yaml").write_text(json.dumps({"corpus": str(corpus), "reading": {"shard_megabytes": 4}}))
    snakemake(tmp_path, "results/patterns/paper.tsv", "-c2", "--configfile", "c.yaml")
    assert len(list((tmp_path / "results/corpus/shards").iterdir())) > 2
    assert (tmp_path / "results/patterns/paper.tsv").read_text() == (
        project / "results/patterns/paper.tsv"
    ).read_text()


def test_after_a_kill_the_same_command_carries_on_to_the_same_vectors(project, tmp_path):
    settings = {"corpus": str(project / "results/corpus/vertical/abc.vert.zst"), "repeatable": True}
    settings |= {"checkpoint_seconds": 0.01, "skipgram": {"engine": "kernel", "epochs": 40}}
    (tmp_path / "c.yaml").write_text(json.dumps(settings))
    folder, log = (
        tmp_path / "results/runs/main/skipgram/main-50",
        tmp_path / "results/logs/skipgram/main.main-50.log",
    )
    arguments = [folder.relative_to(tmp_path), "-c1", "--configfile", "c.yaml"]
    with subprocess.Popen(snakemake_command(*arguments), cwd=tmp_path, start_new_session=True) as run:
        while run.poll() is None and not log.with_suffix(".checkpoint.npz").exists():
            time.sleep(0.01)
        os.killpg(run.pid, signal.SIGKILL)
    assert not folder.exists()
    snakemake(tmp_path, *arguments)
    assert "carrying on from the checkpoint" in log.read_text()
    resumed = WordVectors.load(folder).vectors
    snakemake(tmp_path, "--force", *arguments)
    assert np.array_equal(WordVectors.load(folder).vectors, resumed)
    assert not [*tmp_path.rglob(".partial*"), *tmp_path.rglob("*.checkpoint.npz")]


def test_two_runs_cannot_share_a_results_folder(tmp_path):
    with FileLock(tmp_path / "results/logs/run.lock"):
        assert "another run is writing" in snakemake(tmp_path, "-c1", check=False).stdout


def test_a_job_gets_no_more_threads_than_its_rule(tmp_path):
    (tmp_path / "probe.py").write_text(
        "import numba, polars, sklearn.svm, threadpoolctl\n"
        "def main():\n"
        "    pools = [pool['num_threads'] for pool in threadpoolctl.threadpool_info()]\n"
        "    print(max(numba.get_num_threads(), polars.thread_pool_size(), *pools))\n"
    )
    job = {"script": "probe.py", "library": str(LIBRARY / "__init__.py"), "input": {}, "output": {}}
    job["context"] = {"threads": 1, "checkpoint_seconds": 1}
    launch = [sys.executable, ROOT / "scripts/_launch.py", "{}", "probe.log"]
    assert subprocess.check_output(launch, input=json.dumps(job), text=True, cwd=tmp_path) == "1\n"


def test_another_workflow_takes_ours_as_a_module(project, tmp_path):
    (tmp_path / "Snakefile").write_text(
        f"module relvec:\n    snakefile: {str(ROOT / 'Snakefile')!r}\n"
        f"    config: {{'corpus': {str(project / 'results/corpus/vertical')!r}, 'results_dir': 'relations'}}\n"
        "use rule * from relvec as relvec_*\n"
        "rule top:\n    input: 'relations/patterns/paper.tsv'\n    output: 'top.txt'\n"
        "    shell: 'head -n 2 {input} > {output}'\n"
    )
    snakemake(tmp_path, "top", "-c2", snakefile="Snakefile")
    expected = (project / "results/patterns/paper.tsv").read_text().splitlines()[:2]
    assert (tmp_path / "top.txt").read_text().splitlines() == expected
