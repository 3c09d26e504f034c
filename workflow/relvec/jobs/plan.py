"""What a run holds, worked out from the settings before any job starts."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from relvec.composition.sums import SUMS
from relvec.config.schema import OwnTestSet, Settings, Skipgram
from relvec.corpus.default import PARTS
from relvec.corpus.finding import file_name
from relvec.datasets.catalogue import ANTSYNNET_TASKS, FILES, LEXICONS, PHRASE_SETS, PRETRAINED
from relvec.jobs.checks import check_settings
from relvec.jobs.corpora import Corpora
from relvec.jobs.digest import file_digest
from relvec.jobs.sources import model_sources
from relvec.resources.cache import cache_folder
from relvec.resources.packages import DEFAULT_TAGGER, PACKAGES


class Source(NamedTuple):
    path: str
    digest: str | None = None  # of a user's file


class Plan:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.results = settings, Path(settings.results_dir)
        check_settings(settings)
        self.corpora = Corpora(settings)
        self.antonym_corpus = "antonyms" if settings.antonyms.corpus else "main"
        self.own_sets = {entry.name: entry for entry in settings.test_sets if isinstance(entry, OwnTestSet)}
        self.tag_patterns = {
            "paper": settings.patterns.tag_pattern,
            "wide": settings.patterns.wide_tag_pattern,
        }
        self.tagger_packages = [DEFAULT_TAGGER] * (settings.tagger.model == DEFAULT_TAGGER)
        self.pretrained = dict(self._named(entry, PRETRAINED) for entry in settings.pretrained)
        self.vector_sets = ["corpus", *self.pretrained]

        own = [entry for entry in settings.antonyms.lexicons if entry not in LEXICONS]
        ranked = [*own, *(name for name in LEXICONS if name in settings.antonyms.lexicons)]
        self.training_lexicons = [self._named(entry, LEXICONS)[0] for entry in ranked]
        self.paper_lexicon = self._named(settings.planes.antonyms, LEXICONS)[0]
        self.lexicons = dict(
            self._named(entry, LEXICONS) for entry in [*own, *LEXICONS, settings.planes.antonyms]
        )

    def _named(self, entry: str, built_in: Collection[str]) -> tuple[str, Source]:
        if entry in built_in:
            return entry, self.source(entry)
        return file_name(Path(entry)), Source(entry, file_digest(Path(entry)))

    def source(self, name: str) -> Source:
        """The input from which a data set, lexicon or set of vectors is read."""
        if name in self.own_sets:
            return Source(self.own_sets[name].path, file_digest(Path(self.own_sets[name].path)))
        package = PRETRAINED.get(name, "nltk_data")
        return Source(
            str(self.results / (f"published/{name}" if name in FILES else f"downloads/{package}.txt"))
        )

    def task_source(self, name: str) -> Source:
        if name == "wordnet_antonyms":
            return Source(str(self.results / "datasets/lexicons/wordnet.parquet"))
        return self.source("antsynnet" if name in ANTSYNNET_TASKS else name)

    def is_held_out(self, name: str) -> bool:
        return name not in self.own_sets or self.own_sets[name].held_out

    def _sets(self, kind: str, built_in: Sequence[str]) -> list[str]:
        own = [name for name, entry in self.own_sets.items() if entry.kind == kind]
        return [*own, *(name for name in built_in if name in self.settings.test_sets)]

    def phrase_sets(self, held_out: bool = False) -> list[str]:
        """WordNet's is always among them: the model's probabilities are fitted on its development half."""
        names = dict.fromkeys([*self._sets("phrases", PHRASE_SETS), "wordnet_phrases"])
        return [name for name in names if self.is_held_out(name) or not held_out]

    @property
    def paper_tasks(self) -> list[str]:
        """The figures show the first."""
        names = self._sets("antonyms", ["antsynnet", "wordnet_antonyms"]) or ["wordnet_antonyms"]
        return ["antsynnet_pooled" if name == "antsynnet" else name for name in names]

    @property
    def classifier_tasks(self) -> list[str]:
        names = self._sets("antonyms", ["wordnet_antonyms", "gre", "antsynnet"])
        return [task for name in names for task in (ANTSYNNET_TASKS[1:] if name == "antsynnet" else [name])]

    def lexicons_for(self, task: str) -> list[str]:
        """AntSynNET's tasks bring their own training files, and get no other file of it."""
        return [name for name in self.training_lexicons if name != "antsynnet" or task not in ANTSYNNET_TASKS]

    def vectors_folder(self, name: str, run: str = "main") -> Path:
        trained = f"runs/{run}/skipgram/{self.antonym_corpus}-{self.settings.antonyms.dimensions}"
        return self.results / (trained if name == "corpus" else f"pretrained/{name}")

    @property
    def evidence_vectors(self) -> list[Path]:
        """On the main corpus, the vectors with sided contexts tell antonyms better than the paper's."""
        names = [*self.pretrained, *(["corpus"] if self.settings.antonyms.corpus else [])]
        return [*map(self.vectors_folder, names), self.results / "runs/main/phrases/skipgram"]

    @property
    def vectors_saw(self) -> str:
        return "corpus" + ", pretrained vectors" * bool(self.pretrained)

    def skipgram_of(self, wildcards: Any) -> Skipgram:
        """Any vectors but those that composition starts from are the antonym paper's."""
        usual, dimensions = self.settings.skipgram, int(wildcards.dimensions)
        if (wildcards.corpus, dimensions) == ("main", usual.dimensions):
            return usual
        return usual.model_copy(
            update={"dimensions": dimensions, "engine": self.settings.antonyms.engine or usual.engine}
        )

    @property
    def sided_skipgram(self) -> Skipgram:
        own = self.settings.phrases.model_dump(include={"dimensions", "window", "subsample", "epochs"})
        return self.settings.skipgram.model_copy(update={**own, "engine": "kernel"})

    @property
    def sums(self) -> list[str]:
        """The summing methods that the inputs allow. The last is the best, and becomes the model."""
        allowed = {"joined_sum": self.pretrained, "taught_sum": self.settings.phrases.teacher}
        return [method for method in SUMS if allowed.get(method, True)]

    @property
    def table_saw(self) -> str:
        return SUMS[self.sums[-1]].replace(
            ", pretrained vectors", ", pretrained vectors" * bool(self.pretrained)
        )

    @property
    def about_model(self) -> dict[str, Any]:
        return {"method": self.sums[-1], "sources": model_sources(self.settings, self.corpora)}

    def pretrained_for(self, method: str) -> list[Path]:
        return (
            list(map(self.vectors_folder, self.pretrained)) if method in ("joined_sum", "taught_sum") else []
        )

    def seed_of(self, wildcards: Any) -> int:
        """Runs are named main, seed2, seed3 and so on, and percent25 for a quarter of the corpus."""
        return self.settings.seed + (int(wildcards.run[4:]) - 1 if wildcards.run.startswith("seed") else 0)

    def share_of(self, wildcards: Any) -> float:
        return int(wildcards.run[7:]) / 100 if wildcards.run.startswith("percent") else 1

    @property
    def has_plain_text(self) -> bool:
        return not all(part.layout.is_tagged for part in self.corpora.by_name.values())

    @property
    def packages(self) -> list[str]:
        pretrained = [PRETRAINED[name] for name in self.pretrained if name in PRETRAINED]
        return sorted({"nltk_data", *pretrained, *(self.tagger_packages if self.has_plain_text else [])})

    @property
    def published(self) -> list[str]:
        used = [*self.settings.test_sets, *self.training_lexicons, self.paper_lexicon]
        return [name for name in FILES if name in used]

    @property
    def own_files(self) -> list[str]:
        corpus = [
            str(path)
            for part in self.corpora.by_name.values()
            if part.name not in PARTS
            for path in part.files
        ]
        sources = [*self.pretrained.values(), *self.lexicons.values(), *map(self.source, self.own_sets)]
        return [*corpus, *(source.path for source in sources if source.digest)]

    @property
    def recorded_settings(self) -> dict[str, Any]:
        """Less those that say only where or how often. A channel's address may also hold a password."""
        return self.settings.model_dump(
            exclude={"downloads", "data_dir", "results_dir", "checkpoint_seconds", "study"}
        )

    @property
    def seed_runs(self) -> list[str]:
        return ["main", *(f"seed{number}" for number in range(2, self.settings.study.seeds + 1))]

    @property
    def size_runs(self) -> list[str]:
        return [
            *(f"percent{percent}" for percent in sorted(set(self.settings.study.corpus_percents))),
            "main",
        ]

    def download_notice(self) -> str:
        """What is not in the cache yet."""
        downloads = self.settings.downloads
        missing = [PACKAGES[name] for name in self.packages if not PACKAGES[name].folder(downloads).exists()]
        listed = ", ".join(f"{package.name} ({package.megabytes} MB)" for package in missing)
        total = sum(package.megabytes for package in missing)
        return (
            f"relvec will download {total} MB once, into {cache_folder(downloads)}: {listed}"
            if missing
            else ""
        )
