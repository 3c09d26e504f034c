"""What the benchmarks share."""

import json
import os
import subprocess
import sys
import timeit
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from relvec.config.loading import load_settings
from relvec.config.schema import Settings

THREADS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Race(NamedTuple):
    stage: str
    input: str
    ours: float
    peer: float
    peer_name: str
    unit: str
    ratio: float


class Figure(NamedTuple):
    stage: str
    measure: str
    value: float


Rows = Iterator[Race | Figure]


def race(stage: str, given: str, ours: float, peer: float, peer_name: str, unit: str) -> Race:
    """A ratio above 1 is in our favour, whether the unit is a time or a rate."""
    return Race(stage, given, ours, peer, peer_name, unit, peer / ours if unit == "s" else ours / peer)


def seconds(work: Callable[[], Any], repeats: int = 1) -> float:
    """The best of several runs, so that with more than one, compiling and cold caches do not count."""
    return min(timeit.repeat(work, "import gc; gc.enable()", number=1, repeat=repeats))


def seconds_in_turns(ours: Callable[[], Any], peer: Callable[[], Any], rounds: int) -> tuple[float, float]:
    """The best of each. Taking turns, both meet the same moods of a shared machine."""
    our_times, peer_times = zip(*((seconds(ours), seconds(peer)) for _ in range(rounds)), strict=True)
    return min(our_times), min(peer_times)


@dataclass(frozen=True)
class Bench:
    run: Path
    data: Path | None
    scratch: Path

    @property
    def settings(self) -> Settings:
        return load_settings(json.loads((self.run / "run.json").read_text())["settings"])

    @property
    def shards(self) -> list[str]:
        return sorted(path.name for path in (self.run / "corpus/shards").iterdir())

    def command(self, targets: Sequence[str], results: Path, *settings: str, cores: int = 8) -> list[str]:
        """The paper configuration on our kernel."""
        config = ["--config", f"results_dir={results}", "skipgram={engine: kernel}"]
        if self.data:
            config = [
                "--configfile",
                "config/paper.yaml",
                *config,
                f"corpus={self.data / 'corpus'}",
                f"data_dir={self.data / 'eval'}",
            ]
        return [
            sys.executable,
            "-m",
            "snakemake",
            *targets,
            "--quiet",
            "all",
            "--cores",
            str(cores),
            *config,
            *settings,
        ]

    def snakemake(self, targets: Sequence[str], results: Path, *settings: str) -> None:
        subprocess.run(self.command(targets, results, *settings), check=True)
