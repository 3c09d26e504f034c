"""Train one composition method."""

from pathlib import Path

import numpy as np
from relvec.composition.training import train_composer
from relvec.datasets.holdout import HoldOut
from relvec.embeddings.checkpoint import Checkpoint
from relvec.embeddings.stream import ShardFiles
from relvec.embeddings.trainer import Schedule
from relvec.files.frames import read_frame
from relvec.patterns.functional import read_functional_words
from relvec.patterns.vocabulary import Vocabulary


def main(
    method: str,
    shards: list[Path],
    types: list[Path],
    matches: list[Path],
    vocabulary: Path,
    patterns: Path,
    functional: Path | None,
    held_out: Path,
    skipgram: Path,
    window: int,
    negatives: int,
    subsample: float | str,
    epochs: int | str,
    rate: float,
    seed: int,
    share: float,
    composer: Path,
    threads: int,
    checkpoint: Checkpoint,
    sided: bool = False,
    most_patterns: int | None = None,
) -> None:
    known = Vocabulary(vocabulary)
    subsample = known.resolve("subsample", subsample, share)
    schedule = Schedule(
        window,
        negatives,
        float(subsample),
        known.resolve("composition_epochs", epochs, share),
        rate,
        seed,
        sided,
    )
    train_composer(
        method,
        ShardFiles.zipped(shards, types, matches),
        known.table,
        read_frame(patterns)[:most_patterns],
        read_functional_words(functional) if functional else [],
        HoldOut.load(held_out).patterns,
        (np.load(skipgram / "vectors.npy"), np.load(skipgram / "contexts.npy")),
        schedule,
        threads,
        share,
        checkpoint,
    ).save(composer)
