"""A plan, as plain records. It has three levels: blocks, the subtasks of a block, and the steps of those."""

from dataclasses import dataclass, replace
from typing import Literal

from agents.core.clock import MINUTE
from agents.core.places import Place

LONGEST_STEP, SHORTEST_STEP = 15 * MINUTE, 5 * MINUTE

Reason = Literal["routine", "sleep", "errand", "commitment", "intention", "reaction", "need", "goal"]
IDLING, NAP = "passing the time", "taking a nap"


@dataclass(frozen=True)
class Slot:
    """A stretch of the day, in seconds after midnight, with what the routine says of it."""

    start: int
    end: int
    text: str = ""
    place: Place | None = None
    at_home: bool = False
    meal: str = ""  # its name, if the slot is for one
    kind: str = ""  # of the part of the routine that it is for, such as "work"


@dataclass(frozen=True)
class Entry:
    """A stretch of a plan at any of its three levels."""

    start: int
    end: int
    text: str  # an -ing phrase
    place: str
    thing: str | None = None
    reason: Reason = "routine"

    @property
    def is_whole(self) -> bool:
        """Whether it is a block that has no subtasks or steps."""
        return self.reason not in ("routine", "commitment") or self.text == NAP


@dataclass(frozen=True)
class Diversion:
    """A time for which the resident keeps away from a building, or with none, from everywhere but home."""

    building: str | None
    start: int
    end: int
    why: str  # in the third person
    instead: Place | None = None

    def covers(self, start: int, end: int, building: str | None) -> bool:
        return self.start < end and start < self.end and self.building in (None, building)


def at(entries: list[Entry], time: int) -> Entry | None:
    for entry in entries:  # a generator would take twice as long, and this is called at every look
        if entry.start <= time < entry.end:
            return entry
    return None


def covered(blocks: list[Entry], start: int, end: int) -> bool:
    """Whether `blocks`, which do not overlap, leave none of that time open."""
    return sum(max(0, min(block.end, end) - max(block.start, start)) for block in blocks) >= end - start


def overlaid(blocks: list[Entry], new: Entry) -> list[Entry]:
    """`blocks` with `new` in them, and whatever it covers cut away."""
    before = [replace(b, end=min(b.end, new.start)) for b in blocks if b.start < new.start]
    after = [replace(b, start=max(b.start, new.end)) for b in blocks if b.end > new.end]
    return [*before, new, *after]
