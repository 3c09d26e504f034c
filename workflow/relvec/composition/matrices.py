"""The paper's function: the content words' mean, passed through tanh(W x) for each functional word.

A matrix is stored transposed, so that both passes run along its rows.
"""

from collections.abc import Container, Sequence

import numpy as np

from relvec.arrays import Array
from relvec.compiled.functions import tanh
from relvec.composition.function import CompositionFunction
from relvec.embeddings.kernel import GRADIENT, RESULT
from relvec.phrases.parts import split_pattern

_SPARE, _NOTES = 2, 3  # the notes hold each matrix's input and each content word's tanh


def arrange(words: Sequence[int], classes: str, functional: Container[int]) -> list[tuple[int, bool]]:
    operators, content = split_pattern(words, classes, functional)
    return [(word, True) for word in operators] + [(word, False) for word in content]


def forward(words: Array, slots: Array, vectors: Array, weights: Array, state: Array) -> None:
    result, operators = state[RESULT], 0
    while slots[operators] >= 0:
        operators += 1
    share = np.float32(1 / (len(words) - operators))
    result[:] = 0
    for part in range(operators, len(words)):
        vector, squashed = vectors[words[part]], state[_NOTES + part]
        for axis in range(len(result)):
            squashed[axis] = tanh(vector[axis])
            result[axis] += share * squashed[axis]
    for part in range(operators - 1, -1, -1):
        matrix, given = weights[slots[part]], state[_NOTES + part]
        for axis in range(len(result)):
            given[axis], result[axis] = result[axis], 0
        for source in range(len(matrix)):
            row, value = matrix[source], given[source]
            for axis in range(len(result)):
                result[axis] += value * row[axis]
        for axis in range(len(result)):
            result[axis] = tanh(result[axis])


def backward(
    words: Array, slots: Array, vectors: Array, weights: Array, state: Array, rate: float, weight_rate: float
) -> None:
    gradient, inner, output, one = state[GRADIENT], state[_SPARE], state[RESULT], np.float32(1)
    operators = 0
    while slots[operators] >= 0:
        matrix, given = weights[slots[operators]], state[_NOTES + operators]
        for axis in range(len(gradient)):
            inner[axis], gradient[axis] = gradient[axis] * (one - output[axis] * output[axis]), 0
        for source in range(len(matrix)):
            row, step, back = matrix[source], weight_rate * given[source], np.float32(0)
            for axis in range(len(gradient)):
                back += row[axis] * inner[axis]
                row[axis] += step * inner[axis]
            gradient[source] = back
        output, operators = given, operators + 1
    step = rate * np.float32(1 / (len(words) - operators))
    for part in range(operators, len(words)):
        vector, squashed = vectors[words[part]], state[_NOTES + part]
        for axis in range(len(gradient)):
            vector[axis] += step * gradient[axis] * (one - squashed[axis] * squashed[axis])


MATRICES = CompositionFunction(arrange, forward, backward, squash=True)
