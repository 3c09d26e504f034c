"""Malformed lines: a few are reported and skipped, many stop the run."""

import logging

from relvec.errors import RelvecError

log = logging.getLogger(__name__)
_PLACES_KEPT = 20
_ALWAYS_TOLERATED = 3


class Faults:
    def __init__(self, max_share: float) -> None:
        self.max_share = max_share
        self.lines = 0
        self.malformed = 0
        self.places: list[str] = []

    @property
    def wants_places(self) -> int:
        return _PLACES_KEPT - len(self.places)

    def add(self, lines: int, malformed: int, places: list[str]) -> None:
        self.lines += lines
        self.malformed += malformed
        self.places += places[: self.wants_places]

    def judge(self) -> None:
        if not self.malformed:
            return
        summary = f"{self.malformed:,} of {self.lines:,} lines are malformed:\n  " + "\n  ".join(self.places)
        if (
            self.malformed > self.max_share * max(self.lines, 100 * _ALWAYS_TOLERATED)
            or self.malformed == self.lines
        ):
            raise RelvecError(f"{summary}\nMend the file, or raise reading.max_malformed_share.")
        log.warning("%s\nThey were skipped.", summary)
