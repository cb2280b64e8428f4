"""The top level of a resident's plan: the usual day, with whatever else calls for their time laid over it."""

from dataclasses import dataclass, field, replace
from typing import Literal

from agents.core.clock import HOUR, MINUTE
from agents.core.places import building_of
from agents.core.plan import Diversion, Entry, at, overlaid
from agents.mind.faculty import Faculty
from agents.mind.surroundings import Surroundings

SPARE_TIME = 5 * MINUTE  # on top of the walk to an appointment, to end a conversation and find a seat

Layer = Literal["steps", "resting", "needs", "trips", "visits", "errands"]  # each holds one block at most


@dataclass
class Timetable(Faculty):
    """Each change is recorded with its `why`."""

    name = "timetable"
    appointed: list[Entry] = field(default_factory=list)  # appointments, in order
    diversions: list[Diversion] = field(default_factory=list)
    # The layers. Each goes over those before it.
    usual: list[Entry] = field(default_factory=list)  # the day as it was planned
    steps: list[Entry] = field(default_factory=list)  # towards a goal
    resting: list[Entry] = field(default_factory=list)  # in bed, when ill
    needs: list[Entry] = field(default_factory=list)  # to meet one that presses
    trips: list[Entry] = field(
        default_factory=list
    )  # to somewhere that they have a reason of their own to go
    visits: list[Entry] = field(default_factory=list)  # to somewhere that an affair calls for
    errands: list[Entry] = field(default_factory=list)  # the step under way, until the errand's deadline
    promised: list[Entry] = field(default_factory=list)  # appointments, from the moment of setting out
    urgent: list[Entry] = field(default_factory=list)  # reactions

    def __post_init__(self) -> None:
        self._last_current: Entry | None = None
        self._lay()

    @property
    def current(self) -> Entry | None:
        block, now = self._last_current, self.mind.now
        if block is None or not block.start <= now < block.end:
            block = self._last_current = at(self.blocks, now)
        return block

    def pressed(self) -> bool:
        """Whether it leaves no time for talk: an emergency, sleep, or an appointment somewhere else."""
        block = self.current
        if block is None or block.reason == "routine":
            return False
        leisurely = block.reason in ("commitment", "intention", "goal", "need")
        return not leisurely or building_of(block.place) != building_of(self.mind[Surroundings].here or "")

    def diversion_from(self, start: int, end: int, building: str | None) -> Diversion | None:
        return next((each for each in reversed(self.diversions) if each.covers(start, end, building)), None)

    def note_diversion(self, diversion: Diversion) -> None:
        self.diversions = [*(each for each in self.diversions if each.end > self.mind.now), diversion]
        self.steps = [
            each for each in self.steps if not diversion.covers(each.start, each.end, building_of(each.place))
        ]

    def begin_day(self, blocks: list[Entry]) -> None:
        self.usual, self.urgent = blocks, [block for block in self.urgent if block.end > self.mind.now]
        self.steps, self.needs = [], []
        self._revise("a new day")

    def fill(self, blocks: list[Entry], why: str) -> None:
        for block in blocks:
            self.usual = overlaid(self.usual, block)
        self._revise(why)

    def clear(self, blocks: list[Entry], why: str) -> None:
        """Takes what is left of these out of the usual day."""
        now = self.mind.now
        self.usual = [
            replace(b, end=now) if b in blocks else b for b in self.usual if b not in blocks or b.start < now
        ]
        self._revise(why)

    def set(self, layer: Layer, block: Entry | None, why: str) -> None:
        setattr(self, layer, [block] if block else [])
        self._revise(why)

    def set_appointments(self, blocks: list[Entry], why: str) -> None:
        self.appointed = blocks
        self._revise(why)

    def add_urgent(self, block: Entry, why: str) -> None:
        self.urgent.append(block)
        self._revise(why)

    def _revise(self, why: str) -> None:
        mind, self.promised = self.mind, []
        for there in (block for block in self.appointed if block.end > mind.now):
            before = [b.place for b in (*self.usual, *self.promised) if b.start < there.start < b.end + HOUR]
            walk = max(mind.directory.walk(origin, there.place) for origin in (*before, mind.persona.home))
            leave = there.start - (walk + SPARE_TIME + MINUTE - 1) // MINUTE * MINUTE
            early = replace(there, start=leave, end=there.start, text="waiting for things to begin")
            self.promised += [early, there]
        self._lay()
        mind.journal.planned("day", why, self.blocks)

    def _lay(self) -> None:
        blocks = self.usual
        nights = [block for block in blocks if block.reason == "sleep" and (self.resting or self.needs)]
        for block in (
            *self.steps,
            *self.resting,
            *self.needs,
            *nights,
            *self.trips,
            *self.visits,
            *self.errands,
            *self.promised,
            *self.urgent,
        ):
            blocks = overlaid(blocks, block)
        self.blocks = sorted(blocks, key=lambda block: block.start)  # as it stands, without overlaps
        self._last_current = None
