"""A resident's usual week, and what it makes of any one day."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from agents.core.clock import DAY, HOUR, MINUTE, weekday
from agents.core.places import Place
from agents.core.plan import Slot
from agents.core.week import HOLIDAY, SUNDAY

USUAL_WAKING, USUAL_BEDTIME = 7 * HOUR, 23 * HOUR
NIGHTS_SLEEP, LEAST_SLEEP, DEAD_OF_NIGHT = 8 * HOUR, 4 * HOUR, 3 * HOUR
LONGEST_SLEEP, EARLY_MORNING = 10 * HOUR, 5 * HOUR
GETTING_READY = 30 * MINUTE  # at least, between bed and anything else
LENGTHS = {"work": 8 * HOUR, "do": 2 * HOUR, "stop": 30 * MINUTE}  # with no end given. Others take an hour.


@dataclass(frozen=True)
class Usual:
    """One part of a routine. Its times are of day, and one with neither only colours free time."""

    kind: str  # "wake", "bed", or one of `HABITS`
    text: str
    days: tuple[int, ...] = ()  # on which the waking day begins. With none it is daily.
    start: int | None = None
    end: int | None = None
    place: Place | None = None
    at_home: bool = False
    rough: bool = False  # its hours are only those of a part of the day, and give way

    @property
    def timed(self) -> bool:
        return self.start is not None or self.end is not None

    def falls_on(self, day: int) -> bool:
        """A holiday is like a Sunday, but has no work unless that is said to be on such days."""
        if day == HOLIDAY:
            return HOLIDAY in self.days or SUNDAY in self.days or not (self.days or self.kind == "work")
        return not self.days or day in self.days


@dataclass(frozen=True)
class Day:
    """From waking to bed, in the town's time."""

    wake: int
    bed: int
    fixed: tuple[Slot, ...] = ()  # the longest first, so that each goes over those before it
    loose: tuple[str, ...] = ()
    is_set: tuple[bool, bool] = (True, True)  # whether the routine gives its waking, and its bedtime


