"""A sum of all words, each times a learned gate: it learns which words are functional.

This is the worked example of docs/extending.md.
"""

from collections.abc import Container, Sequence

from relvec.arrays import Array
from relvec.compiled.functions import sigmoid
from relvec.composition.function import CompositionFunction
from relvec.embeddings.kernel import GRADIENT, RESULT


def arrange(words: Sequence[int], classes: str, functional: Container[int]) -> list[tuple[int, bool]]:
    return [(word, True) for word in words]


def forward(words: Array, slots: Array, vectors: Array, weights: Array, state: Array) -> None:
    result = state[RESULT]
    result[:] = 0
    for part in range(len(words)):
        vector, gate = vectors[words[part]], sigmoid(weights[slots[part], 0, 0])
        for axis in range(len(result)):
            result[axis] += gate * vector[axis]


def backward(
    words: Array, slots: Array, vectors: Array, weights: Array, state: Array, rate: float, weight_rate: float
) -> None:
    gradient = state[GRADIENT]
    for part in range(len(words)):
        vector, gate = vectors[words[part]], sigmoid(weights[slots[part], 0, 0])
        along = gate - gate
        for axis in range(len(gradient)):
            along += vector[axis] * gradient[axis]
            vector[axis] += rate * gate * gradient[axis]
        weights[slots[part], 0, 0] += weight_rate * along * gate * (1 - gate)


WEIGHTED_SUM = CompositionFunction(arrange, forward, backward, squash=False)
