"""Training many soft planes, each with a gate, by logistic loss."""

import numpy as np

from relvec.antonyms.adam import Adam
from relvec.antonyms.classifier import PLANE_SCALE
from relvec.arrays import Array, row_dots, sigmoid

PLANES = 128
_BATCH, _RATE, _DECAY = 256, 0.01, 0.6


def loss_gradient(heights: Array, pulls: Array, labels: Array, offset: Array) -> tuple[Array, Array, Array]:
    """Of the summed logistic loss: by the left and the right words' heights, each pair's pulls, and the offset."""
    sides, gate = np.tanh(heights), 1 + np.tanh(pulls)
    agreement = sides[0] * sides[1]
    error = sigmoid(offset - PLANE_SCALE * row_dots(gate, agreement)) - labels
    scaled = -PLANE_SCALE * error[:, None] * gate
    return scaled * sides[::-1] * (1 - sides**2), scaled * agreement * (2 - gate), error.sum(keepdims=True)


def train_soft_planes(
    vectors: Array, pairs: Array, chances: Array, most_steps: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """The matrix and biases that turn a vector into its heights and pulls. Pairs are drawn by their chances."""
    spreads = np.repeat([0.1, 0.02], PLANES)
    matrix = (random.normal(size=(vectors.shape[1], 2 * PLANES)) * spreads).astype(np.float32)
    normals, gates = (half.copy() for half in np.hsplit(matrix, 2))
    biases, offset = np.zeros((2, PLANES), np.float32), np.zeros(1, np.float32)
    steps = min(max(len(pairs) // 20, 100), most_steps)
    optimiser = Adam([normals, gates, biases, offset], _RATE, steps, decays=[_DECAY, _DECAY, 0, 0])
    for batch in pairs[random.choice(len(pairs), (steps, _BATCH), p=chances / chances.sum())]:
        words = vectors[batch[:, :2].T.ravel()]
        sums = words[:_BATCH] + words[_BATCH:]  # a gate sees only the sum of a pair
        heights, pulls = (words @ normals + biases[0]).reshape(2, _BATCH, -1), sums @ gates + 2 * biases[1]
        by_height, by_pull, by_offset = loss_gradient(heights, pulls, batch[:, 2].astype(np.float32), offset)
        by_height = by_height.reshape(len(words), -1)
        by_bias = np.stack([by_height.sum(axis=0), 2 * by_pull.sum(axis=0)])
        optimiser.descend([words.T @ by_height, sums.T @ by_pull, by_bias, by_offset])
    return np.hstack([normals, gates]), biases.ravel()
