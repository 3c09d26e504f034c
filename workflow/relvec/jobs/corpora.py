"""The corpora of a run as the rules see them: their parts, their shards, and the tagger's sample."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from relvec.config.schema import Settings
from relvec.corpus.default import PARTS
from relvec.corpus.finding import PLAIN_TOKEN_BYTES, TAUGHT_FROM, Part, find_files, plan_parts, text_bytes
from relvec.corpus.layout import Layout
from relvec.jobs.digest import file_digest

_MOST_SAMPLE_PARTS = 32
_TAGGED_TOKEN_BYTES = 14


class Corpora:
    """`main`, and `antonyms` if the antonym vectors have a corpus of their own."""

    def __init__(self, settings: Settings) -> None:
        self._folder = Path(settings.results_dir) / "corpus"
        self.skipped: list[Path] = []
        self.parts = {"main": self._default_parts(settings.default_corpus)}
        for name, locations in (("main", settings.corpus), ("antonyms", settings.antonyms.corpus)):
            if locations:
                files, skipped = find_files(locations)
                self.parts[name] = plan_parts(files, settings.reading)
                self.skipped += skipped
        self.by_name = {part.name: part for parts in self.parts.values() for part in parts}
        self.by_shard = {shard: part for part in self.by_name.values() for shard in part.shards}

    def _default_parts(self, names: Sequence[str]) -> list[Part]:
        chosen = [name for name in PARTS if name in names]
        return [Part(name, (self._folder / "default" / f"{name}.txt",), Layout("plain")) for name in chosen]

    def shards(self, corpus: str = "main") -> list[str]:
        return [shard for part in self.parts[corpus] for shard in part.shards]

    def sources(self, shard: str) -> list[str]:
        """What a shard is made from: the user's files, or the folder of their pieces."""
        part = self.by_shard[shard]
        return (
            [str(path) for path in part.files]
            if part.pieces == 1
            else [str(self._folder / "pieces" / part.name)]
        )

    def digests(self, part: Part) -> list[str]:
        return [] if part.name in PARTS else [file_digest(path) for path in part.files]

    @cached_property
    def megabytes(self) -> float:
        files = [path for part in self.by_name.values() if part.name not in PARTS for path in part.files]
        return max(sum(map(text_bytes, files)) / 1e6, 70)

    @cached_property
    def tokens(self) -> float:
        """A guess, for the user's files."""
        return sum(
            text_bytes(path) / (_TAGGED_TOKEN_BYTES if part.layout.is_tagged else PLAIN_TOKEN_BYTES)
            for part in self.by_name.values()
            if part.name not in PARTS
            for path in part.files
        )

    @cached_property
    def sample(self) -> list[Part]:
        """The parts that the tagger learns from. While those of the last run are all there, they stay."""
        plain = {name: part for name, part in self.by_name.items() if not part.layout.is_tagged}
        record = self._folder / "tagger" / TAUGHT_FROM
        if record.exists() and set(earlier := json.loads(record.read_text())) <= plain.keys():
            return [plain[name] for name in earlier]
        return list(plain.values())[:: len(plain) // (_MOST_SAMPLE_PARTS + 1) + 1]
