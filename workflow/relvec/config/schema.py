"""The type of every setting. Defaults and explanations stand in config/config.yaml alone."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field


def _no_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("a number is needed, not true or false")
    return value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _plain_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]+", name):
        raise ValueError("a name may hold only letters, digits, _ and -")
    return name


def _word(value: Any) -> Any:
    if value is None or isinstance(value, bool):
        raise ValueError('YAML reads no, on, off, true and null as values; put the word in quotes, as "no"')
    return value.lower() if isinstance(value, str) else value


# Numbers may arrive as strings: Snakemake passes nested --config values so, and YAML reads 1e-5 so.
Count = Annotated[int, Field(gt=0), BeforeValidator(_no_boolean)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False), BeforeValidator(_no_boolean)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_no_boolean)]
Auto = Literal["auto"]
Location = Annotated[str, Field(min_length=1), AfterValidator(lambda path: str(Path(path).expanduser()))]
_ONE_OR_MORE = BeforeValidator(_listed, json_schema_input_type=str | list[str])
Locations = Annotated[list[Location], _ONE_OR_MORE]
Corpus = Annotated[list[Location], Field(min_length=1), _ONE_OR_MORE]
Words = list[Annotated[str, BeforeValidator(_word)]]
DefaultPart = Literal[
    "framenet", "gutenberg", "reuters", "movie_reviews", "brown", "masc", "abc", "speeches", "europarl"
]
BuiltInSet = Literal[
    "wordnet_phrases",
    "wordnet_antonyms",
    "zeichner_paper",
    "zeichner",
    "relpatsim",
    "levy_holt_dev",
    "simverb_dev",
    "simlex",
    "antsynnet",
    "gre",
]


Engine = Literal["gensim", "kernel"]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class OwnTestSet(Section):
    name: Annotated[str, AfterValidator(_plain_name)]
    path: Location
    kind: Literal["phrases", "antonyms"]
    held_out: bool = True


class Downloads(Section):
    cache_dir: Location | None
    channel: str
    published_url: str


class Columns(Section):
    word: Count
    tag: Count
    lemma: Count


class Reading(Section):
    columns: Columns | None
    text_field: str
    shard_megabytes: Positive
    max_malformed_share: Share


class Tagger(Section):
    model: Location
    teach_tokens: Count
    spacy_only: bool


class Patterns(Section):
    tag_pattern: str
    wide_tag_pattern: str
    stop_words: Words
    min_count: Count | Auto
    functional_verbs: Words | None
    functional_min_count: Count | Auto
    functional_min_patterns: Count | Auto


class Skipgram(Section):
    engine: Engine
    dimensions: Count
    window: Annotated[Count, Field(le=100)]
    negatives: Count
    subsample: Positive | Auto
    epochs: Count | Auto
    rate: Positive


class Composition(Section):
    methods: Annotated[list[str], Field(min_length=1)]
    epochs: Count | Auto
    rate: Positive


class PhraseMethods(Section):
    dimensions: Count
    window: Annotated[Count, Field(le=100)]
    subsample: Positive
    epochs: Count | Auto
    wordnet_steps: Count
    model_dimensions: Count
    teacher: Location | None
    negators: Words


class Antonyms(Section):
    corpus: Corpus | None
    engine: Engine | None
    dimensions: Count
    steps: Count
    lexicons: Annotated[list[Location], Field(min_length=1), _ONE_OR_MORE]


class Study(Section):
    seeds: Count
    methods: list[str]
    corpus_percents: list[Annotated[Count, Field(lt=100)]]


class PaperPlanes(Section):
    antonyms: Location
    max_planes: Count
    weight_decay: Positive
    export_plane: Count
    export_words: Count | None


class Settings(Section):
    corpus: Corpus | None
    default_corpus: Annotated[list[DefaultPart], Field(min_length=1)]
    data_dir: Location | None
    results_dir: Location
    seed: Annotated[int, Field(ge=0, lt=2**31), BeforeValidator(_no_boolean)]
    repeatable: bool
    checkpoint_seconds: Positive
    test_sets: list[BuiltInSet | OwnTestSet]
    pretrained: Locations
    downloads: Downloads
    reading: Reading
    tagger: Tagger
    patterns: Patterns
    skipgram: Skipgram
    composition: Composition
    phrases: PhraseMethods
    antonyms: Antonyms
    planes: PaperPlanes
    study: Study


def config_schema() -> dict[str, Any]:
    """JSON Schema for editors. A user's file need not have any key, since it lies over the defaults."""
    schema = Settings.model_json_schema()
    for section in (schema, *schema["$defs"].values()):
        if section["title"] not in ("OwnTestSet", "Columns"):
            del section["required"]
    return schema
