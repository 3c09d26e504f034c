"""The composition methods that `composition.methods` can name. A new one is an entry here."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from relvec.arrays import Array
from relvec.composition.function import CompositionFunction
from relvec.composition.matrices import MATRICES
from relvec.composition.weighted_sum import WEIGHTED_SUM

Start = Callable[[np.random.Generator, int, int], Array]  # from the number of slots and the dimensions


def _normal(random: np.random.Generator, slots: int, dimensions: int) -> Array:
    return random.normal(size=(slots, dimensions, dimensions))


def _small_normal(random: np.random.Generator, slots: int, dimensions: int) -> Array:
    return _normal(random, slots, dimensions) / np.sqrt(dimensions)


def _identity(_: np.random.Generator, slots: int, dimensions: int) -> Array:
    return np.tile(np.eye(dimensions), (slots, 1, 1))


def _half_open(_: np.random.Generator, slots: int, dimensions: int) -> Array:
    return np.zeros((slots, 1, 1))


@dataclass(frozen=True)
class Method:
    function: CompositionFunction
    start: Start
    weight_scale: float  # the weights' learning rate, as a multiple of the vectors'


METHODS = {
    "matrices": Method(MATRICES, _normal, 1),
    "identity": Method(MATRICES, _identity, 0),
    "matrices_from_identity": Method(MATRICES, _identity, 0.1),
    # One change each, between `matrices` and `matrices_from_identity`.
    "matrices_small_start": Method(MATRICES, _small_normal, 1),
    "matrices_identity_start": Method(MATRICES, _identity, 1),
    "matrices_slow": Method(MATRICES, _normal, 0.1),
    "weighted_sum": Method(WEIGHTED_SUM, _half_open, 1),
}
BASELINES = ("mean", "own_vector")  # these compose nothing
