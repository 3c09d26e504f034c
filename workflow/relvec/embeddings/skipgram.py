"""Plain skip-gram, by gensim or by our kernel."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from relvec.arrays import Array, unit_rows
from relvec.compiled.interning import Spellings
from relvec.embeddings.checkpoint import Checkpoint, supervised
from relvec.embeddings.stream import END, Stream, keep_thresholds
from relvec.embeddings.trainer import Composed, Schedule, train
from relvec.errors import RelvecError

_COLLAPSED_COSINE = 0.9
_LINE_WORDS = 1000
_PIECES = 20


def random_vectors(count: int, dimensions: int, seed: int) -> Array:
    return (np.random.default_rng(seed).random((count, dimensions), np.float32) * 2 - 1) / dimensions


def kernel_skipgram(
    stream: Stream,
    counts: Array,
    dimensions: int,
    schedule: Schedule,
    threads: int,
    checkpoint: Checkpoint | None = None,
) -> tuple[Array, Array]:
    """Word vectors and context vectors."""
    vectors = random_vectors(len(counts), dimensions, schedule.seed)
    return train(stream, counts, vectors, vectors[:0], Composed(), schedule, threads, checkpoint)[:2]


def gensim_skipgram(
    stream: Stream,
    counts: Array,
    dimensions: int,
    schedule: Schedule,
    threads: int,
    checkpoint: Checkpoint | None = None,
) -> tuple[Array, Array]:
    """Trained piece by piece, each at its own rates: gensim's fast mode would not decay them rightly."""
    from gensim.models import Word2Vec

    model = Word2Vec(
        vector_size=dimensions,
        sg=1,
        window=schedule.window,
        negative=schedule.negatives,
        sample=schedule.subsample if schedule.subsample < 1 else 0,  # from 1 on, gensim takes it for a count
        min_count=1,
        sorted_vocab=0,
        workers=threads,
        seed=schedule.seed,
    )
    model.build_vocab_from_freq(dict(zip(map(str, range(len(counts))), counts.tolist(), strict=True)))
    arrays, writer, tokens = (
        (model.wv.vectors, model.syn1neg),
        GensimText(counts),
        stream.tokens * schedule.epochs,
    )
    rounds = stream.rounds(schedule.epochs, schedule.seed, min(tokens / _PIECES, 5e7))
    with TemporaryDirectory() as scratch:
        piece = Path(scratch) / "piece.txt"
        for chunks in supervised(rounds, arrays, tokens, checkpoint):
            units = np.concatenate([chunk.units(writer.keep_all) for chunk in chunks])
            piece.write_bytes(writer.text(units))
            model.random.seed(chunks[0].seed % 2**32)  # so that a resumed run draws the same numbers
            model.train(
                corpus_file=str(piece),
                total_words=max(1, int((units != END).sum())),
                epochs=1,
                start_alpha=schedule.rate_at(chunks[0].done),
                end_alpha=schedule.rate_at(chunks[-1].done + chunks[-1].share),
            )
    return arrays


class GensimText:
    """Words as their numbers, in short lines: gensim drops the end of a long line, and odd characters."""

    def __init__(self, counts: Array) -> None:
        self.keep_all = keep_thresholds(counts, 1)
        self._spellings = Spellings([b"\n", *(b"%d " % word for word in range(len(counts)))])

    def text(self, units: Array) -> bytes:
        units = units[1:][(units[1:] != END) | (units[:-1] != END)]
        ends = np.flatnonzero(units == END)
        starts = np.concatenate([[0], ends[:-1] + 1])[: len(ends)]
        long = ends - starts > _LINE_WORDS
        cuts = [
            cut
            for start, end in zip(starts[long], ends[long], strict=True)
            for cut in range(start, end, _LINE_WORDS)[1:]
        ]
        return self._spellings.spell(np.insert(units, np.array(cuts, int), END) - END)


def check_spread(vectors: Array) -> None:
    """Vectors that all point one way are finite, and useless."""
    if not np.isfinite(vectors).all():
        raise RelvecError("training diverged: some vectors are not finite. Lower the `rate` setting.")
    mean_cosine = float(np.square(unit_rows(vectors[:5000]).mean(axis=0)).sum())
    if mean_cosine > _COLLAPSED_COSINE:
        raise RelvecError(
            f"the vectors collapsed: random words have a cosine of {mean_cosine:.2f}. "
            "Use more text, more `epochs` or a larger `subsample`."
        )
