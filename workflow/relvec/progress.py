"""The progress display of long jobs."""

import sys
from typing import Any

from tqdm import tqdm


def progress(description: str, total: float | None, unit: str) -> Any:
    """A bar on a terminal, and a line every half minute anywhere else. Quick jobs show nothing."""
    seconds = 1 if sys.stderr.isatty() else 30
    return tqdm(
        desc=description,
        total=total,
        unit=f" {unit}",
        unit_scale=True,
        leave=False,
        delay=seconds,
        mininterval=seconds,
        maxinterval=2 * seconds,
    )
