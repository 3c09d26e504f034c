"""What a run holds, worked out from the settings before any job starts."""

from pathlib import Path
from typing import Any

from relvec.config.schema import OwnTestSet, Settings
from relvec.datasets.catalogue import FILES, PHRASE_SETS
from relvec.jobs.corpora import Corpora
from relvec.jobs.digest import file_digest
from relvec.resources.packages import DEFAULT_TAGGER


class Plan:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.results = settings, Path(settings.results_dir)
        self.corpora = Corpora(settings)
        self.own_sets = {entry.name: entry for entry in settings.test_sets if isinstance(entry, OwnTestSet)}
        self.tag_patterns = {
            "paper": settings.patterns.tag_pattern,
            "wide": settings.patterns.wide_tag_pattern,
        }
        self.tagger_packages = [DEFAULT_TAGGER] * (settings.tagger.model == DEFAULT_TAGGER)

    def phrase_sets(self, held_out: bool = False) -> list[str]:
        own = [
            name
            for name, entry in self.own_sets.items()
            if entry.kind == "phrases" and entry.held_out >= held_out
        ]
        return [name for name in PHRASE_SETS if name in self.settings.test_sets] + own

    def source_of(self, name: str) -> str:
        """The input from which a data set is read."""
        if name in self.own_sets:
            return self.own_sets[name].path
        return str(self.results / (f"published/{name}" if name in FILES else "downloads/nltk_data.txt"))

    def digest_of(self, name: str) -> str | None:
        return file_digest(Path(self.own_sets[name].path)) if name in self.own_sets else None

    def seed_of(self, wildcards: Any) -> int:
        """Runs are named main, seed2, seed3 and so on, and percent25 for a quarter of the corpus."""
        return self.settings.seed + (int(wildcards.run[4:]) - 1 if wildcards.run.startswith("seed") else 0)

    def share_of(self, wildcards: Any) -> float:
        return int(wildcards.run[7:]) / 100 if wildcards.run.startswith("percent") else 1
