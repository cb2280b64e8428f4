"""Places as a resident knows them: by name, with no tiles."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from agents.core.clock import DAY, midnight, weekday
from agents.core.persona import first_name
from agents.core.week import HOLIDAY

MAIN_ROOM = "main room"  # of a building that has no rooms of its own


@dataclass(frozen=True)
class Hours:
    """Opening hours, in seconds after midnight. `closes` is past a day when they span midnight."""

    opens: int  # on most days
    closes: int
    week: tuple[tuple[int, int], ...] = ()  # for each weekday and then a holiday, where days differ
    holidays: tuple[int, ...] = ()  # their midnights

    def on(self, day: int) -> tuple[int, int]:
        """When it opens and closes on the day that begins then. The two are equal if it stays closed."""
        if not self.week:
            return day + self.opens, day + self.closes
        opens, closes = self.week[HOLIDAY if day in self.holidays else weekday(day)]
        return day + opens, day + closes

    def overlaps(self, weekday: int, start: int, end: int) -> bool:
        """Whether it is open at any point between those times of that day."""
        opens, closes = self.week[weekday] if self.week else (self.opens, self.closes)
        return any(opens < end + shift and start + shift < closes for shift in (0, DAY))

    def closing(self, time: int) -> int | None:
        """When the place next closes, or None if it is closed at `time`."""
        for day in (midnight(time), midnight(time) - DAY):
            opens, closes = self.on(day)
            if opens <= time < closes:
                return closes
        return None

    def opening(self, time: int) -> int:
        """The first moment from `time` on at which it is open, or a month on if there is none before."""
        days = map(self.on, range(midnight(time) - DAY, time + 31 * DAY, DAY))
        return next((max(a, time) for a, b in days if a < b and time < b), time + 31 * DAY)


@dataclass(frozen=True)
class Place:
    """A room, from one resident's side."""

    building: str
    room: str
    things: tuple[str, ...] = ()  # empty for a place that they have only heard of
    hours: Hours | None = None  # None where they can always get in
    private: bool = False  # someone's home, their own included
    barred: bool = False  # someone else's
    bathroom: bool = False

    @cached_property
    def address(self) -> str:
        return f"{self.building}:{self.room}"

    @property
    def kind(self) -> str:
        """A common noun for it, such as "the cafe", where its room has one."""
        return f"the {self.room}" if self.room.islower() and self.room != MAIN_ROOM else self.building

    def open_during(self, start: int, end: int) -> bool:
        return not self.barred and (self.hours is None or (self.hours.closing(start) or start) >= end)


def building_of(address: str) -> str:
    return address.split(":")[0]


def lies_in(address: str, place: str) -> bool:
    """`place` is a building or an address."""
    return place in (address, building_of(address))


class Directory(Protocol):
    """What the engine works out for one resident: what a name refers to, and how long a walk takes."""

    def places_in(self, text: str) -> list[Place]:
        """The places that `text` names, in order, without their contents."""

    def place_called(self, words: str) -> tuple[Place | None, bool]:
        """For words that are known to name a place. Also says whether they fit it, or it is a guess."""

    def place_at(self, address: str) -> Place: ...

    def people_in(self, text: str) -> list[str]:
        """The full names of the residents that `text` names."""

    def walk(self, origin: str, destination: str) -> int:
        """Seconds between two addresses."""


def familiar(teller: str, directory: Directory) -> str:
    """A person by their first name, and any other source, such as a newspaper, in full."""
    return first_name(teller) if teller in directory.people_in(teller) else teller
