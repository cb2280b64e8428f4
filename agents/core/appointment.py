"""A time and a place to be, and where a resident stands on it."""

from dataclasses import dataclass, replace
from typing import Literal

from agents.core.clock import DAY, HOUR, weekday
from agents.core.places import building_of

USUAL_LENGTH = 2 * HOUR  # of a gathering whose end nobody gave
SAME_TIME = HOUR  # starts this close, in one building, may be of one gathering
Standing = Literal["open", "accepted", "declined", "dropped", "kept", "missed"]


@dataclass
class Appointment:
    place: str
    start: int
    end: int
    what: str  # in the resident's own voice, without its date and hour
    memory: int = 0  # where they learned of it
    teller: str | None = None  # None for their own idea, or a whisper
    standing: Standing = "open"
    doing: str = ""  # their activity there, once accepted
    private: bool | None = None  # None until it has been judged. Nobody is asked to it but its `company`.
    company: tuple[str, ...] = ()  # the residents whom a private one is with, unless it is a secret
    binding: bool = False  # a private one of their own, which they keep without having to decide
    weekly: tuple[int, ...] = ()  # the weekdays on which it recurs
    weeks: int = 1  # between one week that has it and the next

    @property
    def building(self) -> str:
        return building_of(self.place)

    @property
    def going(self) -> bool:
        return self.standing in ("accepted", "kept")

    def next_start(self) -> int | None:
        """When it is next held after this time, if it recurs."""
        later = (n for n in range(1, 8) if weekday(self.start + n * DAY) in self.weekly)
        if (days := next(later, None)) is None:
            return None
        return self.start + (days + 7 * (self.weeks - 1) * (weekday(self.start) + days > 6)) * DAY

    def moved_to(self, start: int) -> "Appointment":
        return replace(self, start=start, end=start + self.end - self.start)

    def coincides_with(self, other: "Appointment") -> bool:
        return self.building == other.building and abs(self.start - other.start) < SAME_TIME
