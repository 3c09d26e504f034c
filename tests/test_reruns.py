"""What a change reruns. Snakemake sees to everything downstream, so only the first rules are listed."""

import json
import re
import shutil

import pytest
import yaml

from tests.support import ROOT, SETTINGS, snakemake

TRAINING = "skipgram sided_skipgram"
PLANES = "train_planes score_antonyms"
CHANGES = {
    "corpus": ("new.txt", "teach_tagger"),
    "default_corpus": (["abc", "europarl", "brown"], "default_corpus"),
    "data_dir": (".", ""),
    "results_dir": ("elsewhere", "download_package antonym_lexicon"),
    "seed": (2, f"{TRAINING} train_planes"),
    "repeatable": (False, "download_package antonym_lexicon"),
    "checkpoint_seconds": (5, ""),
    "test_sets": (["wordnet_phrases", "wordnet_antonyms"], "hold_out_phrases"),
    "pretrained": ([], "antonym_evidence claims plot_confusion_matrices"),
    "downloads.cache_dir": ("cache", ""),
    "downloads.channel": ("mirror", ""),
    "downloads.published_url": ("mirror/{path}", ""),
    "reading.columns": ({"word": 1, "tag": 3, "lemma": 2}, ""),
    "reading.text_field": ("body", ""),
    "reading.shard_megabytes": (500, ""),
    "reading.max_malformed_share": (0.5, "tag_text"),
    "tagger.model": ("en_core_web_md", "teach_tagger"),
    "tagger.teach_tokens": (9000, "teach_tagger"),
    "tagger.spacy_only": (True, "tag_text"),
    "patterns.tag_pattern": ("V P", "match_patterns"),
    "patterns.wide_tag_pattern": ("V P", "match_patterns"),
    "patterns.stop_words": (["the"], "count_words"),
    "patterns.min_count": (9, "merge_words"),
    "patterns.functional_verbs": (["have"], "mine_functional_verbs"),
    "patterns.functional_min_count": (9, "mine_functional_verbs"),
    "patterns.functional_min_patterns": (9, "mine_functional_verbs"),
    "skipgram.engine": ("kernel", "skipgram"),
    "skipgram.dimensions": (20, "skipgram"),
    "skipgram.window": (3, "skipgram"),
    "skipgram.negatives": (3, TRAINING),
    "skipgram.subsample": (0.01, "skipgram"),
    "skipgram.epochs": (2, "skipgram"),
    "skipgram.rate": (0.01, TRAINING),
    "composition.methods": (["mean", "weighted_sum"], "train_composition"),
    "composition.epochs": (2, "train_composition train_wide_patterns"),
    "composition.rate": (0.01, "train_composition train_wide_patterns"),
    "phrases.dimensions": (20, "sided_skipgram"),
    "phrases.window": (3, "sided_skipgram"),
    "phrases.subsample": (0.01, "sided_skipgram"),
    "phrases.epochs": (2, "sided_skipgram"),
    "phrases.wordnet_steps": (9, "train_sum"),
    "phrases.model_dimensions": (20, "train_sum"),
    "phrases.teacher": ("some/encoder", "distil_teacher score_teacher"),
    "phrases.negators": (["not"], "build_comparer"),
    "antonyms.corpus": ("new.vert", "read_shard"),
    "antonyms.engine": ("gensim", "skipgram"),
    "antonyms.dimensions": (20, "skipgram"),
    "antonyms.lexicons": (["wordnet"], "count_frames"),
    "antonyms.steps": (9, "train_classifier score_antonyms"),
    "planes.antonyms": ("my antonyms.csv", "train_planes"),
    "planes.max_planes": (3, PLANES),
    "planes.weight_decay": (0.1, PLANES),
    "planes.export_plane": (2, "export_rotated"),
    "planes.export_words": (9, "export_rotated"),
    "study.seeds": (2, ""),
    "study.corpus_percents": ([9], ""),
    "study.methods": ([], ""),
}


@pytest.fixture(scope="module")
def copy(project, tmp_path_factory):
    folder = shutil.copytree(project, tmp_path_factory.mktemp("reruns") / "project")
    (folder / "new.txt").write_text("Some more text.\n")
    (folder / "new.vert").write_text("It\tPP\tit\nworks\tVVZ\twork\n")
    return folder


def first_rules(output):
    """Of a dry run: those that wait for no other job. The record of the settings is left aside."""
    jobs = re.findall(r"^(?:local)?rule (\w+):.*?reason: (.*?)$", output, re.MULTILINE | re.DOTALL)
    assert jobs or "Nothing to be done" in output
    return {rule for rule, reason in jobs if "updated by another job" not in reason} - {"describe_run"}


def dry_run(folder, changes=None, **options):
    (folder / "changes.json").write_text(json.dumps({"seed": 1, **(changes or {})}))
    return snakemake(folder, "-n", "-c8", "--configfile", "settings.yaml", "changes.json", **options).stdout


def test_a_second_run_does_nothing(copy):
    assert "Nothing to be done" in dry_run(copy)


def test_every_key_is_listed():
    sections = SETTINGS.model_dump().items()
    keys = [
        [f"{name}.{key}" for key in value] if isinstance(value, dict) else [name] for name, value in sections
    ]
    assert set(CHANGES) == {key for group in keys for key in group}


@pytest.mark.parametrize("key", CHANGES)
def test_a_changed_setting(copy, key):
    (value, rules), (section, _, name) = CHANGES[key], key.rpartition(".")
    assert first_rules(dry_run(copy, {section: {name: value}} if section else {name: value})) == set(
        rules.split()
    )


def test_a_changed_input(copy):
    path = copy / "my phrases.tsv"
    shutil.copy2(path, copy / "kept")
    path.write_text(path.read_text() + "go to\tvisit\t1\n")
    output = dry_run(copy)
    shutil.copy2(copy / "kept", path)
    assert first_rules(output) == {"phrase_set"}


def test_source_code_reruns_its_rules_only_if_its_meaning_changes(copy, tmp_path, monkeypatch):
    for name in ("config", "envs", "profiles", "rules", "scripts", "workflow"):
        shutil.copytree(ROOT / name, tmp_path / name, copy_function=shutil.copy)
    snakefile, source = (
        shutil.copy(ROOT / "Snakefile", tmp_path),
        tmp_path / "workflow/relvec/patterns/coordination.py",
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "workflow"))
    source.write_text(source.read_text() + "# a comment\n")
    assert "Nothing to be done" in dry_run(copy, snakefile=snakefile)
    source.write_text(source.read_text() + "_REACH = 3\n")
    assert first_rules(dry_run(copy, snakefile=snakefile)) == {"count_frames"}


def test_a_new_file_leaves_the_others_and_the_tagger_alone(project, tmp_path):
    lines = (project / "results/corpus/default/abc.txt").read_text().splitlines(keepends=True)
    (tmp_path / "texts").mkdir()
    (tmp_path / "c.yaml").write_text(yaml.safe_dump({"corpus": "texts", "tagger": {"teach_tokens": 5000}}))
    for number in range(2):
        (tmp_path / f"texts/part{number}.txt").write_text("".join(lines[number:1000:2]))
        output = snakemake(tmp_path, "results/vocabulary/main", "-c2", "--configfile", "c.yaml").stdout
    assert re.findall(r"rule (\w+):", output) == ["tag_text", "read_shard", "count_words", "merge_words"]
