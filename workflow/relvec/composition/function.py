"""The interface of a composition function, and the check of its gradient."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from relvec.arrays import Array, offsets_of
from relvec.compiled.jit import callback, lean_kernel
from relvec.embeddings.kernel import FORWARD, GRADIENT, RESULT, Parts
from relvec.embeddings.trainer import new_state, padded

# From a phrase's word ids, class letters and the functional words: the words to compose, in order, each with
# whether it has weights of its own.
Arrange = Callable[[Sequence[int], str, Container[int]], list[tuple[int, bool]]]


@dataclass(frozen=True)
class CompositionFunction:
    """`forward` and `backward` are plain Python that numba can compile and that allocates nothing.

    forward(words, slots, vectors, weights, state) puts the phrase's vector in state[RESULT]. A word's own
    weights are weights[slot]. The state's rows from 2 on, four for each word, are free for notes.
    backward(the same, rate, weight_rate) finds the gradient of that vector in state[GRADIENT], and adds each
    parameter's gradient, times its rate, to the parameter.
    Rows are padded with zeros, which must stay zeros.
    """

    arrange: Arrange
    forward: Callable[..., None]
    backward: Callable[..., None]
    squash: bool  # whether a single word's vector is the tanh of its row

    def parts(self, phrases: Iterable[tuple[Sequence[int], str]], functional: Container[int]) -> Parts:
        """With the id of a word that has weights in place of its slot."""
        arranged = [self.arrange(words, classes, functional) for words, classes in phrases]
        words, weighted = np.array([part for parts in arranged for part in parts], np.int32).reshape(-1, 2).T
        return Parts(offsets_of(list(map(len, arranged))), words.copy(), np.where(weighted, words, -1))

    def compose(self, parts: Parts, vectors: Array, weights: Array) -> Array:
        wide = padded(vectors)
        composed = np.zeros((len(parts.offsets) - 1, wide.shape[1]), np.float32)
        forward = callback(self.forward, FORWARD)
        _compose(forward, parts, wide, padded(weights), new_state(parts, wide.shape[1]), composed)
        return composed[:, : vectors.shape[1]]


@lean_kernel
def _compose(
    forward: Callable[..., None], parts: Parts, vectors: Array, weights: Array, state: Array, out: Array
) -> None:
    for phrase in range(len(out)):
        start, end = parts.offsets[phrase], parts.offsets[phrase + 1]
        if end > start:
            forward(parts.words[start:end], parts.slots[start:end], vectors, weights, state)
            for axis in range(out.shape[1]):
                out[phrase, axis] = state[RESULT, axis]


def gradient_error(
    function: CompositionFunction, words: Array, slots: Array, vectors: Array, weights: Array
) -> float:
    """The largest gap between `backward` and finite differences of `forward`, over the largest derivative."""
    step, parameters = 1e-6, [vectors.astype(float), weights.astype(float)]
    upstream = np.random.default_rng(0).normal(size=vectors.shape[1])
    state = np.zeros((4 + 4 * len(words), vectors.shape[1]))

    def objective() -> float:
        function.forward(words, slots, *parameters, state)
        return state[RESULT] @ upstream

    moved = [array.copy() for array in parameters]
    objective()
    state[GRADIENT] = upstream
    function.backward(words, slots, *moved, state, step, step)
    claimed, measured = [], []
    for array, after in zip(parameters, moved, strict=True):
        for index in np.ndindex(array.shape):
            claimed.append((after[index] - array[index]) / step)
            array[index] += step
            above = objective()
            array[index] -= 2 * step
            measured.append((above - objective()) / (2 * step))
            array[index] += step
    return float(np.abs(np.subtract(claimed, measured)).max() / np.abs(measured).max())
