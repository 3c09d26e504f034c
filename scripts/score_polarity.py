"""Score a verb-swap set with a comparer that has not seen it."""

from pathlib import Path

import polars as pl
from relvec.datasets.antonym_tasks import Task
from relvec.evaluation.paths import path_scores
from relvec.evaluation.predictions import phrase_metric, predictions
from relvec.files.bundles import load_bundle
from relvec.files.frames import read_frame
from relvec.model.comparison import Comparer


def main(
    comparer: Path,
    task: Path,
    wordnet: Path,
    sets: list[Path],
    vectors_saw: str,
    table_saw: str,
    scores: Path,
) -> None:
    compare, test = load_bundle(Comparer, comparer), Task.load(task)
    items, saw = test.items, f"{vectors_saw}, lexicon less the test {'verbs' if test.by_word else 'pairs'}"
    flips = compare.compare_texts(items["left"].to_list(), items["right"].to_list()).flip
    tables = [predictions(items, flips, "polarity", "roc_auc", saw)]
    if not test.by_word:
        plain = items.filter(~pl.col("dataset").str.contains("negated"))
        paths = path_scores(plain, test.allowed(read_frame(wordnet)), compare.lexicon)
        tables.append(predictions(plain, paths, "wordnet_paths", "roc_auc", "WordNet less the test pairs"))
    for table in map(read_frame, sets):
        found = compare.compare_texts(table["left"].to_list(), table["right"].to_list())
        tables.append(
            predictions(
                table,
                found.similarity.round(5),
                "with_polarity",
                phrase_metric(table),
                f"{table_saw}, lexicon",
            )
        )
    pl.concat(tables).write_parquet(scores)
