"""Makes a routine of a text that the reader has marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from agents.core.clock import DAY, HOUR
from agents.core.marks import ENDS, HABITS, PARTS, PLACES, STARTS, WEEKLY, Clause, Marked
from agents.core.places import Directory, Place
from agents.core.routine import Routine, Usual
from agents.core.text import is_finished, words
from agents.language.clock_times import PLAIN_TIME
from agents.language.dates import HOURS_OF, Times, Unreadable, doubts_of, times_of, weekdays_of
from agents.language.marks import trimmed, with_shared_days
from agents.language.venues import venue_of

NO_HABIT = {"no": "not done", "past": "past", "wish": "only a wish", "rare": "too seldom to plan for"}
_HOLIDAYS = re.compile(r"\bholidays\b", re.I)  # the one name of a day that the reader has no tag for
NO_WORKPLACE = "it names no workplace, and they have no 'work'"
NIGHT_SHIFT = (22 * HOUR, 6 * HOUR)
SHORTEST_DAY, USUAL_DAY, LONGEST_DAY = 9 * HOUR, 16 * HOUR, 20 * HOUR  # awake
AFTER_LUNCH = 13 * HOUR


@dataclass(frozen=True)
class Finding:
    """What is made of one clause."""

    text: str
    parts: tuple[Usual, ...] = ()
    instead: str = ""  # what it is taken for, if it gives no parts
    avoided: str = ""  # a building
    exact: bool = True  # False where its hours could be twelve off
    doubts: tuple[str, ...] = ()  # what its writer should be told


def routine_of(found: Sequence[Finding], given: Sequence[Usual]) -> Routine:
    """`given` needed no reading."""
    parts = (*(part for each in found for part in each.parts), *given)
    visited = {each.place.building for each in parts if each.place}
    return Routine(parts, tuple(each.avoided for each in found if each.avoided not in ("", *visited)))


def findings(marked: Marked, directory: Directory, home: Place, work: Place | None) -> list[Finding]:
    found: list[Finding] = []
    clauses = with_shared_days(marked.clauses)
    for own, before, clause in zip(marked.clauses, (None, *clauses), clauses, strict=False):
        if not (text := trimmed(own.text)):
            continue
        try:
            clause = (
                own if _is_the_only_bedtime(own, marked) else _after(before, clause) if before else clause
            )
            one = _found(clause, text, directory, home, work)
        except Unreadable as error:
            one = Finding(text, instead="left out", doubts=(str(error),))
        if found and _only_hours(own):
            one = _going_on_from(found[-1], one)
        elif found:
            one = _staying_on(found[-1], one)
        nowhere = any(
            each.timed and each.kind == "do" and not (each.place or each.at_home) for each in one.parts
        )
        if (
            nowhere
            and not one.doubts
            and before
            and before.has("at")
            and not is_finished(before.text.strip())
        ):
            one = replace(one, doubts=("it names no place of its own, so they will pick one",))
        found.append(replace(one, doubts=(*one.doubts, *_doubts(clause, planned=bool(one.parts)))))
    return [_before_bed(each, found) for each in _with_a_likely_night(found)]


def _is_the_only_bedtime(clause: Clause, marked: Marked) -> bool:
    """Beside a daily waking, it is daily too, whatever days the clause before it has."""
    sleep = [each for each in marked.clauses if each.kind in ("wake", "bed")]
    kinds = sorted(each.kind for each in sleep)
    return (
        clause.kind == "bed"
        and kinds == ["bed", "wake"]
        and not any(e.has(*WEEKLY) or e.link == ">" for e in sleep)
    )


def _after(before: Clause, clause: Clause) -> Clause:
    """It may lean on the clause before, as do "except on Fridays, when" and "but goes on Sundays"."""
    if (
        before.kind == clause.kind
        and clause.spans
        and (clause.spans[0].tag, clause.spans[0].start) == ("except", 0)
    ):
        clause = replace(clause, spans=clause.spans[1:])
    instead = before.kind in ("no", "past") and clause.kind == "do" and bool(weekdays_of(before))
    if (instead or before.kind == clause.kind == "work") and not clause.has(*PLACES):
        return clause.with_spans(before.tagged(*PLACES))
    return clause


def _doubts(clause: Clause, *, planned: bool) -> Iterator[str]:
    if overlooked := PLAIN_TIME.search(clause.without(*STARTS, *ENDS, "old", "date")):
        yield f"'{overlooked[0]}' is not used"
    if not clause.sure and clause.has(*STARTS, *ENDS, *PLACES):
        yield "the reader is not sure what it means"
    yield from doubts_of(clause) if planned else ()


def _only_hours(clause: Clause) -> bool:
    """As in "and then 6 to 11"."""
    rest = words(clause.without(*STARTS, *ENDS))
    return clause.has(*ENDS) and len(rest) <= 2 and not clause.has(*PLACES, *WEEKLY)


def _going_on_from(before: Finding, one: Finding) -> Finding:
    """It is the same activity, on the same days."""
    if not (before.parts and one.parts and before.parts[0].kind == "work" == one.parts[0].kind):
        return one
    part = replace(before.parts[0], text=one.text, start=one.parts[0].start, end=one.parts[0].end)
    part, doubt = within_opening_hours(part, exact=False)
    return replace(one, parts=(part,), doubts=(doubt,) * bool(doubt))


def _staying_on(before: Finding, one: Finding) -> Finding:
    """In "opens the shop at 8, and stands at the till until 6", the till is in the shop."""
    if not (before.parts and one.parts) or {*one.doubts} - {NO_WORKPLACE}:
        return one
    arrival, part = before.parts[0], one.parts[0]
    goes_on = (
        arrival.start is not None and arrival.end is None and part.start is None and part.end is not None
    )
    if not (goes_on and arrival.place and arrival.kind != "meal") or part.place or part.at_home or part.days:
        return one
    part, doubt = within_opening_hours(replace(part, place=arrival.place, days=arrival.days), one.exact)
    return replace(one, parts=(part,), doubts=(doubt,) * bool(doubt))


def _before_bed(one: Finding, found: list[Finding]) -> Finding:
    """Bare hours that run past the bedtime that is given are taken from the morning."""
    beds = [
        part.start or DAY for each in found for part in each.parts if part.kind == "bed" and not part.days
    ]
    if one.exact or not beds or (part := one.parts[0]).start is None or part.end is None or part.days:
        return one
    if not 18 * HOUR <= part.start < beds[0] < part.start + (part.end - part.start) % DAY:
        return one
    return replace(
        one, parts=(replace(part, start=part.start - 12 * HOUR, end=(part.end - 12 * HOUR) % DAY),)
    )


def _with_a_likely_night(found: list[Finding]) -> list[Finding]:
    """A bare hour of waking that leaves a day of only a few hours is taken from the other half of the day."""
    parts, checked = [part for each in found for part in each.parts], []
    for each in found:
        for part in (part for part in each.parts if part.kind in ("wake", "bed")):
            alike = [other for other in parts if other.days == part.days and other.start != part.start]
            beds = [other.start or 0 for other in alike if (part.kind, other.kind) == ("wake", "bed")]
            awake = (beds[-1] - (part.start or 0)) % DAY if beds else USUAL_DAY
            if any(other.kind == part.kind for other in alike):
                each = replace(each, doubts=(*each.doubts, "another clause gives another hour for this"))
            elif awake < SHORTEST_DAY and not PLAIN_TIME.search(each.text) and not each.parts[1:]:
                each = replace(each, parts=(replace(part, start=((part.start or 0) + 12 * HOUR) % DAY),))
            elif not SHORTEST_DAY <= awake <= LONGEST_DAY:
                each = replace(
                    each, doubts=(*each.doubts, f"this leaves them awake for {awake // HOUR} hours")
                )
        checked.append(each)
    return checked


def _found(clause: Clause, text: str, directory: Directory, home: Place, work: Place | None) -> Finding:
    days, venue = weekdays_of(clause), venue_of(clause, directory, home, work)
    if clause.kind in NO_HABIT:
        if clause.kind == "rare" and venue.place:
            return Finding(text, instead=NO_HABIT["rare"], doubts=("it is not weekly, so make it a memory",))
        avoided = venue.place and clause.kind == "no" and not (days or venue.place == home)
        return Finding(
            text, (), NO_HABIT[clause.kind], venue.place.building if venue.place and avoided else ""
        )
    if clause.has("alternate", "date") or clause.kind == "plan":
        return Finding(text, instead="left out", doubts=("it is not weekly, so make it a memory",))
    if holidays := _HOLIDAYS.search(clause.text):
        if clause.kind != "work" or not any(
            e.tag == "except" and e.end <= holidays.start() for e in clause.spans
        ):
            return Finding(
                text, instead="left out", doubts=("give what is done on holidays as data, with 'days'",)
            )
        last = max(each.start for each in clause.spans if each.tag == "except")  # work stops for them anyway
        days = weekdays_of(
            replace(clause, spans=tuple(e for e in clause.spans if not last <= e.start < holidays.end()))
        )
    times = times_of(clause)
    if clause.kind in ("wake", "bed"):
        return _sleep(clause, text, days, times)
    if clause.kind not in HABITS:
        doubts = ("it is not taken for a habit of theirs",) * clause.has(*STARTS)
        return Finding(text, () if doubts else (Usual("do", text, days),), "left out", doubts=doubts)
    at_home = venue.place == home or (clause.kind == "nap" and not venue.place)
    usual = Usual(clause.kind, text, days, *_hours(clause, times), None if at_home else venue.place, at_home)
    usual, doubt = within_opening_hours(replace(usual, rough=bool(times.part)), times.exact)
    if usual.timed and clause.kind == "work" and not (venue.place or venue.doubt):
        doubt = NO_WORKPLACE
    if not usual.timed and (days or usual.place):
        doubt = "it has no hours, so it only colours free time"
    return Finding(
        text,
        (usual,),
        exact=times.exact or clause.has(*PARTS),
        doubts=tuple(filter(None, (venue.doubt if usual.timed else "", doubt))),
    )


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
