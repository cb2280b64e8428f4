"""What a language model is asked, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from memory.failure import Misconfigured


@dataclass(frozen=True)
class Prompt:
    """`examples` and then `lead` open the answer: a small model completes far better than it obeys."""

    system: str
    text: str
    lead: str = ""
    examples: str = ""  # only where `system` and `text` never vary, so that the three can be cached


@dataclass(frozen=True)
class Request:
    """One call.

    - write: go on from the lead, up to any of `stop`. The reply leaves the lead out.
    - choose: reply with one of `options`, which go on from the lead.
    - rate: reply with a number from 1 to 10 for each of `items`, comma-separated. `options` are words
      for evenly spaced points of that scale, and the lead is what stands between an item and its word.
    """

    kind: Literal["write", "choose", "rate"]
    prompt: Prompt
    options: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    max_tokens: int = 0
    stop: tuple[str, ...] = ()
    temperature: float = 1.0
    seed: int = 0

    def plain(self) -> dict[str, object]:
        """As `dataclasses.asdict`, which is slow enough to show in a large town."""
        return vars(self) | {"prompt": vars(self.prompt)}


@dataclass(frozen=True)
class Reply:
    text: str
    tokens_in: int
    tokens_out: int
    note: str = ""  # why the text may be unusable, where the model gave a reason


class OutOfRoom(Misconfigured):
    """Reasoning used up the output limit. The request may be sent again with a larger `max_tokens`."""


class Model(Protocol):
    name: str
    # True: wants everything pending in one call. False: takes single requests, from several threads.
    batched: bool

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        """A reply for each request. Raises `ModelError` when the model cannot be reached."""

    def close(self) -> None: ...
