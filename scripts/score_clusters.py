"""Score the merges of `relvec cluster` on the labelled sets of phrases and on the verb swaps."""

from pathlib import Path

import polars as pl
from relvec.composition.sentence_encoder import SentenceEncoder
from relvec.datasets.antonym_tasks import Task
from relvec.evaluation.merges import score_merges
from relvec.evaluation.predictions import phrase_metric
from relvec.files.bundles import load_bundle
from relvec.files.frames import read_frame
from relvec.model.comparison import Comparer


def main(
    comparer: Path,
    sets: list[Path],
    swaps: Path,
    teacher: str | None,
    table_saw: str,
    scores: Path,
    threads: int,
) -> None:
    compare, encode = (
        load_bundle(Comparer, comparer),
        SentenceEncoder(teacher, threads).encode if teacher else None,
    )
    tables = [table for table in map(read_frame, sets) if phrase_metric(table) == "average_precision"]
    paraphrases = (
        Task.load(swaps)
        .items.filter(dataset="polarity_known_verbs")
        .with_columns(dataset=pl.lit("swaps"), label=1 - pl.col("label"))
    )
    saw = f"{table_saw}, lexicon less the test pairs"
    pl.concat(
        score_merges(table, compare, encode, saw) for table in [*tables, paraphrases] if len(table)
    ).write_parquet(scores)
