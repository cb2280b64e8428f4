"""Puts any embedding model's cosines on one scale, so that a threshold means the same for all of them.

Models differ widely: two unrelated sentences score about 0.05 with one and 0.75 with another. The scale is
the default model's. A model embeds the probes, and the cosine that so many pairs of them reach is taken to
mean what the cosine that as many pairs reach means for the default model.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from memory.embedder import DEFAULT_EMBEDDER, Embedder, Vectors

# In groups that run from a sentence and its near copy, through a paraphrase, to a word on the same subject.
PROBES = [line for line in Path(__file__).with_name("probes.txt").read_text("utf-8").splitlines() if line]
# How many pairs of probes reach each cosine with the default model. `benchmarks/embedders.py` prints it.
PAIRS_REACHING = {
    0.0: 3964, 0.1: 2081, 0.2: 674, 0.3: 239, 0.4: 111, 0.5: 64, 0.6: 35, 0.7: 20, 0.8: 15, 0.9: 7,
}  # fmt: skip


@dataclass(frozen=True)
class Calibration:
    """Each of a model's `cosines` means the similarity at the same place. Between them it is linear."""

    cosines: tuple[float, ...] = (-1.0, 1.0)
    similarities: tuple[float, ...] = (-1.0, 1.0)

    def __post_init__(self) -> None:
        if not 1 < len(self.cosines) == len(self.similarities) or not (np.diff(self.cosines) > 0).all():
            raise ValueError("a calibration pairs rising cosines with similarities")

    def similarity(self, cosines: ArrayLike) -> Vectors:
        return np.asarray(np.interp(np.asarray(cosines), self.cosines, self.similarities), np.float32)


def calibrate(embedder: Embedder) -> Calibration:
    """Raises `ModelError`."""
    if embedder.name == DEFAULT_EMBEDDER:
        return Calibration()
    ranked = probe_cosines(embedder)
    points = {round(float(ranked[count - 1]), 4): level for level, count in PAIRS_REACHING.items()}
    cosines, similarities = zip(*sorted((points | {-1.0: -1.0, 1.0: 1.0}).items()), strict=True)
    return Calibration(cosines, similarities)


def probe_cosines(embedder: Embedder) -> Vectors:
    """Of every pair of probes, the highest first."""
    vectors = embedder.embed(PROBES)
    return -np.sort(-(vectors @ vectors.T)[np.triu_indices(len(PROBES), 1)])
