"""Adam, for the small models that are trained with NumPy."""

from collections.abc import Sequence

import numpy as np

from relvec.arrays import Array


class Adam:
    """Changes the parameters in place. The rate falls in a straight line to zero over `steps`."""

    def __init__(self, parameters: Sequence[Array], rate: float, steps: int) -> None:
        self._parameters, self._rate, self._steps, self._step = parameters, rate, steps, 0
        self._moments = [(np.zeros_like(array), np.zeros_like(array)) for array in parameters]

    def descend(self, gradients: Sequence[Array]) -> None:
        rate = self._rate * (1 - self._step / self._steps)
        self._step += 1
        rate *= (1 - 0.999**self._step) ** 0.5 / (1 - 0.9**self._step)
        for array, gradient, (mean, square) in zip(self._parameters, gradients, self._moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient * gradient - square)
            array -= rate * mean / (np.sqrt(square) + 1e-8)
