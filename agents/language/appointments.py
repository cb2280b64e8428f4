"""Finds the times and places to be at, in a text that the reader has marked."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.core.appointment import USUAL_LENGTH, Appointment
from agents.core.clock import DAY, HOUR, midnight
from agents.core.marks import DATED, HABITS, PLACES, STARTS, TIMES, Clause, Marked
from agents.core.places import Directory, Place
from agents.language.clock_times import PLAIN_TIME
from agents.language.dates import Unreadable, When, day_of, doubts_of, times_of, weekdays_of, when_of
from agents.language.marks import trimmed, with_shared_days
from agents.language.venues import Venue, venue_of

MOST_WEEKDAYS = 3  # of a gathering that recurs. With more it is a habit.
NOT_PLANNED = {"past": "something past", "no": "a denial", "wish": "only a wish"}


@dataclass(frozen=True)
class Finding:
    """What is made of a clause that has a time."""

    appointment: Appointment | None = None
    instead: str = ""  # what it is taken for, if it is no appointment
    doubts: tuple[str, ...] = ()  # what its writer should be told


def appointments_in(
    marked: Marked, said_at: int, directory: Directory, home: Place | None
) -> list[Appointment]:
    """`home` is what "my place" means, where that is known. They may have begun already."""
    return [each.appointment for each in findings(marked, said_at, directory, home) if each.appointment]


def findings(marked: Marked, said_at: int, directory: Directory, home: Place | None) -> Iterator[Finding]:
    clauses = with_shared_days(marked.clauses, always=True)
    # "There is a fair on the green. It begins at ten." may have been cut in two.
    untimed = [each for each in clauses if each.kind in ("plan", "other") and not each.has(*STARTS)]
    for own, clause in zip(marked.clauses, clauses, strict=True):
        recurs = clause.kind in HABITS and clause.kind != "work" and not clause.has(*DATED)
        days = weekdays_of(clause) if recurs else ()
        if clause.kind == "plan" or 0 < len(days) <= MOST_WEEKDAYS:
            before = [each for each in untimed if each.has(*PLACES) and not clause.has(*PLACES)][:1]
            venue = venue_of((*before, clause)[0], directory, home, None)
            what = trimmed("".join(each.without(*TIMES, "old", "within") for each in (*before, own)))
            hours_elsewhere = clause in untimed and any(e.kind == "plan" and e.has(*STARTS) for e in clauses)
            try:
                found = _planned(clause, what, venue, days, said_at)
            except Unreadable as error:
                meant = venue.place or clause.has(*STARTS, *PLACES)  # "in June" is a fair date for news
                found = Finding(instead="only news", doubts=(str(error),)) if meant else None
            if found and (found.appointment or not hours_elsewhere):
                yield found
        elif clause.has(*STARTS) or PLAIN_TIME.search(clause.text):
            taken_for = NOT_PLANNED.get(clause.kind, "a habit" if clause.kind in HABITS else "only news")
            unsure = not clause.sure or (clause.has(*PLACES) and (clause.kind == "other" or recurs))
            yield Finding(
                instead=taken_for, doubts=(f"it is taken for {taken_for}, so nothing is planned",) * unsure
            )


def _planned(clause: Clause, what: str, venue: Venue, days: tuple[int, ...], said_at: int) -> Finding | None:
    if not (when := when_of(clause, said_at)):
        meant = venue.place or day_of(clause, said_at) or PLAIN_TIME.search(clause.text)
        return Finding(instead="only news", doubts=("it has no hour",)) if meant else None
    if not (place := venue.place):
        return Finding(instead="only news", doubts=(venue.doubt or "it names no place",))
    times, doubts = times_of(clause), [venue.doubt, when.doubt, *doubts_of(clause, said_at)]
    if times.part and not clause.has("breakfast", "lunch", "dinner"):
        doubts.append("it has no hour, so one is assumed")
    if (
        not times.exact
        and is_shut(place, when.start)
        and not is_shut(place, other := _other_half(when.start))
    ):
        when = When(other, when.end and when.end + other - when.start)
    if when.start < said_at:
        doubts.append("that time has passed")
    elif is_shut(place, when.start):
        doubts.append(f"{place.building} is closed then, unless one of its staff is going")
    if not clause.sure:
        doubts.append("the reader is not sure that it is a plan")
    appointment = Appointment(place.address, when.start, when.end or when.start + USUAL_LENGTH, what)
    appointment.weekly, appointment.weeks = days, 1 + clause.has("alternate")
    return Finding(appointment, doubts=tuple(filter(None, doubts)))


def is_shut(place: Place, time: int) -> bool:
    return bool(place.hours and not place.hours.closing(time))


def _other_half(time: int) -> int:
    return midnight(time) + (time + 12 * HOUR) % DAY
