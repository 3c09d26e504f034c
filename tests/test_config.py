import json
import tomllib

import pytest
import yaml
from relvec.config.automatic import resolve
from relvec.config.loading import load_settings, read_config_file
from relvec.config.schema import config_schema
from relvec.errors import RelvecError
from relvec.jobs.plan import Plan

from tests.support import ROOT


@pytest.mark.parametrize(
    ("overlay", "message"),
    [
        ({"skipgram": {"dimension": 5}}, "skipgram.dimension: unknown key; did you mean dimensions"),
        ({"sed": 1}, "sed: unknown key"),
        ({"seed": "many"}, "seed: .*integer"),
        ({"skipgram": {"epochs": True}}, "skipgram.epochs"),
        ({"patterns": {"stop_words": [False]}}, "in quotes"),
        ({"patterns": {"tag_pattern": "V Q"}}, "'Q' is not one of the classes"),
        ({"patterns": {"tag_pattern": "(V"}}, "not a regular expression"),
        ({"composition": {"methods": ["median"]}}, "median is not one of"),
        ({"pretrained": "nowhere.txt"}, "pretrained: nowhere.txt"),
        ({"corpus": "nowhere"}, "corpus nowhere: there is no such file"),
    ],
)
def test_faults_are_refused_by_name(overlay, message):
    with pytest.raises(RelvecError, match=message):
        Plan(load_settings(overlay))


def test_values_that_arrive_as_strings():
    settings = load_settings(
        {"tagger": {"spacy_only": "false"}, "skipgram": {"subsample": "1e-5", "epochs": "2"}}
    )
    assert (settings.tagger.spacy_only, settings.skipgram.subsample, settings.skipgram.epochs) == (
        False,
        1e-5,
        2,
    )


@pytest.mark.parametrize("path", sorted((ROOT / "config").iterdir()), ids=lambda path: path.name)
def test_shipped_configs_plan_a_run(path):
    assert "wordnet_phrases" in Plan(load_settings(read_config_file(path))).phrase_sets()


def test_auto_reaches_the_papers_values_at_ukwacs_size():
    names = "min_count", "functional_min_count", "functional_min_patterns", "subsample"
    assert [resolve(name, "auto", 1_900_000_000) for name in names] == [10, 20, 10, 1e-5]


def test_the_schema_file_is_current():
    """`make schema` writes it."""
    assert json.loads((ROOT / "workflow/schemas/config.schema.json").read_text()) == config_schema()


def test_the_conda_environment_lists_the_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    listed = yaml.safe_load((ROOT / "envs/relvec.yaml").read_text())["dependencies"][-1]["pip"]
    needed = [*project["dependencies"], *project["optional-dependencies"]["teacher"]]
    assert set(listed) == {entry for entry in needed if not entry.startswith("snakemake")}
