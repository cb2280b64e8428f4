"""A resident's plan, as plain records: blocks, the hour-sized parts of a block, and the steps of a part."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from agents.core.clock import HOUR, MINUTE
from agents.core.places import Place

PART = HOUR
DIVISIONS_KEPT = 50_000
LONGEST_STEP, SHORTEST_STEP = 15 * MINUTE, 5 * MINUTE

Reason = Literal["routine", "sleep", "errand", "commitment", "reaction"]
UNDIVIDED = ("sleep", "errand", "reaction")  # blocks that have no parts or steps
IDLING = "passing the time"


@dataclass(frozen=True)
class Slot:
    """A stretch of the day, in seconds after midnight, with what the routine says of it."""

    start: int
    end: int
    text: str = ""
    place: Place | None = None
    at_home: bool = False
    meal: str = ""  # its name, if the slot is for one


@dataclass(frozen=True)
class Entry:
    """A stretch of a plan at any of its three levels."""

    start: int
    end: int
    text: str  # an -ing phrase
    place: str
    thing: str | None = None
    reason: Reason = "routine"


@dataclass
class WashingTurn:
    """A step of washing that is owed or under way."""

    step: Entry
    entered: int | None = None  # when this visit to the bathroom began
    ends: int | None = None  # None until it has begun


@dataclass
class Plan:
    usual: list[Entry] = field(default_factory=list)  # the day as it was planned
    errands: list[Entry] = field(default_factory=list)  # the step under way, until the errand's deadline
    visits: list[Entry] = field(default_factory=list)  # to somewhere that an affair calls for
    promised: list[Entry] = field(default_factory=list)  # commitments, from the moment of setting out
    urgent: list[Entry] = field(default_factory=list)  # reactions, which come before all else
    unplanned: list[Slot] = field(default_factory=list)  # slots of the day still to be filled
    bedtime: int | None = None  # when this day ends, and the next is planned
    aim: str = ""  # what the resident took from yesterday
    # The model's phrases for the parts of a block and the steps of a part, by activity and place. They
    # carry no times, so a revision never leaves stale steps behind.
    parts: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    steps: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    # Which of several texts is closest to a text, and how close.
    nearest: dict[tuple[str, tuple[str, ...]], tuple[int, float]] = field(default_factory=dict)
    in_force: list[Entry] = field(default_factory=list)  # the steps of the current part, as last recorded
    turn: WashingTurn | None = None
    washed: dict[str, int] = field(default_factory=dict)  # when each step of washing was last begun
    _laid: tuple[object, list[Entry]] = (None, [])

    def blocks(self) -> list[Entry]:
        """The plan as it stands, in order and without overlaps."""
        layers = (tuple(self.usual), (*self.visits, *self.errands, *self.promised, *self.urgent))
        if layers != self._laid[0]:  # it is asked for far more often than it changes
            blocks = list(self.usual)
            for block in layers[1]:
                blocks = overlaid(blocks, block)
            self._laid = layers, sorted(blocks, key=lambda block: block.start)
        return self._laid[1]

    def block_at(self, time: int) -> Entry | None:
        return at(self.blocks(), time)

    def parts_of(self, block: Entry) -> list[Entry]:
        texts = self.parts.get((block.text, block.place)) or (block.text,)
        return _divided(block, texts, count_parts(block))

    def steps_of(self, part: Entry) -> list[Entry]:
        texts = self.steps.get((part.text, part.place)) or (part.text,)
        length = part.end - part.start
        return _divided(
            part, texts, max(-(-length // LONGEST_STEP), min(len(texts), length // SHORTEST_STEP))
        )


def count_parts(block: Entry) -> int:
    return max(1, round((block.end - block.start) / PART - 0.01))


def at(entries: list[Entry], time: int) -> Entry | None:
    return next((entry for entry in entries if entry.start <= time < entry.end), None)


def covered(blocks: list[Entry], start: int, end: int) -> bool:
    """Whether `blocks`, which do not overlap, leave none of that time open."""
    return sum(max(0, min(block.end, end) - max(block.start, start)) for block in blocks) >= end - start


def overlaid(blocks: list[Entry], new: Entry) -> list[Entry]:
    """`blocks` with `new` in them, and whatever it covers cut away."""
    before = [replace(b, end=min(b.end, new.start)) for b in blocks if b.start < new.start]
    after = [replace(b, start=max(b.start, new.end)) for b in blocks if b.end > new.end]
    return [*before, new, *after]


@lru_cache(DIVISIONS_KEPT)
def _divided(whole: Entry, texts: tuple[str, ...], count: int) -> list[Entry]:
    minutes = (whole.end - whole.start) // MINUTE
    cuts = [whole.start + minutes * i // count * MINUTE for i in range(count)] + [whole.end]
    return [replace(whole, start=cuts[i], end=cuts[i + 1], text=texts[i % len(texts)]) for i in range(count)]
