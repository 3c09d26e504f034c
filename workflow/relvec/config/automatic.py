"""What "auto" means for a corpus of a given number of words.

Each formula runs from what works on 10 million words to the paper's value at ukWaC's 1.9 billion.
"""

from collections.abc import Callable
from typing import Any


def _scaled(words: int, at_ten_million: float, exponent: float, low: float, high: float) -> float:
    return min(max(at_ten_million * (max(words, 1) / 1e7) ** exponent, low), high)


_FORMULAS: dict[str, Callable[[int], float]] = {
    "min_count": lambda words: round(_scaled(words, 5, 0.3, 2, 10)),
    "functional_min_count": lambda words: round(_scaled(words, 3, 0.36, 2, 20)),
    "functional_min_patterns": lambda words: round(_scaled(words, 3, 0.23, 2, 10)),
    "subsample": lambda words: _scaled(words, 1e-4, -1, 1e-5, 1e-3),
    "skipgram_epochs": lambda words: round(_scaled(words, 6, -0.35, 1, 30)),
    "composition_epochs": lambda words: round(_scaled(words, 3, -0.35, 1, 15)),
}


def resolve(name: str, value: Any, words: int) -> Any:
    return _FORMULAS[name](words) if value == "auto" else value
