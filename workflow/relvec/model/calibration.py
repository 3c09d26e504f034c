"""Fitting the probability that two phrases are related."""

from dataclasses import replace

import numpy as np
import polars as pl

from relvec.antonyms.training import logistic_weights
from relvec.errors import RelvecError
from relvec.model.comparison import Comparer

_FEWEST_PAIRS = 20
_UNRELATED_ODDS = 2  # the labelled pairs are half related, and users' pairs are less often so


def calibrated(comparer: Comparer, pairs: pl.DataFrame) -> Comparer:
    """By a logistic fit to labelled pairs that the table has not trained on."""
    if len(pairs) < _FEWEST_PAIRS:
        raise RelvecError(
            f"the corpus is too small: fewer than {_FEWEST_PAIRS} of WordNet's definitions use only its words"
        )
    reading = comparer.read([*pairs["left"], *pairs["right"]])
    cosines = comparer.measure(reading, *np.arange(2 * len(pairs)).reshape(2, -1))[2]
    labels, ones = pairs["label"].to_numpy(), np.ones(len(pairs))
    weights = np.array(
        [logistic_weights(np.column_stack([ones, row]), labels, strength=100) for row in cosines]
    )
    return replace(comparer, related_weights=weights - [np.log(_UNRELATED_ODDS), 0])
