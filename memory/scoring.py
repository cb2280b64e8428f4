"""The recall score of Park et al. (2023): recency, importance and relevance."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from memory.records import Memory

Column = NDArray[np.float64]

# A spread smaller than this is rounding in single-precision inner products, and must not be scaled up.
FLAT_SPREAD = 1e-6


@dataclass(frozen=True)
class Weights:
    recency: float = 1.0
    importance: float = 1.0
    relevance: float = 1.0
    decay: float = 0.995  # per simulated hour since last access


@dataclass(frozen=True)
class Candidates:
    """A resident's whole stream, oldest first, with an array of each factor before any scaling."""

    query: str
    memories: Sequence[Memory]
    idle_hours: Column  # since last access
    importance: Column  # from 1 to 10
    similarity: Column  # cosine, to the query


class Scorer(Protocol):
    def score(self, candidates: Candidates) -> ArrayLike:
        """A number for each memory. The highest are recalled."""


def scaled(values: Column) -> Column:
    """Min-max scaling. A factor on which all memories agree is 0.5 for each."""
    spread = values.max() - (low := values.min())
    return (values - low) / spread if spread > FLAT_SPREAD else np.full_like(values, 0.5)


def score(
    idle_seconds: Column, importance: Column, similarity: Column, weights: Weights
) -> tuple[Column, Column, Column, Column]:
    """Scaled recency, importance and relevance, and their weighted sum, for every memory."""
    recent = scaled(np.exp(idle_seconds * (log(weights.decay) / 3600)))
    important, relevant = scaled(importance), scaled(similarity)
    total = weights.recency * recent + weights.importance * important + weights.relevance * relevant
    return recent, important, relevant, total
