"""The kernel on several threads."""

import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numba.core.errors import NumbaExperimentalFeatureWarning

from relvec.arrays import Array, take_or
from relvec.compiled.jit import callback
from relvec.compiled.simd import blocks_of, padded_zeros
from relvec.embeddings import kernel
from relvec.embeddings.checkpoint import Checkpoint, supervised
from relvec.embeddings.noise import NOISE_POWER, alias_table, draw
from relvec.embeddings.stream import Chunk, Stream, keep_thresholds

warnings.filterwarnings("ignore", category=NumbaExperimentalFeatureWarning)  # functions as arguments

HOT_ROWS, HOT_SLOTS = 512, 8
_ROUND_TOKENS = 50e6
_FINAL_RATE_SHARE = 0.004  # gensim's: 0.0001 from 0.025


@dataclass(frozen=True)
class Schedule:
    window: int
    negatives: int
    subsample: float
    epochs: int
    rate: float
    seed: int
    sided: bool = False

    def rate_at(self, done: float) -> float:
        return self.rate * (1 - done * (1 - _FINAL_RATE_SHARE))


@dataclass(frozen=True)
class Composed:
    """The composed units, and how they are trained. The default has none."""

    parts: kernel.Parts = field(
        default_factory=lambda: kernel.Parts(np.zeros(1, np.int64), *np.zeros((2, 0), np.int32))
    )
    weights: Array = field(default_factory=lambda: np.zeros((0, 1, 1), np.float32))
    forward: Callable[..., None] = kernel.never_forward
    backward: Callable[..., None] = kernel.never_backward
    squash: bool = False
    weight_scale: float = 1.0


def padded(array: Array, extra_rows: int = 0) -> Array:
    copy = padded_zeros(len(array) + extra_rows, *array.shape[1:])
    copy[: len(array), ..., : array.shape[-1]] = array
    return copy


def new_state(parts: kernel.Parts, width: int) -> Array:
    """Scratch rows for a composition function: the result, its gradient, and four for each word."""
    return padded_zeros(4 + 4 * np.diff(parts.offsets).max(initial=0), width)


class _Replica:
    """One thread's copy of the first rows of an array, kept past its end.

    Every thread writes the hottest rows all the time, and shared cache lines would bounce between cores.
    Averaging the threads' changes, where summing them would overshoot, is stable at any number of threads.
    """

    def __init__(self, array: Array, rows: int, thread: int, threads: int) -> None:
        self.rows, self.start = rows, len(array) - (threads - thread) * rows
        self._shared, self._own, self._threads = array[:rows], array[self.start : self.start + rows], threads

    def take(self) -> None:
        self._own[:] = self._taken = self._shared.copy()

    def give_back(self) -> None:
        self._shared += (self._own - self._taken) / self._threads


def train(
    stream: Stream,
    counts: Array,
    vectors: Array,
    contexts: Array,
    composed: Composed,
    schedule: Schedule,
    threads: int,
    checkpoint: Checkpoint | None = None,
) -> tuple[Array, Array, Array]:
    """The trained vectors, contexts and weights.

    `counts` has a count for each unit of the stream. Units past the end of `contexts` start with zeros there.
    """
    context_rows = len(counts) * (1 + schedule.sided)
    shapes = [vectors.shape, (context_rows, vectors.shape[1]), composed.weights.shape]
    hot_rows, hot_slots = (
        (min(HOT_ROWS, context_rows), min(HOT_SLOTS, len(composed.weights))) if threads > 1 else (0, 0)
    )
    vectors, contexts = padded(vectors), padded(contexts, context_rows - len(contexts) + threads * hot_rows)
    weights = padded(composed.weights, threads * hot_slots)
    trained = [
        array[: shape[0], ..., : shape[-1]]
        for array, shape in zip((vectors, contexts, weights), shapes, strict=True)
    ]
    keep = keep_thresholds(counts, schedule.subsample)
    noise_table = alias_table(np.repeat(counts**NOISE_POWER, 1 + schedule.sided))
    functions = callback(composed.forward, kernel.FORWARD), callback(composed.backward, kernel.BACKWARD)
    lock = threading.Lock()

    def work(thread: int, chunks: Iterator[Chunk]) -> None:
        replicas = (
            _Replica(contexts, hot_rows, thread, threads),
            _Replica(weights, hot_slots, thread, threads),
        )
        own_slots = np.arange(len(weights), dtype=np.int32)
        own_slots[:hot_slots] += replicas[1].start
        parts = composed.parts._replace(slots=take_or(own_slots, composed.parts.slots, -1))
        options = kernel.Options(
            composed.squash, schedule.sided, hot_rows, replicas[0].start, float(composed.weight_scale)
        )
        state = new_state(parts, vectors.shape[1])
        model: tuple[Any, ...] = (
            vectors,
            contexts,
            weights,
            parts,
            *functions,
            state,
            options,
            blocks_of(vectors),
        )
        for chunk in chunks:
            units = chunk.units(keep)
            noise, reach = draw(noise_table, len(units), schedule.negatives, schedule.window, chunk.seed)
            rates = schedule.rate_at(chunk.done), schedule.rate_at(chunk.done + chunk.share)
            for replica in replicas:
                replica.take()
            kernel.train_chunk(units, noise, reach, *rates, *model)
            with lock:
                for replica in replicas:
                    replica.give_back()

    rounds = stream.rounds(schedule.epochs, schedule.seed, _ROUND_TOKENS)
    with ThreadPoolExecutor(threads) as pool:
        for chunks in supervised(rounds, trained, stream.tokens * schedule.epochs, checkpoint):
            list(pool.map(work, range(threads), [iter(chunks)] * threads))
    return trained[0], trained[1], trained[2]
