"""Vectors for texts: from the run file where it has them, and otherwise from the run's embedding model."""

from collections.abc import Callable, Sequence

import numpy as np

from memory.calibration import Calibration
from memory.embedder import Embedder, Vectors
from memory.failure import ModelError
from town.errors import BadInput
from town.runfile.calibration import read_calibration
from town.runfile.file import RunFile


class RunVectors:
    def __init__(self, run: RunFile, embedder: Callable[[], Embedder]) -> None:
        """`embedder` is called only if a text is new."""
        self._run, self._embedder, self._model = run, embedder, run.value("embedder")
        self._fresh: dict[str, Vectors] = {}
        self.calibration = read_calibration(run) or Calibration()

    def __call__(self, texts: Sequence[str]) -> Vectors:
        found = {text: self._fresh[text] for text in texts if text in self._fresh}
        query = "SELECT vector FROM embeddings WHERE model = ? AND text = ?"
        with self._run.undamaged():
            for text in set(texts):
                for (vector,) in self._run.db.execute(query, (self._model, text)):
                    found[text] = np.frombuffer(vector, "<f4")
        if new := [text for text in dict.fromkeys(texts) if text not in found]:
            try:
                self._fresh.update(zip(new, self._embedder().embed(new), strict=True))
            except ModelError as error:
                raise BadInput(str(error)) from None
            found |= {text: self._fresh[text] for text in new}
        size = self._run.db.execute("SELECT length(vector) / 4 FROM embeddings").fetchone()
        if size and {len(vector) for vector in found.values()} - {size[0]}:
            raise BadInput(
                f"{self._model} no longer gives vectors like this run's. Serve the model that made it."
            )
        return (
            np.stack([found[text] for text in texts])
            if texts
            else np.empty((0, size[0] if size else 0), "<f4")
        )
