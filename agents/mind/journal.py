"""What a mind reports of itself, so that a run can be explained afterwards."""

from collections.abc import Sequence
from typing import Literal, Protocol

from agents.core.appointment import Appointment
from agents.core.dealings import Dealing
from agents.core.errand import Note, Undertaking
from agents.core.plan import Entry
from agents.core.wares import Goods
from memory.records import Memory, Recalled

Level = Literal["day", "parts", "steps"]  # the record calls subtasks "parts"
Fate = Literal["secret", "kept", "confided", "overheard", "betrayed", "released"]
Progress = Literal["formed", "done", "failed"]


class Journal(Protocol):
    """One resident's side of the record. A mind only writes to it."""

    def new_memory_id(self) -> int: ...

    def remembered(self, memory: Memory, importance: int, rated: bool) -> None: ...

    def rated(self, memory: int, importance: int) -> None: ...

    def recalled(self, purpose: str, query: str, found: Sequence[Recalled]) -> None: ...

    def planned(self, level: Level, why: str, entries: Sequence[Entry]) -> None: ...

    def decided(self, appointment: Appointment) -> None: ...

    def kept_private(self, appointment: Appointment) -> None: ...

    def newsworthy(self, memory: int, text: str) -> None: ...

    def learned(self, place: str) -> None: ...

    def viewed(self, other: str, memory: int) -> None: ...

    def tied(self, other: str, kind: str, closeness: float, feeling: float, memory: int | None) -> None: ...

    def guarded(self, memory: int, fate: Fate, other: str | None) -> None:
        """What has become of a secret."""

    def intended(self, memory: int | None, standing: Progress, act: str, target: str) -> None: ...

    def settled(self, purpose: str, subject: str, answer: bool, reasons: Sequence[str]) -> None:
        """A decision that needed no model."""

    def needed(self, need: str, level: float, hourly: float) -> None:
        """It changes by `hourly` from now on."""

    def felt(self, feeling: str, strength: float, half_life: int, memory: int | None) -> None: ...

    def strove(self, memory: int, text: str, standing: str, steps: int, needed: int) -> None:
        """How a goal stands."""

    def forgot(self, memories: Sequence[int], summary: int) -> None: ...

    def believed(self, store: str, holds: Goods) -> None: ...

    def undertook(self, undertaking: Undertaking) -> None: ...

    def noted(self, note: Note) -> int:
        """Returns an id that a later note may give as its parent."""

    def resolved(self, dealing: Dealing, text: str) -> None:
        """Of a dealing that nobody else knows."""
