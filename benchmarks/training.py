"""Skip-gram, composition and the whole pipeline, against gensim and fastText on the same threads."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import polars as pl
from gensim.models import Word2Vec
from relvec.arrays import Array
from relvec.composition.training import train_composer
from relvec.embeddings.skipgram import GensimText, gensim_skipgram, kernel_skipgram
from relvec.embeddings.stream import ShardFiles, Stream
from relvec.embeddings.trainer import Schedule
from relvec.embeddings.vectors import WordVectors
from relvec.evaluation.predictions import cosines
from relvec.files.frames import read_frame
from relvec.patterns.functional import read_functional_words
from relvec.patterns.vocabulary import Vocabulary
from scipy.stats import spearmanr

from benchmarks.harness import THREADS, Bench, Figure, Rows, race, seconds
from benchmarks.limits import kernel_limits

_PAPER = Schedule(window=5, negatives=5, subsample=1e-5, epochs=3, rate=0.025, seed=1)
_WIDE_SHARE = 0.3


def _files(bench: Bench) -> list[ShardFiles]:
    return [
        ShardFiles(
            bench.run / "corpus/shards" / name,
            bench.run / f"counts/{name}/types.parquet",
            bench.run / f"counts/{name}/paper",
        )
        for name in bench.shards
    ]


def _gensim(stream: Stream, counts: Array, dimensions: int, schedule: Schedule) -> tuple[Array, float]:
    """Its vectors, and the seconds inside its own training. Writing its text file is not held against it."""
    spent, train = [], Word2Vec.train
    with patch.object(
        Word2Vec, "train", lambda *given, **named: spent.append(seconds(lambda: train(*given, **named)))
    ):
        return gensim_skipgram(stream, counts, dimensions, schedule, THREADS)[0], sum(spent)


def run(bench: Bench) -> Rows:
    known, files = Vocabulary(bench.run / "vocabulary/main"), _files(bench)
    words, given = known.counts.sum() * _PAPER.epochs, f"{known.size['tokens']:,} tokens, {THREADS} threads"
    stream, trained = partial(Stream, files, known.table["word"]), []
    theirs, peer = _gensim(stream(), known.counts, 50, _PAPER)
    ours = seconds(lambda: trained.append(kernel_skipgram(stream(), known.counts, 50, _PAPER, THREADS)), 2)
    yield race("skipgram", given, words / ours, words / peer, "gensim", "words/s")
    yield from kernel_limits(stream(), known.counts, 50, _PAPER, ours)
    with_shards = ours + seconds(lambda: _make_shards(bench))
    yield race("skipgram_with_shards", given, words / with_shards, words / peer, "gensim", "words/s")
    if bench.data:
        for name, vectors in (("kernel", trained[0][0]), ("gensim", theirs)):
            yield Figure(
                "skipgram",
                f"{name}: SimLex",
                _simlex(bench.data, WordVectors(known.table["word"].to_list(), vectors)),
            )

    patterns, functional = (
        read_frame(bench.run / "patterns/paper.parquet"),
        read_functional_words(bench.run / "patterns/functional_verbs.tsv"),
    )
    ours = seconds(
        lambda: train_composer(
            "matrices", files, known.table, patterns, functional, [], trained[0], _PAPER, THREADS
        ),
        2,
    )
    yield race("composition", given, words / ours, words / peer, "gensim skip-gram", "words/s")
    ours = seconds(
        lambda: bench.snakemake(
            ["papers"], bench.scratch / "pipeline", f"corpus={bench.run / 'corpus/vertical'}"
        )
    )
    yield race("pipeline", given, ours, peer, "gensim skip-gram, 3 epochs", "s")


def run_wide(bench: Bench) -> Rows:
    import fasttext

    known, schedule = Vocabulary(bench.run / "vocabulary/main"), replace(_PAPER, epochs=1)
    stream = partial(Stream, _files(bench), known.table["word"], share=_WIDE_SHARE)
    writer, text = GensimText(known.counts), bench.scratch / "corpus.txt"
    units = np.concatenate(
        [chunk.units(writer.keep_all) for chunks in stream().rounds(1, 1, 1e9) for chunk in chunks]
    )
    text.write_bytes(writer.text(units))
    options = {
        "dim": 300,
        "ws": 5,
        "neg": 5,
        "t": 1e-5,
        "maxn": 0,
        "bucket": 0,
        "minCount": 1,
        "lr": 0.025,
        "thread": THREADS,
        "verbose": 0,
    }
    # The difference of two runs leaves out fastText's counting of the words.
    one, two = (
        seconds(partial(fasttext.train_unsupervised, str(text), "skipgram", epoch=epochs, **options))
        for epochs in (1, 2)
    )
    peers = {"gensim": _gensim(stream(), known.counts, 300, schedule)[1], "fastText": two - one}
    ours, words = (
        seconds(lambda: kernel_skipgram(stream(), known.counts, 300, schedule, THREADS), 3),
        int((units >= 0).sum()),
    )
    faster = min(peers, key=peers.__getitem__)
    yield race(
        "skipgram_300",
        f"{words:,} words, {THREADS} threads",
        words / ours,
        words / peers[faster],
        faster,
        "words/s",
    )
    yield from (Figure("skipgram_300", f"{name}: words/s", words / spent) for name, spent in peers.items())
    yield from kernel_limits(stream(), known.counts, 300, schedule, ours)


def _make_shards(bench: Bench) -> None:
    results = bench.scratch / "shards"
    bench.snakemake([str(results / "vocabulary/main")], results, f"corpus={bench.run / 'corpus/vertical'}")


def _simlex(data: Path, vectors: WordVectors) -> float:
    table = pl.read_csv(data / "eval/simlex999/SimLex-999.txt", separator="\t")
    found = cosines(vectors.of(table["word1"].to_list()), vectors.of(table["word2"].to_list()))
    return float(spearmanr(found, table["SimLex999"], nan_policy="omit").statistic)
