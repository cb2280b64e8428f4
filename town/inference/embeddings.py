"""Vectors for texts, each of which is embedded once."""

from collections.abc import Callable, Sequence

import numpy as np

from memory.calibration import Calibration
from memory.embedder import Vectors
from memory.failure import ModelError
from town.errors import as_bad_input
from town.inference.cache import AnswerStore, Cache
from town.runfile.calibration import read_calibration
from town.runfile.file import RunFile
from town.runfile.vectors import VectorTable


class Embeddings:
    def __init__(self, vectors: Cache[str, Vectors], calibration: Calibration, size: int = 0) -> None:
        """`size` is the length of a vector, where that is known."""
        self._vectors, self.calibration, self._size = vectors, calibration, size

    def age(self) -> None:
        self._vectors.age()

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """One row for each text."""
        return np.array(self._vectors(texts)) if texts else np.empty((0, self._size), np.float32)


def reader_embeddings(
    run: RunFile, embed: Callable[[list[str]], Vectors], extra: AnswerStore[str, Vectors] | None = None
) -> Embeddings:
    """For work that leaves a run as it is. Only texts that the run lacks go to `embed`, and into `extra`."""
    table = VectorTable(run, run.value("embedder"))

    def fetch(texts: list[str]) -> Vectors:
        with as_bad_input(ModelError):
            return table.fitting(embed(texts))

    return Embeddings(Cache(fetch, extra, source=table), read_calibration(run) or Calibration(), table.size)
