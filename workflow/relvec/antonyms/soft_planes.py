"""Training many soft planes, each with a gate, by logistic loss."""

import numpy as np

from relvec.antonyms.adam import Adam
from relvec.antonyms.classifier import PLANE_SCALE
from relvec.arrays import Array, sigmoid

PLANES = 128
_BATCH, _RATE, _DECAY = 256, 0.01, 0.6


def loss_gradient(left: Array, right: Array, labels: Array, offset: Array) -> tuple[Array, Array, Array]:
    """Of the summed logistic loss, by each side's row of heights and pulls, and by the offset."""
    count = left.shape[1] // 2
    left_side, right_side = np.tanh(left[:, :count]), np.tanh(right[:, :count])
    gate = 1 + np.tanh(left[:, count:] + right[:, count:])
    error = sigmoid(offset - PLANE_SCALE * (gate * left_side * right_side).sum(axis=1)) - labels
    scaled = -PLANE_SCALE * error[:, None] * gate
    by_pull = scaled * left_side * right_side * (2 - gate)
    by_left, by_right = scaled * right_side * (1 - left_side**2), scaled * left_side * (1 - right_side**2)
    return np.hstack([by_left, by_pull]), np.hstack([by_right, by_pull]), error.sum(keepdims=True)


def train_soft_planes(
    vectors: Array, pairs: Array, chances: Array, most_steps: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """The matrix and biases that turn a vector into its heights and pulls. Pairs are drawn by their chances."""
    spreads = np.repeat([0.1, 0.02], PLANES)
    matrix = (random.normal(size=(vectors.shape[1], 2 * PLANES)) * spreads).astype(np.float32)
    biases, offset = np.zeros(2 * PLANES, np.float32), np.zeros(1, np.float32)
    steps = min(max(len(pairs) // 20, 100), most_steps)
    optimiser = Adam([matrix, biases, offset], _RATE, steps, decays=[_DECAY, 0, 0])
    for batch in pairs[random.choice(len(pairs), (steps, _BATCH), p=chances / chances.sum())]:
        words = vectors[batch[:, :2].T.ravel()]
        left, right = np.split(words @ matrix + biases, 2)
        *by_side, by_offset = loss_gradient(left, right, batch[:, 2].astype(np.float32), offset)
        slopes = np.concatenate(by_side)
        optimiser.descend([words.T @ slopes, slopes.sum(axis=0), by_offset])
    return matrix, biases