@dataclass(frozen=True)
class Routine:
    parts: tuple[Usual, ...] = ()
    avoided: tuple[str, ...] = ()  # buildings
    # For the days of which the parts say nothing
    wake: int = USUAL_WAKING
    bed: int = USUAL_BEDTIME

    def gives(self, kind: str) -> bool:
        """Whether it has a "wake" or a "bed" for every day, or night work that settles them."""
        days = ([each for each in self.parts if each.falls_on(day)] for day in range(7))
        return all(_last(kind, parts) or _night_work(parts) for parts in days)

    def on(self, midnight: int, holidays: Collection[int] = ()) -> Day:
        """The waking day that begins on that date. It makes room for sleep where days differ."""
        before, day, after = (self._by_itself(midnight + n * DAY, holidays) for n in (-1, 0, 1))
        slept, bed = self._bedtime(before, day), self._bedtime(day, after)
        wake = day.wake if day.is_set[0] else min(day.wake, slept + LONGEST_SLEEP)
        return replace(day, wake=min(max(wake, slept + LEAST_SLEEP), bed - HOUR), bed=bed)

    @staticmethod
    def _bedtime(day: Day, after: Day) -> int:
        """It is earlier before an early start."""
        latest = after.wake - (LEAST_SLEEP if day.is_set[1] else NIGHTS_SLEEP - HOUR)
        return min(day.bed, max([latest, day.wake + HOUR, *(each.end for each in day.fixed)]))

    def setting_sleep(self, kind: str, midnight: int, holidays: Collection[int]) -> Usual | None:
        """The part that says when they "wake", or go to "bed", on that date."""
        return _last(kind, self._parts_on(midnight, holidays))

    def _parts_on(self, midnight: int, holidays: Collection[int]) -> list[Usual]:
        kind = HOLIDAY if midnight in holidays else weekday(midnight)
        return [each for each in self.parts if each.falls_on(kind)]

    def _by_itself(self, midnight: int, holidays: Collection[int]) -> Day:
        parts = self._parts_on(midnight, holidays)
        wake, bed = self._sleeping_hours(parts)
        is_set = (bool(_last("wake", parts)), bool(_last("bed", parts)))
        # What falls in the night is in the day that it is nearer to, or on its own date if no night is given.
        dawn = max(bed - DAY, min((bed - DAY + wake) // 2, EARLY_MORNING) if any(is_set) else 0)
        timed = [each for each in parts if each.kind not in ("wake", "bed") and each.timed]
        slots = _slots(timed, dawn, wake, bed)
        wake = min([wake, *(each.start - GETTING_READY for each in slots if each.start < wake)])
        bed = min(max([bed, *(each.end for each in slots)]), wake + DAY - LEAST_SLEEP)
        fixed = (replace(each, start=midnight + each.start, end=midnight + each.end) for each in slots)
        loose = tuple(each.text for each in parts if not each.timed)
        return Day(midnight + wake, midnight + bed, tuple(fixed), loose, is_set)

    def _sleeping_hours(self, parts: list[Usual]) -> tuple[int, int]:
        wake, bed, shift = _last("wake", parts), _last("bed", parts), _night_work(parts)
        up, down = wake.start if wake else None, bed.start if bed else None
        if down is None:
            down = shift.end + HOUR if shift and shift.end else self.bed
            down = up + DAY - NIGHTS_SLEEP if up is not None and (down - up) % DAY < NIGHTS_SLEEP else down
        if up is None:
            up = self.wake if 5 * HOUR <= (self.wake - down) % DAY <= 12 * HOUR else down + NIGHTS_SLEEP
        return up % DAY, up % DAY + ((down - up) % DAY or DAY - NIGHTS_SLEEP)


def _last(kind: str, parts: list[Usual]) -> Usual | None:
    """One for particular days comes before one for many."""
    own = (each for each in reversed(parts) if each.kind == kind and each.start is not None)
    return min(own, key=lambda each: len(each.days) or 8, default=None)


def _night_work(parts: list[Usual]) -> Usual | None:
    spans = (
        (each, each.start, each.end) for each in parts if each.start is not None and each.end is not None
    )
    return next((each for each, start, end in spans if DEAD_OF_NIGHT < end < start), None)


def _slots(parts: list[Usual], dawn: int, wake: int, bed: int) -> list[Slot]:
    """Their times are put into the 24 hours from `dawn`."""
    spans: list[tuple[Usual, int, int | None]] = []
    for each in parts:
        if each.start is not None:
            start = dawn + (each.start - dawn) % DAY
            end = None if each.end is None else start + ((each.end - each.start) % DAY or DAY)
        else:  # it follows on
            end = wake + ((each.end or 0) - wake) % DAY
            before = [last or first + HOUR for _, first, last in spans[-1:] if first < end]
            start = min([*before, wake + HOUR][0], end - GETTING_READY)
        spans.append((each, start, end))
    found = []
    for each, start, end in spans:
        if end is None:
            later = (other for part, other, _ in spans if other > start and not _breaks_in(part, each))
            closes = each.place and each.place.hours and each.place.hours.closes
            limits = (each for each in (*later, bed, closes or 0) if each > start)
            end = min([start + LENGTHS.get(each.kind, HOUR), *limits])
        if each.rough:
            length = min(end - start, HOUR) if each.kind == "meal" else 0
            start = max(start, wake + (GETTING_READY if each.kind == "meal" else HOUR))
            end = min(max(end, start + length), bed)
        meal = meal_at(start) if each.kind == "meal" else ""
        if start < end:
            found.append((each, Slot(start, end, each.text, each.place, each.at_home, meal, each.kind)))
    found.sort(key=lambda e: (not e[0].rough or e[0].kind == "meal", e[1].start - e[1].end, bool(e[0].days)))
    return [_where_they_are(slot, [other for _, other in found]) for _, slot in found]


def _breaks_in(part: Usual, other: Usual) -> bool:
    return other.kind == "work" and part.kind in ("meal", "stop")


def _where_they_are(slot: Slot, slots: list[Slot]) -> Slot:
    """A meal with no place of its own is eaten wherever they are."""
    around = (each for each in slots if each.start <= slot.start < each.end and (each.place or each.at_home))
    other = next(around, slot) if slot.meal and not (slot.place or slot.at_home) else slot
    return replace(slot, place=other.place, at_home=other.at_home)


def meal_at(time: int) -> str:
    hour = time % DAY // HOUR
    return "breakfast" if 4 <= hour < 11 else "lunch" if 11 <= hour < 16 else "dinner"
