"""Count the wide patterns down to the rare ones that the swap sets and the teacher use."""

from pathlib import Path

from relvec.datasets.verb_swaps import MIN_COUNT
from relvec.patterns.counting import merge_patterns
from relvec.patterns.matching import scan_patterns

_MOST_PATTERNS = 500_000


def main(matches: list[Path], patterns: Path) -> None:
    merge_patterns(scan_patterns(matches), MIN_COUNT).head(_MOST_PATTERNS).write_parquet(patterns)
