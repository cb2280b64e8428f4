"""A copy of a long stream's vectors at a byte a number, which is scanned in a quarter of the time."""

from array import array

import numpy as np
import simsimd
from numpy.typing import NDArray

from memory.embedder import Vectors
from memory.scoring import Column

ROUNDING = 1e-5  # of a single-precision inner product


class Coarse:
    def __init__(self) -> None:
        self._codes, self._scales = bytearray(), array("d")
        self._worst = 0.0  # the farthest that a vector lies from its code

    def __len__(self) -> int:
        return len(self._scales)

    def extend(self, vectors: Vectors) -> None:
        codes, scales, worst = _coded(vectors)
        self._codes += codes.tobytes()
        self._scales.extend(scales.tolist())
        self._worst = max(self._worst, worst)

    def similarity(self, query: Vectors) -> tuple[Column, float]:
        """An estimate for each vector, and the most by which any is wrong. All must have unit length."""
        (code,), (scale,), missed = _coded(query[None])
        codes = np.frombuffer(self._codes, np.int8).reshape(len(self), -1)
        products = np.asarray(simsimd.dot(codes, code), np.float64).reshape(-1)
        error = self._worst + (1 + self._worst) * missed + ROUNDING  # by the Cauchy-Schwarz inequality
        return products * np.frombuffer(self._scales) * scale, error


def _coded(vectors: Vectors) -> tuple[NDArray[np.int8], Vectors, float]:
    scales = np.maximum(np.abs(vectors).max(axis=1, keepdims=True), np.float32(1e-12)) / 127
    codes = np.rint(vectors / scales)
    return codes.astype(np.int8), scales[:, 0], float(np.linalg.norm(vectors - codes * scales, axis=1).max())
