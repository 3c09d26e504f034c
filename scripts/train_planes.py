"""Train the paper's planes on one set of vectors, once for each test set, and score them."""

from pathlib import Path

import numpy as np
import polars as pl
from relvec.antonyms.inputs import pair_ids
from relvec.antonyms.paper import PlaneSet, all_plane_sets, planes_from_pairs
from relvec.datasets.antonym_lexicons import paper_recipe
from relvec.datasets.antonym_tasks import Task
from relvec.embeddings.vectors import WordVectors
from relvec.evaluation.plane_pairs import plane_margins, separated_pairs
from relvec.evaluation.predictions import predictions
from relvec.files.frames import read_frame, write_tsv


def main(
    name: str,
    vectors: Path,
    tasks: list[Path],
    antonyms: Path,
    wordnet: Path,
    max_planes: int,
    weight_decay: float,
    seed: int,
    planes: Path,
    pairs: Path,
    table: Path,
    scores: Path,
) -> None:
    given, sets = WordVectors.load(vectors).standardised(), all_plane_sets(max_planes)
    tables: list[pl.DataFrame] = []
    saw = f"{'corpus' if name == 'corpus' else 'pretrained vectors'}, lexicon"
    for task in map(Task.load, tasks):
        recipe = paper_recipe(
            task.allowed(read_frame(antonyms)), task.allowed(read_frame(wordnet)), set(given.words), seed
        )
        trained = dict(
            zip(
                sets,
                planes_from_pairs(given.vectors, pair_ids(recipe, given.rows)[0], sets, weight_decay),
                strict=True,
            )
        )
        items = task.items.filter(~pl.col("dataset").str.ends_with("_dev"))
        if not tables:
            np.savez(planes, **vars(trained[PlaneSet(max_planes, True)]))
            largest = {key: trained[key] for key in sets if key.size == max_planes}
            separated = separated_pairs(items, given, largest)
            separated.write_parquet(pairs)
            write_tsv(separated, table)
        for plane_set, found in trained.items():
            margins = plane_margins(items, given, found).max(axis=1)
            tables.append(predictions(items, margins, f"{name}_{plane_set.name}", "accuracy", saw))
    pl.concat(tables).write_parquet(scores)
