"""Score the phrase pairs and the verb swaps with the sentence encoder, as a baseline."""

from pathlib import Path

import polars as pl
from relvec.composition.sentence_encoder import SentenceEncoder
from relvec.datasets.antonym_tasks import Task
from relvec.evaluation.predictions import cosines, predictions, score_phrase_sets
from relvec.files.frames import read_frame


def main(sets: list[Path], swaps: Path, teacher: str, scores: Path, threads: int) -> None:
    encode, items = SentenceEncoder(teacher, threads).encode, Task.load(swaps).items
    method, saw = "sentence_encoder", f"its own training data ({teacher})"
    distances = -cosines(encode(items["left"].to_list()), encode(items["right"].to_list()))
    phrases = score_phrase_sets(list(map(read_frame, sets)), encode, method, saw)
    pl.concat([phrases, predictions(items, distances, method, "roc_auc", saw)]).write_parquet(scores)
