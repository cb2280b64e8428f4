"""One embedding model's vectors in a run file."""

from collections.abc import Mapping, Sequence

import numpy as np

from memory.embedder import Vectors
from memory.failure import Misconfigured
from town.runfile.file import RunFile

STORED_AS = "<f4"
TEXTS_A_QUERY = 500  # well within SQLite's limit on parameters
LARGEST = 1e6  # far above any number in a vector, and far below those whose products overflow


class VectorTable:
    def __init__(self, run: RunFile, model: str, *, paid_for: bool = False) -> None:
        """Vectors that are `paid_for` are committed at once, and others with the story."""
        self._run, self._model, self._paid_for = run, model, paid_for
        first = run.db.execute("SELECT vector FROM embeddings WHERE model = ? LIMIT 1", (model,)).fetchone()
        with run.undamaged():
            self.size = len(np.frombuffer(first[0], STORED_AS)) if first else 0  # 0 until it has a vector

    def find(self, texts: Sequence[str]) -> dict[str, Vectors]:
        found = {}
        with self._run.undamaged():
            for first in range(0, len(texts), TEXTS_A_QUERY):
                some = texts[first : first + TEXTS_A_QUERY]
                marks = ", ".join("?" * len(some))
                query = f"SELECT text, vector FROM embeddings WHERE model = ? AND text IN ({marks})"
                for text, vector in self._run.db.execute(query, (self._model, *some)):
                    found[text] = np.frombuffer(vector, STORED_AS)
                    self.size = self.size or len(found[text])
                    if len(found[text]) != self.size or not np.abs(found[text]).max() < LARGEST:
                        raise ValueError
        return found

    def add(self, vectors: Mapping[str, Vectors]) -> None:
        rows = [(self._model, text, vector.tobytes()) for text, vector in vectors.items()]
        self._run.db.executemany("INSERT INTO embeddings VALUES (?, ?, ?)", rows)
        if self._paid_for:
            self._run.db.commit()

    def fitting(self, vectors: Vectors) -> Vectors:
        """New vectors in the form that is stored. Raises `Misconfigured` if another model has made them."""
        self.size = self.size or vectors.shape[1]
        if vectors.shape[1] != self.size:
            raise Misconfigured(
                f"{self._model} now gives vectors of {vectors.shape[1]} numbers, and this run's have "
                f"{self.size}. Serve the embedding model that the run was made with."
            )
        return vectors.astype(STORED_AS)
