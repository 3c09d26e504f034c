"""Adam, for the small models that are trained with NumPy."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from relvec.arrays import Array
from relvec.compiled.jit import kernel


class Adam:
    """Changes the parameters in place. The rate falls in a straight line to zero over `steps`."""

    def __init__(
        self, parameters: Sequence[Array], rate: float, steps: int, decays: Sequence[float] | None = None
    ) -> None:
        self._rate, self._steps, self._step = rate, steps, 0
        self._states = [
            (array.reshape(-1, copy=False), np.zeros((2, array.size), np.float32), decay)
            for array, decay in zip(parameters, decays or [0] * len(parameters), strict=True)
        ]

    def descend(self, gradients: Sequence[Array]) -> None:
        rate = self._rate * (1 - self._step / self._steps) * min(1, (self._step + 1) / 20)
        self._step += 1
        for (array, moments, decay), gradient in zip(self._states, gradients, strict=True):
            _update(array, gradient.ravel(), moments[0], moments[1], np.float32(rate), np.float32(decay))


@kernel
def _update(array: Array, gradient: Array, mean: Array, square: Array, rate: Any, decay: Any) -> None:
    for index in range(len(array)):
        mean[index] += np.float32(0.1) * (gradient[index] - mean[index])
        square[index] += np.float32(0.01) * (gradient[index] * gradient[index] - square[index])
        array[index] -= rate * (
            mean[index] / (np.sqrt(square[index]) + np.float32(1e-8)) + decay * array[index]
        )
