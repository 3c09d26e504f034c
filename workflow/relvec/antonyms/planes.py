"""Hyperplanes over word vectors. A pair is antonymous if any plane separates its words."""

from dataclasses import dataclass

import numpy as np

from relvec.arrays import Array


@dataclass(frozen=True)
class Planes:
    normals: Array  # a row for each plane
    thresholds: Array

    def heights(self, vectors: Array) -> Array:
        """How far above each plane each vector lies."""
        return vectors @ self.normals.T - self.thresholds

    def margins(self, left: Array, right: Array) -> Array:
        """For each pair and plane, the nearer word's height: positive where the plane separates the pair."""
        left, right = self.heights(left), self.heights(right)
        return -np.sign(left * right) * np.minimum(np.abs(left), np.abs(right))

    def rotation(self, plane: int) -> tuple[Array, float]:
        """A rotation that makes the plane's normal the first axis, and the plane's place on that axis."""
        normal = self.normals[plane].astype(float)
        basis = np.linalg.qr(normal[:, None], mode="complete").Q
        basis[:, 0] *= np.sign(basis[:, 0] @ normal)
        basis[:, -1] *= np.sign(np.linalg.det(basis))
        return basis, float(self.thresholds[plane] / np.linalg.norm(normal))
