"""Where a resident is, who is with them, and their own map of the town."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar

from agents.core.clock import HOUR, WEEKDAYS, midnight, part_of_day, spoken_day, spoken_hour, weekday
from agents.core.percepts import Percept, View
from agents.core.places import Place
from agents.mind.context import Cue, Section
from agents.mind.faculty import Faculty
from agents.prompts import daily as prompts

T = TypeVar("T")
PLACES_KEPT = 20_000


@dataclass
class Surroundings(Faculty):
    name = "surroundings"
    here: str | None = None  # None in the street
    in_sight: tuple[str, ...] = ()  # who was awake there at the last look
    places: dict[str, Place] = field(default_factory=dict)  # those that they know, by address

    def __post_init__(self) -> None:
        self._worked_out: dict[Hashable, Any] = {}

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, View):
            self.here = percept.place
            self.in_sight = tuple(each.name for each in percept.people if not each.asleep)
            for place in percept.places:
                self.learn(place)

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        """A plan is for another time. A small model is told only the hour, so its prompts can be cached."""
        if cue.purpose != "plan":
            now = self.mind.now
            period = f"{WEEKDAYS[weekday(now)]} {part_of_day(now)}"
            if self.mind.detail.free_hand:
                period = f"{period}, at {spoken_hour(now)} {spoken_day(now, 0)}"
            else:
                period = f"{period}, about {spoken_hour((now + HOUR // 2) // HOUR * HOUR)}"
            if holiday := self.mind.settings.holidays.get(midnight(now)):
                period = f"{period}, on {holiday}"
            yield Section.NOW, self.mind.book.phrase(prompts.TIME_OF_DAY, period=period)

    def learn(self, place: Place) -> None:
        """Hearing of a place never erases what was seen in it."""
        known = self.places.get(place.address)
        if known is None:
            self.mind.journal.learned(place.address)
        elif known.things and not place.things:
            place = _with_things(place, known.things)
        if known is not place:
            self.places[place.address] = place
            if known != place:
                self._worked_out.clear()

    def worked_out(self, key: Hashable, work: Callable[[], T]) -> T:
        """For what follows from `key` and the known places alone. It is kept until they change."""
        if key not in self._worked_out:
            self._worked_out[key] = work()
        result: T = self._worked_out[key]
        return result

    def learn_those_in(self, text: str) -> None:
        for place in self.mind.directory.places_in(text):
            self.learn(place)


@lru_cache(PLACES_KEPT)
def _with_things(place: Place, things: tuple[str, ...]) -> Place:
    return replace(place, things=things)
