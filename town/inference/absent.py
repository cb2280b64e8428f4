"""A stand-in for a model, for work that should need none."""

from collections.abc import Sequence
from typing import NoReturn

from memory.failure import ModelError


class Absent:
    """A language model, an embedder and a judge. Asking it anything stops the run with `message`."""

    batched = True

    def __init__(self, name: str, message: str) -> None:
        self.name, self._message = name, message

    def answer(self, requests: Sequence[object]) -> NoReturn:
        raise ModelError(self._message)

    def context_length(self) -> NoReturn:
        raise ModelError(self._message)

    def embed(self, texts: Sequence[str]) -> NoReturn:
        raise ModelError(self._message)

    def judge(self, pairs: Sequence[object]) -> NoReturn:
        raise ModelError(self._message)

    def mark(self, passages: Sequence[object]) -> NoReturn:
        raise ModelError(self._message)

    def close(self) -> None:
        pass
