"""Running the rounds of a long training so that it can carry on after a kill."""

import logging
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from relvec.arrays import Array
from relvec.embeddings.stream import Chunk
from relvec.errors import RelvecError
from relvec.files.writing import whole_or_nothing
from relvec.progress import progress

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    fingerprint: str  # of the job's settings, code and inputs
    seconds: float

    def restore(self, arrays: Sequence[Array]) -> int:
        """Fill the arrays, and return the number of rounds done."""
        if not self.path.exists():
            return 0
        with np.load(self.path) as saved:
            if saved["fingerprint"] != self.fingerprint:
                return 0
            for number, array in enumerate(arrays):
                array[:] = saved[f"arr_{number}"]
            log.info("carrying on from the checkpoint after round %d", saved["rounds"])
            return int(saved["rounds"])

    def save(self, arrays: Sequence[Array], rounds: int) -> None:
        with whole_or_nothing(self.path) as scratch:
            np.savez(scratch, *arrays, fingerprint=self.fingerprint, rounds=rounds)


def supervised(
    rounds: Iterable[list[Chunk]], arrays: Sequence[Array], tokens: int, checkpoint: Checkpoint | None
) -> Iterator[list[Chunk]]:
    """The rounds still to do. Between them, progress is shown, divergence is caught and `arrays` are saved."""
    skipped, saved_at = checkpoint.restore(arrays) if checkpoint else 0, time.monotonic()
    with progress("training", tokens, "tokens") as bar:
        for number, chunks in enumerate(rounds, 1):
            if number > skipped:
                yield chunks
                # The first rows are the most frequent, so whatever goes wrong reaches them at once.
                if not all((np.abs(array[:1000]) < 1e4).all() for array in arrays):
                    raise RelvecError(
                        "training diverged: the vectors grew without bound. Lower the `rate` setting."
                    )
                if checkpoint and time.monotonic() - saved_at > checkpoint.seconds:
                    checkpoint.save(arrays, number)
                    saved_at = time.monotonic()
            bar.update(sum(chunk.end - chunk.start for chunk in chunks))
