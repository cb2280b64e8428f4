"""Embeds each text once, and keeps the vector in the run file."""

from collections.abc import Sequence

import numpy as np

from memory.calibration import Calibration
from memory.embedder import Embedder, Vectors
from memory.failure import Misconfigured
from town.engine.stage import Stage
from town.errors import Diverged
from town.inference.control import RunControl
from town.inference.spending import paying_from
from town.runfile.calibration import read_calibration
from town.runfile.file import RunFile


class Embeddings:
    """Called only from the simulation thread, in story order, so batches are the same in every run."""

    def __init__(self, run: RunFile, embedder: Embedder, stage: Stage, control: RunControl) -> None:
        self._db, self._embedder, self._stage, self._control = run.db, embedder, stage, control
        self.calibration = read_calibration(run) or Calibration()
        self._run = run
        rows = self._db.execute("SELECT text, vector FROM embeddings WHERE model = ?", (embedder.name,))
        with run.undamaged():
            self._vectors = {text: np.frombuffer(vector, "<f4") for text, vector in rows}
            if len({len(vector) for vector in self._vectors.values()}) > 1:
                raise ValueError

    def __call__(self, texts: Sequence[str]) -> Vectors:
        if new := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            if (now := self._stage.clock.now) <= self._stage.story.recorded_until:
                raise Diverged(now, f"{new[0][:200]!r} comes up, and is not recorded")
            self._fetch(new)
        return np.array([self._vectors[text] for text in texts])

    def _fetch(self, texts: list[str]) -> None:
        with paying_from(self._run, self._stage.dispatcher.budget, self._embedder, texts):
            future, name = self._control.begin(self._embedder.embed, texts), self._embedder.name
            self._control.await_any([future])
        vectors = future.result().astype("<f4")
        size = len(next(iter(self._vectors.values()), vectors[0]))
        if vectors.shape[1] != size:
            raise Misconfigured(
                f"{name} now gives vectors of {vectors.shape[1]} numbers, and this run's have {size}. "
                "Serve the embedding model that the run was made with."
            )
        self._vectors.update(zip(texts, vectors, strict=True))
        rows = [(name, text, self._vectors[text].tobytes()) for text in texts]
        self._db.executemany("INSERT INTO embeddings VALUES (?, ?, ?)", rows)
        self._db.commit()
