"""What a language model is asked, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from agents.core.requests import Request
from memory.failure import Misconfigured


@dataclass(frozen=True)
class Reply:
    text: str
    tokens_in: int
    tokens_out: int
    note: str = ""  # why the text may be unusable, where the model gave a reason
    # Those of `tokens_in` that were not read afresh. Unlike the rest, it depends on what was asked before.
    tokens_cached: int = field(default=0, compare=False)

    def __post_init__(self) -> None:
        # JSON can carry half a surrogate pair, which no file can hold.
        object.__setattr__(self, "text", self.text.encode(errors="replace").decode())


class OutOfRoom(Misconfigured):
    """Reasoning used up the output limit. The request may be sent again with a larger `max_tokens`."""


class Model(Protocol):
    name: str
    # True: wants everything pending in one call. False: takes single requests, from several threads.
    batched: bool

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        """A reply for each request. Raises `ModelError` when the model cannot be reached."""

    def close(self) -> None: ...
