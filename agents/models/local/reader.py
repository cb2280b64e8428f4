"""What the runtime asks of a network: the scores of the token that follows some tokens."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Tokens = tuple[int, ...]
Logits = NDArray[np.float32]


class Reading(NamedTuple):
    prompt: Tokens
    written: Tokens = ()  # what the model has written after it
    wanted: int = 1  # how many of the last tokens need the scores of what follows them

    @property
    def length(self) -> int:
        return len(self.prompt) + len(self.written)

    def marked(self) -> Tokens:
        """A written token is computed otherwise than one in a prompt, so a cache must tell them apart."""
        return self.prompt + tuple(~token for token in self.written)


class Scores(NamedTuple):
    logits: Logits  # a row for each token wanted
    fresh: int  # tokens of the prompt that were not cached


class Reader(Protocol):
    spare_rows: int  # how many tokens can be read at once for little more than the cost of one

    def read(self, readings: Sequence[Reading]) -> list[Scores]:
        """Each reading's logits are the same, bit for bit, whatever is read with it or was read before."""

    def forget(self) -> None:
        """Empties the cache."""
