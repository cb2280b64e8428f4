"""Who has a bathroom, or a shower or sink outside one, and who is next."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from agents.core.clock import MINUTE
from town.engine.clock import OUTSIDE, Clock, Process
from town.world.state import World

KEPT_FREE = 5 * MINUTE  # for the next in the queue, who may be rooms away, or may have given up


class Facility(NamedTuple):
    place: str
    thing: str | None = None  # None for a whole bathroom


@dataclass
class SavedQueues:
    held: dict[str, Facility] = field(default_factory=dict)
    queued: list[tuple[str, Facility, int | None]] = field(default_factory=list)  # in order, and when called


class Queues:
    """First come, first served. Nobody has two at once, and one who does not come loses their place."""

    def __init__(self, clock: Clock, world: World, nudge: Callable[[str], None]) -> None:
        self._clock, self._world, self._nudge = clock, world, nudge
        self._held: dict[str, Facility] = {}
        self._users: defaultdict[Facility, set[str]] = defaultdict(set)
        self._queues: defaultdict[Facility, list[str]] = defaultdict(list)
        # For each resident's places in queues, when they were called, or None until then.
        self._called: defaultdict[str, dict[Facility, int | None]] = defaultdict(dict)

    def save(self) -> SavedQueues:
        queued = ((name, facility) for facility, names in self._queues.items() for name in names)
        return SavedQueues(dict(self._held), [(name, f, self._called[name][f]) for name, f in queued])

    def restore(self, saved: SavedQueues) -> None:
        for name, facility in saved.held.items():
            self.occupy(name, facility)
        for name, facility, called in saved.queued:
            self._queues[facility].append(name)
            self._called[name][facility] = called
            if called is not None:
                self._clock.env.process(self._keep_free(name, facility, called))

    def held_by(self, name: str) -> Facility | None:
        return self._held.get(name)

    def awaited_by(self, name: str) -> tuple[str, ...]:
        """The rooms where they are still behind someone."""
        return tuple(each.place for each, called in self._called[name].items() if called is None)

    def take(self, name: str, facility: Facility) -> bool:
        """Says whether it is their turn. If not, they are in the queue, and are nudged when it is."""
        if self._held.get(name) == facility:
            return True
        if facility not in self._called[name]:
            self._called[name][facility] = None
            self._queues[facility].append(name)
        if name not in self._next(facility):
            self._called[name][facility] = None
            return False
        self.occupy(name, facility)
        return True

    def occupy(self, name: str, facility: Facility) -> None:
        self.release(name)
        self._held[name] = facility
        self._users[facility].add(name)
        for each in [*self._called[name]]:
            self._leave_queue(name, each)

    def release(self, name: str) -> None:
        if facility := self._held.pop(name, None):
            self._users[facility].remove(name)
            self._call(facility)

    def _next(self, facility: Facility) -> list[str]:
        fit = 1 if facility.thing else self._world.access.bathrooms[facility.place]
        return self._queues[facility][: max(fit - len(self._users[facility]), 0)]

    def _call(self, facility: Facility) -> None:
        for name in self._next(facility):
            if self._called[name][facility] is None:
                self._called[name][facility] = self._clock.now
                self._nudge(name)
                self._clock.env.process(self._keep_free(name, facility, self._clock.now))

    def _keep_free(self, name: str, facility: Facility, since: int) -> Process[None]:
        yield self._clock.after(max(since + KEPT_FREE - self._clock.now, 0), OUTSIDE)
        if self._called[name].get(facility) == since:
            self._leave_queue(name, facility)

    def _leave_queue(self, name: str, facility: Facility) -> None:
        del self._called[name][facility]
        self._queues[facility].remove(name)
        self._call(facility)
