"""A memory, and a memory as it was recalled."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

Kind = Literal["seed", "observation", "speech", "plan", "reflection", "whisper", "summary"]


@dataclass(frozen=True, slots=True)
class Memory:
    """What never changes about a memory. Its importance and last access are kept by the stream."""

    id: int
    text: str
    kind: Kind
    created: int  # whole seconds
    sources: tuple[int, ...] = ()  # ids of memories, possibly someone else's

    @property
    def time(self) -> datetime:
        """When it was made."""
        return datetime(1970, 1, 1) + timedelta(seconds=self.created)


@dataclass(frozen=True)
class Recalled:
    """A memory with its three scores, each scaled to 0..1 over the stream, and their weighted sum."""

    memory: Memory
    recency: float
    importance: float
    relevance: float
    score: float
