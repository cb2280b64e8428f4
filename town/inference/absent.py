"""Stands where a model would, for work that should need none."""

from collections.abc import Sequence
from typing import NoReturn

from memory.failure import ModelError


class Absent:
    """A language model, an embedder and a judge. Asking it anything stops the run with `excuse`."""

    batched = True

    def __init__(self, name: str, excuse: str) -> None:
        self.name, self._excuse = name, excuse

    def answer(self, requests: Sequence[object]) -> NoReturn:
        raise ModelError(self._excuse)

    def embed(self, texts: Sequence[str]) -> NoReturn:
        raise ModelError(self._excuse)

    def judge(self, pairs: Sequence[object]) -> NoReturn:
        raise ModelError(self._excuse)

    def close(self) -> None:
        pass
