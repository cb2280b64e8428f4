"""What a resident keeps about each other person."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from agents.core.appointment import Appointment
from agents.core.clock import HOUR
from agents.core.percepts import Percept, Remembered
from agents.core.persona import first_name
from agents.mind.context import Cue, Section
from agents.mind.faculty import Faculty
from agents.mind.surroundings import Surroundings


@dataclass(slots=True)
class Tie:
    """Times are when it last happened."""

    mentions: list[int] = field(default_factory=list)  # memories that name them
    shared: list[int] = field(default_factory=list)  # news that has passed between the two
    invited: set[tuple[str, int]] = field(default_factory=set)  # place and start of appointments discussed
    old: bool = False  # they were known before the story began
    opinion: int | None = None  # the memory that holds the current opinion of them
    opinion_is_stale: bool = False
    seen_doing: str = ""
    noted: int | None = None
    considered: int | None = None  # as someone to talk to
    talked: int | None = None


@dataclass
class Ties(Faculty):
    name = "ties"
    people: dict[str, Tie] = field(default_factory=dict)

    def __getitem__(self, other: str) -> Tie:
        return self.people.get(other) or self.people.setdefault(other, Tie())

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Remembered):
            for name in self.mind.others_in(percept.memory.text):
                self[name].mentions.append(percept.memory.id)
                self[name].old |= percept.memory.kind == "seed"

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        if cue.purpose == "greet" and (doing := self.busy_with(cue.other)):
            yield Section.RECALLED, f"{first_name(cue.other)} is {doing}."

    def save(self) -> Any:
        """Most of a large town has only been glimpsed, and has left nothing to keep."""
        blank = Tie()
        return Faculty.save(Ties({name: tie for name, tie in self.people.items() if tie != blank}))

    def knows_well(self, other: str) -> bool:
        return self[other].old or other in self.mind.others_in(self.mind.persona.about)

    def knows(self, other: str) -> bool:
        """Seeing someone or hearing of them is not enough."""
        return self[other].talked is not None or self.knows_well(other)

    def busy_with(self, other: str) -> str:
        """What they were lately seen doing, unless this is the street."""
        tie = self[other]
        return tie.seen_doing if self.mind[Surroundings].here and self.mind.within(HOUR, tie.noted) else ""

    def note_sight(self, other: str, doing: str) -> None:
        self[other].seen_doing, self[other].noted = doing, self.mind.now

    def note_considered(self, other: str) -> None:
        self[other].considered = self.mind.now

    def note_talk(self, other: str) -> None:
        self[other].talked = self.mind.now

    def note_shared(self, other: str, memory: int) -> None:
        self[other].shared.append(memory)

    def note_discussed(self, other: str, appointment: Appointment) -> None:
        self[other].invited.add((appointment.place, appointment.start))

    def mark_opinion(self, other: str, *, stale: bool) -> None:
        self[other].opinion_is_stale = stale

    def hold_opinion(self, other: str, memory: int) -> None:
        self[other].opinion = memory
        self.mind.journal.viewed(other, memory)
