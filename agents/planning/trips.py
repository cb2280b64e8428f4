"""Short trips that a resident has a reason of their own to make, and that have no set hour."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from agents.core.clock import MINUTE, midnight
from agents.core.intentions import Thought
from agents.core.percepts import Percept, View
from agents.core.places import Place, building_of
from agents.core.plan import Entry, Slot
from agents.core.questions import AT_ONCE
from agents.mind import Claims, Cue, Due, Faculty, Mind, News, Surroundings, Timetable, context_for
from agents.planning.activities import ask_activity
from agents.planning.appearances import Appearances

STAY = 15 * MINUTE
SEEING_TO_IT = "seeing to something"


@dataclass
class Trip:
    memory: int | None  # what it is for
    place: str
    doing: str  # empty until the model has said
    not_before: int
    until: int = 0  # once it has begun
    arrived: bool = False


@dataclass
class Trips(Faculty):
    name = "trips"
    waiting: list[Trip] = field(default_factory=list)  # the first may be under way

    def add(self, memory: int | None, place: Place, doing: str, not_before: int = 0) -> None:
        start = max(not_before, self.mind.now)
        days = {midnight(max(e.not_before, self.mind.now)) for e in self.waiting if e.place == place.address}
        if (
            self.mind.settings.planning
            and midnight(start) not in days
            and memory not in self.mind[Claims].spent
        ):
            self.mind[Surroundings].learn(place)
            self.waiting.append(
                Trip(memory, place.address, doing, place.hours.opening(start) if place.hours else start)
            )
            self.mind.journal.intended(memory, "formed", "go", place.address)

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, View) and self.waiting and (trip := self.waiting[0]).until:
            if percept.place == trip.place and not trip.arrived:
                trip.arrived = True
                self._conclude(trip)
            elif self.mind.now >= trip.until:
                self.end()

    def relies_on(self) -> Iterable[int | None]:
        return (each.memory for each in self.waiting)

    def end(self) -> None:
        """Of the one that is under way, if any is."""
        if self.waiting and self.waiting[0].until:
            if not (trip := self.waiting.pop(0)).arrived:
                self._conclude(trip)
            self.mind[Timetable].set("trips", None, "a trip is over")

    def thinking_due(self) -> Iterator[Due]:
        if self.waiting and not self.waiting[0].until:
            block = self.mind[Timetable].current
            trip = min(self.waiting, key=lambda each: each.not_before)
            if block and block.reason == "routine" and trip.not_before <= self.mind.now:
                yield Due("trip", self._set_out(trip), pressing=True)

    def call_off(self, trip: Trip) -> None:
        if trip in self.waiting and not trip.arrived:
            self.waiting.remove(trip)
            self.mind.journal.intended(trip.memory, "failed", "go", trip.place)
            if trip.until:
                self.mind[Timetable].set("trips", None, "a trip is called off")

    def _set_out(self, trip: Trip) -> Thought[None]:
        mind, why = self.mind, _why(self.mind, trip)
        if not trip.doing:
            mind[Appearances].note_private(why)
            known, slot = context_for(mind, Cue("plan", notes=[why])), Slot(mind.now, mind.now + STAY)
            trip.doing = (yield from ask_activity(mind, trip.place, slot, known, AT_ONCE)) or SEEING_TO_IT
        origin = mind[Surroundings].here or mind.persona.home
        trip.until = mind.now + mind.directory.walk(origin, trip.place) + STAY
        self.waiting.sort(key=lambda each: each is not trip)
        block = Entry(mind.now, trip.until, trip.doing, trip.place, None, "intention")
        mind[Timetable].set("trips", block, why or trip.doing)

    def _conclude(self, trip: Trip) -> None:
        mind, where = self.mind, building_of(trip.place)
        text = mind.book.note("went" if trip.arrived else "did-not-get-there", place=where)
        mind.remember(text, "observation", [trip.memory] if trip.memory else [])
        mind.journal.intended(trip.memory, "done" if trip.arrived else "failed", "go", trip.place)


def _why(mind: Mind, trip: Trip) -> str:
    return mind[News].narrated(mind.stream[trip.memory]) if trip.memory else ""
