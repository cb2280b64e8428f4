"""How alike texts are in meaning. A whole town can share one of these."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from memory.calibration import Calibration
from memory.embedder import Vectors

MATCHES_KEPT = 100_000


class Similarity:
    def __init__(self, embed: Callable[[Sequence[str]], Vectors], calibration: Calibration) -> None:
        self.embed, self.calibration = embed, calibration
        self.closest_cached = lru_cache(MATCHES_KEPT)(self.closest)  # for short lists that come up often

    def of(self, text: str, others: Sequence[str]) -> Vectors:
        """Its cosine with each of `others`, on the default embedder's scale."""
        vectors = self.embed([text, *others])
        return self.calibration.similarity(vectors[1:] @ vectors[0])

    def to_each(self, text: str, others: Sequence[str]) -> list[float]:
        return list(self.of(text, others).tolist())

    def closest(self, text: str, others: Sequence[str]) -> tuple[int, float]:
        """The index of the most similar of `others`, and how similar it is."""
        found = self.to_each(text, others)
        return found.index(max(found)), max(found)
