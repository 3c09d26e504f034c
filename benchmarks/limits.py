"""How near the kernel comes to what the machine can do."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from relvec.arrays import Array
from relvec.compiled.jit import lean_kernel
from relvec.compiled.simd import blocks_of, load, padded_zeros, prefetch, store
from relvec.embeddings.noise import NOISE_POWER, alias_table, draw
from relvec.embeddings.stream import END, Stream, keep_thresholds
from relvec.embeddings.trainer import Schedule

from benchmarks.harness import THREADS, Figure, Rows, seconds

_AHEAD = 16


@lean_kernel
def _touch(matrix: Array, rows: Array, blocks: tuple[int, ...]) -> None:
    for at in range(len(rows) - _AHEAD):
        prefetch(matrix, rows[at + _AHEAD], blocks)
        store(matrix, rows[at], load(matrix, rows[at], blocks) + np.float32(1))


def kernel_limits(stream: Stream, counts: Array, dimensions: int, schedule: Schedule, spent: float) -> Rows:
    """Memory's limit is a loop that only updates rows, drawn as negatives are. Arithmetic's is a matrix product."""
    keep, rows = keep_thresholds(counts, schedule.subsample), 0.0
    for chunks in stream.rounds(1, 1, 1e9):
        for units in (chunk.units(keep) for chunk in chunks):
            sentences = np.cumsum(units == END)
            near = [
                ((sentences[gap:] == sentences[:-gap]) & (units[:-gap] != END)).sum()
                for gap in range(1, schedule.window + 1)
            ]
            rows += 2 * np.dot(near, 1 - np.arange(schedule.window) / schedule.window) + (
                units != END
            ).sum() * (1 + schedule.negatives)
    rate, stage = rows * schedule.epochs / spent, f"kernel, d = {dimensions}"

    matrices = [padded_zeros(len(counts), dimensions) for _ in range(THREADS)]
    drawn = draw(alias_table(counts**NOISE_POWER), 5_000_000, 1, 1, 1)[0].ravel()
    with ThreadPoolExecutor(THREADS) as pool:
        touching = seconds(
            lambda: list(pool.map(lambda matrix: _touch(matrix, drawn, blocks_of(matrix)), matrices)), 3
        )
    square = np.ones((2048, 2048), np.float32)
    yield Figure(stage, "million rows updated a second", rate / 1e6)
    yield Figure(stage, "share of the memory limit", rate * touching / (THREADS * len(drawn)))
    yield Figure(
        stage,
        "share of the arithmetic limit",
        6 * dimensions * rate * seconds(lambda: square @ square, 3) / (2 * 2048**3),
    )
