"""Vectors for texts, each of which is embedded once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np

from memory.calibration import Calibration
from memory.embedder import Vectors
from memory.failure import ModelError
from town.errors import BadInput
from town.inference.cache import Cache, Store
from town.runfile.calibration import read_calibration
from town.runfile.file import RunFile
from town.runfile.vectors import VectorTable

Embed = Callable[[list[str]], Vectors]


class Embeddings:
    def __init__(self, vectors: Cache[str, Vectors], calibration: Calibration, size: int = 0) -> None:
        """`size` is the length of a vector, where that is known."""
        self._vectors, self.calibration, self._size = vectors, calibration, size

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """One row for each text."""
        return np.array(self._vectors(texts)) if texts else np.empty((0, self._size), np.float32)


def reader_embeddings(run: RunFile, embed: Embed, extra: Store[str, Vectors] | None = None) -> Embeddings:
    """For work that leaves a run as it is. Only texts that the run lacks go to `embed`, and into `extra`."""
    table = VectorTable(run, run.value("embedder"))

    def fetch(texts: list[str]) -> Vectors:
        with failure_as_bad_input():
            return table.fitting(embed(texts))

    return Embeddings(
        Cache(fetch, _ReadOnly(table, extra)), read_calibration(run) or Calibration(), table.size
    )


@contextmanager
def failure_as_bad_input() -> Iterator[None]:
    """Around the use of an embedder where there is no run to stop and resume."""
    try:
        yield
    except ModelError as error:
        raise BadInput(str(error)) from None


class _ReadOnly:
    """A run's vectors, with another store for any new ones."""

    def __init__(self, table: VectorTable, extra: Store[str, Vectors] | None) -> None:
        self._table, self._extra = table, extra

    def find(self, texts: Sequence[str]) -> dict[str, Vectors]:
        return {**(self._extra.find(texts) if self._extra else {}), **self._table.find(texts)}

    def add(self, vectors: Mapping[str, Vectors]) -> None:
        if self._extra:
            self._extra.add(vectors)
