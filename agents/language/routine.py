"""Makes a routine of a text that the reader has marked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from agents.core.clock import DAY, HOUR
from agents.core.marks import ENDS, HABITS, PLACES, STARTS, Clause, Marked
from agents.core.places import Directory, Place
from agents.core.routine import Routine, Usual
from agents.language.clock_times import PLAIN_TIME
from agents.language.dates import HOURS_OF, Times, Unreadable, times_of, weekdays_of
from agents.language.marks import trimmed, with_shared_days
from agents.language.venues import venue_of

NO_HABIT = {"no": "not done", "past": "past", "wish": "only a wish", "rare": "too seldom to plan for"}
NIGHT_SHIFT = (22 * HOUR, 6 * HOUR)
AFTER_LUNCH = 13 * HOUR


@dataclass(frozen=True)
class Finding:
    """What is made of one clause."""

    text: str
    parts: tuple[Usual, ...] = ()
    instead: str = ""  # what it is taken for, if it gives no parts
    avoided: str = ""  # a building
    doubts: tuple[str, ...] = ()  # what its writer should be told


def routine_of(found: Sequence[Finding], given: Sequence[Usual]) -> Routine:
    """`given` needed no reading."""
    parts = (*(part for each in found for part in each.parts), *given)
    visited = {each.place.building for each in parts if each.place}
    return Routine(parts, tuple(each.avoided for each in found if each.avoided not in ("", *visited)))


def findings(marked: Marked, directory: Directory, home: Place, work: Place | None) -> Iterator[Finding]:
    for own, clause in zip(marked.clauses, with_shared_days(marked.clauses), strict=True):
        text = trimmed(own.text)
        try:
            found = _found(clause, text, directory, home, work)
        except Unreadable as error:
            found = Finding(text, instead="left out", doubts=(str(error),))
        if overlooked := PLAIN_TIME.search(clause.without(*STARTS, *ENDS, "old", "date")):
            found = replace(found, doubts=(*found.doubts, f"'{overlooked[0]}' is not used"))
        elif found.parts and max(len(clause.tagged(*STARTS)), len(clause.tagged(*ENDS))) > 1:
            found = replace(found, doubts=(*found.doubts, "only its first hours are used"))
        if not clause.sure and clause.has(*STARTS, *ENDS, *PLACES) and _matters(clause):
            found = replace(found, doubts=(*found.doubts, "the reader is not sure what it means"))
        if text:
            yield found


def _matters(clause: Clause) -> bool:
    """One sort of habit is planned much like another."""
    return clause.kind not in HABITS or not clause.has(*STARTS)


def _found(clause: Clause, text: str, directory: Directory, home: Place, work: Place | None) -> Finding:
    days, venue = weekdays_of(clause), venue_of(clause, directory, home, work)
    if clause.kind in NO_HABIT:
        avoided = venue.place and clause.kind == "no" and not (days or venue.place == home)
        return Finding(
            text, (), NO_HABIT[clause.kind], venue.place.building if venue.place and avoided else ""
        )
    if clause.has("alternate", "date") or clause.kind == "plan":
        return Finding(text, instead="left out", doubts=("it is not weekly, so make it a memory",))
    times = times_of(clause)
    if clause.kind in ("wake", "bed"):
        return _sleep(clause, text, days, times)
    if clause.kind not in HABITS:
        doubts = ("it is not taken for a habit of theirs",) * clause.has(*STARTS)
        return Finding(text, () if doubts else (Usual("do", text, days),), "left out", doubts=doubts)
    at_home = venue.place == home or (clause.kind == "nap" and not venue.place)
    usual = Usual(clause.kind, text, days, *_hours(clause, times), None if at_home else venue.place, at_home)
    usual, doubt = within_opening_hours(replace(usual, rough=bool(times.part)), times.exact)
    if not usual.timed and (days or usual.place):
        doubt = "it has no hours, so it only colours free time"
    return Finding(text, (usual,), doubts=tuple(filter(None, (venue.doubt if usual.timed else "", doubt))))


def _sleep(clause: Clause, text: str, days: tuple[int, ...], times: Times) -> Finding:
    start = None if times.part else times.start
    hours = {"bed": start, "wake": times.end} if clause.kind == "bed" else {"wake": times.end or start}
    parts = (Usual(kind, text, days, hour % DAY) for kind, hour in hours.items() if hour is not None)
    return Finding(text, tuple(parts), "sleep, at hours that follow from the rest")


def _hours(clause: Clause, times: Times) -> tuple[int | None, int | None]:
    if not times.part:
        return times.start, times.end and times.end % DAY
    if (clause.kind, times.part) == ("work", "night") and not times.end:
        return NIGHT_SHIFT
    start, end = (hour * HOUR for hour in HOURS_OF[times.part])
    start = AFTER_LUNCH if times.part == "afternoon" else start
    whole = clause.kind in ("work", "do", "chore")
    return start, times.end or (start + times.lasts if times.lasts else end if whole else None)


def within_opening_hours(usual: Usual, exact: bool) -> tuple[Usual, str]:
    """A bare hour at which the place is closed is taken from the other half of the day."""
    place, start = usual.place, usual.start
    if place and place.barred:
        return usual, f"{place.building} is private, so they will not get in"
    if not (place and place.hours and start is not None):
        return usual, ""
    hours, length = place.hours, 1 if usual.end is None else (usual.end - start) % DAY
    days = [day for day in range(7) if usual.falls_on(day)]
    if all(hours.overlaps(day, start, start + length) for day in days):
        return usual, ""
    other = (start + 12 * HOUR) % DAY
    if not exact and all(hours.overlaps(day, other, other + 1) for day in days):
        return replace(usual, start=other, end=usual.end and (other + length) % DAY), ""
    return usual, f"{place.building} is closed then, on some days or all"
