"""Embeds each text once, and keeps the vector in the run file."""

from collections.abc import Sequence

import numpy as np

from memory.embedder import Embedder, Vectors
from memory.failure import ModelError
from town.runfile.file import RunFile


class Embeddings:
    """Called only from the simulation thread, in story order, so batches are the same in every run."""

    def __init__(self, run: RunFile, embedder: Embedder) -> None:
        self._db, self._embedder = run.db, embedder
        rows = self._db.execute("SELECT text, vector FROM embeddings WHERE model = ?", (embedder.name,))
        self._vectors = {text: np.frombuffer(vector, "<f4") for text, vector in rows}

    def __call__(self, texts: Sequence[str]) -> Vectors:
        if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            vectors, name = self._embedder.embed(new).astype("<f4"), self._embedder.name
            size = len(next(iter(self._vectors.values()), vectors[0]))
            if vectors.shape[1] != size:
                raise ModelError(
                    f"{name} gives vectors of {vectors.shape[1]} numbers, and this run's have {size}."
                )
            self._vectors.update(zip(new, vectors, strict=True))
            rows = [(name, text, self._vectors[text].tobytes()) for text in new]
            self._db.executemany("INSERT INTO embeddings VALUES (?, ?, ?)", rows)
        return np.stack([self._vectors[text] for text in texts])
