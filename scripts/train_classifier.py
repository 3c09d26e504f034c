"""Train the pair classifier on all the lexicons, less what a task bans."""

from pathlib import Path

import polars as pl
from relvec.antonyms.inputs import Evidence
from relvec.datasets.antonym_tasks import Task
from relvec.files.bundles import load_bundle, save_bundle
from relvec.files.frames import read_frame


def main(
    evidence: Path, task: Path | None, lexicons: list[Path], steps: int, seed: int, folder: Path
) -> None:
    pairs, by_word = pl.concat(map(read_frame, lexicons)), None
    if task:
        test = Task.load(task)
        pairs, by_word = test.allowed(pairs), test.by_word
    save_bundle(load_bundle(Evidence, evidence).train(pairs, by_word, steps, seed), folder)
