"""Make a verb-swap set, with the list of what training must not see."""

from dataclasses import replace
from pathlib import Path

import polars as pl
from relvec.config.schema import Downloads
from relvec.datasets.holdout import HoldOut
from relvec.datasets.verb_swaps import swap_task
from relvec.datasets.wordnet import WordNet
from relvec.files.frames import read_frame


def main(name: str, patterns: Path, held_out: Path, folder: Path, downloads: Downloads) -> None:
    task = swap_task(name, WordNet.fetch(downloads), read_frame(patterns))
    if not task.by_word:  # this task's model also scores the phrase sets
        others = pl.DataFrame(sorted(HoldOut.load(held_out).pairs), task.banned.schema, orient="row")
        task = replace(task, banned=pl.concat([task.banned, others]))
    task.save(folder)
