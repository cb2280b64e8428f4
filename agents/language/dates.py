"""Works out the hours and the days that the reader has marked in a clause."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from agents.core.clock import DAY, HOUR, midnight, spoken_day, weekday
from agents.core.marks import DAY_NAMES, ENDS, MEALS, PARTS, PLACES, STARTS, WEEKLY, Clause, Marked
from agents.core.text import is_unspaced
from agents.core.week import EVERY_DAY, WEEKEND, WORKING_DAYS, days_between
from agents.language.calendar_dates import HALF_A_YEAR, dates_in, distance_in
from agents.language.clock_times import Hour, clock_time
from agents.language.marks import DAYS, with_shared_days

LONGEST = 13 * HOUR  # that anything is taken to last, where its end could be twelve hours sooner
SMALL_HOURS = 5 * HOUR  # a "night" goes on until then
HOURS_OF = {
    **{"morning": (8, 12), "midday": (12, 13), "afternoon": (12, 17), "evening": (18, 21), "night": (20, 22)},
    **{"tonight": (20, 22), "allday": (9, 17), "breakfast": (8, 9), "lunch": (12, 13), "dinner": (18, 19)},
}
NEAR_DAYS = {"now": 0, "today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1}
_LISTING = ("and", "&", "+", "/", ",")  # as in the format of `read_days`
_BY_INITIAL = {"M": 0, "T": 1, "Tu": 1, "W": 2, "Th": 3, "F": 4}
_INITIALS = re.compile(r"\b(?=\w{2})M?(?:Tu?)?W?(?:Th)?F?\b(?<=\w\w)(?<!\bT[hu])")  # as in MWF
_GROUPS = {"weekdays": WORKING_DAYS, "weekend": WEEKEND, "daily": EVERY_DAY}


class Unreadable(ValueError):
    """Its text says which words could not be read."""


@dataclass(frozen=True)
class Times:
    """In seconds after midnight. `end` is after any `start`."""

    start: int | None = None
    end: int | None = None
    exact: bool = True  # False where the start could be twelve hours off
    part: str = ""  # of the day, if that is all that is given
    lasts: int | None = None


@dataclass(frozen=True)
class When:
    start: int
    end: int | None = None
    doubt: str = ""  # what else it could have meant


def times_of(clause: Clause) -> Times:
    """Raises `Unreadable`."""
    part = next((tag for tag, _ in (*clause.tagged(*PARTS, "tonight"), *clause.tagged(*MEALS))), "")
    lasts = next((abs(found[0]) for _, words in clause.tagged("for") if (found := distance_in(words))), None)
    (first, start), (last, end) = _clock(clause, STARTS), _clock(clause, ENDS)
    if first and start is not None and not first.exact:
        if part in ("morning", "afternoon", "evening") and clause.has(*PARTS) and not last:
            start = first.in_half(pm=part != "morning")
        elif part in ("night", "tonight") and not last:
            start = first.in_half(pm=first.time % (12 * HOUR) >= SMALL_HOURS)
        elif last and last.exact and (last.time - start) % DAY > 12 * HOUR:  # 5-7 pm
            start = (start + 12 * HOUR) % DAY
    if last and start is not None and end is not None:
        end = start + ((end - start) % DAY or DAY)
        end = last.after(start + 1) if end - start > LONGEST else end
    elif start is not None and lasts:
        end = start + lasts
    if start is None and part and (end is None or HOURS_OF[part][0] * HOUR < end):
        return Times(HOURS_OF[part][0] * HOUR, end, part=part, lasts=lasts)
    return Times(start, end, not first or first.exact, lasts=lasts)


def _clock(clause: Clause, tags: tuple[str, ...]) -> tuple[Hour | None, int | None]:
    """The first of those spans that can be read. Chinese has its am or pm just before the hour."""
    spans, lead = [each for each in clause.spans if each.tag in tags], 2 * is_unspaced(clause.text)
    for span in spans:
        before = clause.text[max(span.start - lead, 0) : span.start]
        if hour := clock_time(words := clause.text[span.start : span.end]):
            hour = clock_time(before + words) or hour
            return hour, hour.in_half(pm=span.tag.endswith("pm"))
    if spans:
        raise Unreadable(f"'{clause.tagged(*tags)[0][1]}' is no clock time")
    return None, None


def weekdays_of(clause: Clause) -> tuple[int, ...]:
    """From 0, for Monday. It is empty if the clause names none."""
    if initials := _INITIALS.search(clause.text):
        return tuple(sorted({_BY_INITIAL[each] for each in re.findall("[A-Z][a-z]?", initials[0])}))
    days, left_out, last, ranging = set[int](), set[int](), 0, False
    taking = days
    for tag, words in clause.tagged(*WEEKLY):
        if tag in DAY_NAMES:
            taking.update(
                days_between(last if ranging else DAY_NAMES.index(tag), last := DAY_NAMES.index(tag))
            )
        taking.update(_GROUPS.get(tag, ()))
        taking, ranging = (
            left_out if tag == "except" else taking,
            tag == "thru" and words.strip() not in _LISTING and bool(taking),
        )
    if days == {*EVERY_DAY} and not left_out:  # "every morning on weekdays"
        narrower = Clause(clause.kind, clause.text, tuple(e for e in clause.spans if e.tag != "daily"))
        return (clause.has("daily") and weekdays_of(narrower)) or EVERY_DAY
    return tuple(sorted((days or {*EVERY_DAY}) - left_out)) if days or left_out else ()


def day_of(clause: Clause, said_at: int) -> When | None:
    """The midnight that begins the one day that it names, or the first of several. Raises `Unreadable`."""
    today, days = midnight(said_at), weekdays_of(clause)
    if dates := [words for _, words in clause.tagged("date")]:
        ago = 31 * DAY if clause.kind == "plan" else 366 * DAY if clause.kind == "past" else HALF_A_YEAR
        if found := dates_in(" ".join(dates), said_at, ago) or dates_in(dates[0], said_at, ago):
            doubt = f"'{dates[0]}' could also be {spoken_day(found[-1], 0)}" if found[1:] else ""
            return When(found[0], doubt=doubt)
        raise Unreadable(f"'{dates[0]}' names no day")
    for _, words in clause.tagged("shift"):
        distance, unit = _distance(clause, words)
        if days and unit == "week":
            return When(today + distance + (days[0] - weekday(today + distance)) * DAY)
        if unit in ("time", "day") or (unit == "week" and abs(distance) > 7 * DAY):
            return When(midnight(said_at + distance))
        if not days or unit != "week":
            raise Unreadable(f"'{words}' names no day")
    for tag, _ in clause.tagged(*NEAR_DAYS):
        if tag != "yesterday" or clause.kind != "plan":  # a plan was only made then
            return When(today + NEAR_DAYS[tag] * DAY)
    if clause.has("next") and not days:  # the next morning
        return When(today + DAY)
    return _on_a_weekday(clause, today, days) if days and days != EVERY_DAY else None


def _on_a_weekday(clause: Clause, today: int, days: tuple[int, ...]) -> When:
    ahead = min((each - weekday(today)) % 7 for each in days)
    if clause.has("last") or clause.kind == "past":
        return When(today + (ahead - 7) * DAY)
    if clause.has("next") and weekday(today) + ahead < 7:
        if not ahead or is_unspaced(clause.text):  # Chinese says "next week's Friday"
            return When(today + (ahead + 7) * DAY)
        return When(today + ahead * DAY, doubt="'next' could also mean a week later")
    return When(today + ahead * DAY)


def _distance(clause: Clause, words: str) -> tuple[int, str]:
    if not (found := distance_in(words)):
        raise Unreadable(f"'{words}' is no length of time")
    return abs(found[0]) if clause.kind == "plan" else found[0], found[1]


def when_of(clause: Clause, said_at: int) -> When | None:
    """The one occasion that it names, which may be past. None if it has no hour. Raises `Unreadable`."""
    if before := _without_the_last_day(clause):
        rest = replace(clause, spans=tuple(each for each in clause.spans if each not in before.spans))
        first, last = when_of(before, said_at), day_of(rest, said_at)
        if first and first.end and last and (end := last.start + first.end % DAY) > first.start:
            return When(first.start, end, first.doubt)
        return first
    times = times_of(clause)
    if times.start is None and clause.has("now"):
        ends = times.end and said_at + (times.end - said_at) % DAY
        return When(said_at, ends or (times.lasts and said_at + times.lasts))
    day = day_of(clause, said_at)
    for _, words in clause.tagged("within") if times.start is None else ():
        length = abs(_distance(clause, words)[0])
        return When(said_at - length, said_at) if clause.kind == "past" else When(said_at, said_at + length)
    if times.start is None:
        distances = [_distance(clause, words) for _, words in clause.tagged("shift")]
        soon = [distance for distance, unit in distances if unit == "time"]
        return When(start := said_at + soon[0], times.lasts and start + times.lasts) if soon else None
    start = (day.start if day else midnight(said_at)) + times.start
    at_night = clause.has("night", "tonight") or not day
    at_midnight = times.start == 0 and not any("12" in words for _, words in clause.tagged(*STARTS))
    if (
        at_midnight
        or (times.start == 0 and start < said_at)
        or (times.start < SMALL_HOURS and at_night and (day or start < said_at))
    ):
        start += DAY
    elif start < said_at and clause.kind != "past":
        if not (day or times.exact) and times.start < 12 * HOUR:
            start += 12 * HOUR
        elif clause.has(*DAY_NAMES) and not clause.has("date", "shift", "last", *NEAR_DAYS):
            start += 7 * DAY
    ends = HOURS_OF[times.part][1] * HOUR if times.part == "allday" else times.end
    lasts = ends - times.start if ends else times.lasts
    return When(start, lasts and start + lasts, day.doubt if day else "")


def _without_the_last_day(clause: Clause) -> Clause | None:
    """In "from 2 pm till tomorrow 4 pm" the day is that of the end, whose own words begin with the hour."""
    starts, ends = ([each for each in clause.spans if each.tag in tags] for tags in (STARTS, ENDS))
    if not (starts and ends and clause.text[ends[0].start : ends[0].end].removeprefix("at ")[:1].isdigit()):
        return None
    kept = tuple(e for e in clause.spans if not (e.tag in DAYS and starts[0].end <= e.start < ends[0].start))
    return replace(clause, spans=kept) if kept != clause.spans else None


def doubts_of(clause: Clause, said_at: int | None = None) -> Iterator[str]:
    """Where the reader was unsure, or the clause names two days that differ."""
    for span in clause.spans:
        words = clause.text[span.start : span.end]
        hour = clock_time(words) if span.tag in (*STARTS, *ENDS) else None
        settled = hour and (hour.exact or (clause.kind == "wake" and clause.sure))
        if not (span.sure or settled or span.tag in (*PLACES, *MEALS)):
            yield f"the reader is not sure of '{words}'"
    if any(sum(bool(clock_time(words)) for _, words in clause.tagged(*tags)) > 1 for tags in (STARTS, ENDS)):
        yield "only its first hours are used"
    named = weekdays_of(clause)
    if said_at is not None and named and (day := day_of(clause, said_at)) and weekday(day.start) not in named:
        yield f"it names two days, and {spoken_day(day.start, 0).removeprefix('on ')} is taken"


def when_in(marked: Marked, said_at: int, *kinds: str) -> When | None:
    """The first occasion in a text, or in its clauses of those kinds."""
    for clause in with_shared_days(marked.clauses, always=True):
        try:
            if clause.kind in (kinds or (clause.kind,)) and (when := when_of(clause, said_at)):
                return when
        except Unreadable:
            continue
    return None


def day_in(marked: Marked, said_at: int) -> int | None:
    """The midnight that begins the first day that a text names."""
    for clause in marked.clauses:
        try:
            if day := day_of(clause, said_at):
                return day.start
        except Unreadable:
            continue
    return None
