"""Reads the clock times out of a routine written in plain English, and cuts a day into slots."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from agents.core.clock import DAY, HOUR, MINUTE
from agents.core.places import Directory, Place
from agents.core.plan import Slot
from agents.core.text import sentences
from agents.language.dates import Hour, hours_in

FEWEST_BLOCKS, MOST_BLOCKS = 5, 8
LONGEST_BLOCK = 4 * HOUR
SHORTEST_BLOCK = 30 * MINUTE
LUNCH = 12 * HOUR
USUAL_WAKING, USUAL_BEDTIME = 7 * HOUR, 23 * HOUR

_WAKING = re.compile(
    r"\b(a?wak\w*|rises?|(?:^|(?<=gets )|(?<=get )|(?<=is ))up)\b(?! (the|his|her|their|my|a|an)\b)", re.I
)
_RETIRING = re.compile(r"(^\s*|\b(to|in|into) )bed\b|\b(bedtime|a?sleeps?|turns? in)\b", re.I)
_NOT_THE_NIGHT = re.compile(r"\b(naps?|reads?|breakfast|puts?)\b.* bed\b", re.I)
_MEAL = re.compile(r"\b(eats?|breakfast|lunch(?:es)?|dinner|supper|dines?)\b", re.I)
_SPANS = {"morning": (8, 12), "afternoon": (13, 17), "evening": (18, 21), "night": (20, 22), "day": (9, 17)}
_SPAN = re.compile(r"\b(morning|afternoon|evening|night)s?\b|(?<!\ba )(?<!every )(?<!each )\b(day)s?\b", re.I)


@dataclass(frozen=True)
class Routine:
    wake: int
    bed: int  # after `wake`, so past a day for a night owl
    fixed: tuple[Slot, ...]  # the parts that have hours
    loose: tuple[str, ...]  # the parts that do not


def sleeping_hours(text: str) -> tuple[int | None, int | None]:
    """When the routine says that its owner wakes and goes to bed, where it does."""
    wake = bed = None
    for clause in re.split(r"[,;]|\.(?:\s|$)|\band\b", text):
        if not (hours := hours_in(clause)) or _NOT_THE_NIGHT.search(clause):
            continue
        if _WAKING.search(clause.strip()):
            wake = hours[0].after(3 * HOUR) % DAY
        elif _RETIRING.search(clause):
            bed = hours[0].after(18 * HOUR) % DAY if not hours[0].ends or hours[0].word == "before" else bed
            wake = hours[-1].after(3 * HOUR) % DAY if hours[-1].word in ("to", "until", "till") else wake
    return wake, bed


def likely_sleeping_hours(text: str) -> tuple[int, int]:
    """`sleeping_hours` with no model to ask, so that usual hours stand in for missing ones."""
    wake, bed = sleeping_hours(text)
    return USUAL_WAKING if wake is None else wake, USUAL_BEDTIME if bed is None else bed


def read_routine(text: str, wake: int, bed: int, directory: Directory, work: Place | None) -> Routine:
    bed = wake + ((bed - wake) % DAY or 16 * HOUR)
    fixed: list[Slot] = []
    meals: list[Slot] = []
    loose = []
    for sentence in sentences(text):
        last: Slot | None = None  # what a clause with no place of its own goes on describing
        for clause in re.split(r"\s*[,;]\s*", sentence.rstrip(".")):
            if sleeping_hours(clause) != (None, None):
                continue
            place = next(iter(directory.places_in(clause)), None)
            place = place or (work if re.search(r"\b(at|to) work\b|\bworks? from \d", clause) else None)
            at_home = not place and bool(re.search(r"\b(home|(his|her|their|my) room)\b", clause))
            start, end = _span(clause, last.start if last else wake, wake)
            if _MEAL.search(clause) and end is None and (start is not None or place):
                start = _mealtime(clause, wake) if start is None else start
                meals.append(Slot(start, start + HOUR, clause, place, at_home, _meal_at(start)))
            elif last and not at_home and (not place or place == last.place) and (start or 0) < last.end:
                last = fixed[-1] = replace(last, text=f"{last.text}, {clause}", end=end or last.end)
            elif start is None and end is None:
                loose.append(clause)
            else:
                if start is None:
                    start = max(wake + HOUR, fixed[-1].end if fixed and fixed[-1].end < (end or 0) else 0)
                fixed.append(last := Slot(start, end or start + LONGEST_BLOCK, clause, place, at_home))
    # A meal breaks into work only if it says where it is eaten.
    meals = [m for m in meals if m.place or not any(s.start <= m.start < s.end for s in fixed)]
    return Routine(wake, bed, (*fixed, *meals), tuple(loose))


def _meal_at(time: int) -> str:
    return "breakfast" if time < 11 * HOUR else "lunch" if time < 16 * HOUR else "dinner"


def _mealtime(clause: str, wake: int) -> int:
    if re.search("breakfast", clause, re.I):
        return wake + SHORTEST_BLOCK
    return 18 * HOUR if re.search("dinner|supper|dine", clause, re.I) else LUNCH


def _span(clause: str, since: int, wake: int) -> tuple[int | None, int | None]:
    def ends(hour: Hour) -> bool:
        return hour.ends or bool(re.search(r"\b(clos|shut|finish)\w*", clause[: hour.span[0]]))

    hours, start, end = hours_in(clause), None, None
    for hour in hours:
        if ends(hour) or start is not None:
            end = hour.after((since if start is None else start) + 1)
            if start is None and hour.word == "before":
                start = end - 3 * HOUR
        else:
            evening = re.search(r"dinner|supper|evening|night|afternoon", clause, re.I)
            start = hour.after(wake if hour.exact else max(since, 12 * HOUR) if evening else since)
    if not hours and (named := _SPAN.search(clause)):
        first, last = _SPANS[(named[1] or named[2]).lower()]
        return max(first * HOUR, wake + HOUR), last * HOUR
    return start, end


def slots(routine: Routine) -> list[Slot]:
    """The waking day, end to end, in 5 to 8 slots. It begins and ends at home unless the routine differs."""
    wake, bed = routine.wake, routine.bed
    layers = [
        Slot(wake, bed),
        Slot(LUNCH, LUNCH + HOUR, "has lunch", meal="lunch"),
        Slot(bed - 90 * MINUTE, bed, "winds down before bed", at_home=True),
        *(slot for slot in routine.fixed if slot.start < slot.end),
        Slot(wake, wake + SHORTEST_BLOCK, at_home=True),
    ]
    layers.insert(3, replace(layers[-1], end=wake + HOUR))
    cuts = sorted({min(max(time, wake), bed) for slot in layers for time in (slot.start, slot.end)})
    day: list[Slot] = []
    for start, end in pairwise(cuts):
        top = next(slot for slot in reversed(layers) if slot.start <= start < slot.end)
        if day and replace(day[-1], start=0, end=0) == replace(top, start=0, end=0):
            start = day.pop().start
        day.append(replace(top, start=start, end=end))
    while len(day) > 1:  # fold away slivers, and the least settled slots if there are too many
        i = min(range(1, len(day)), key=lambda i: _claim(day[i]))
        if len(day) <= MOST_BLOCKS and _claim(day[i])[0]:
            break
        gone = day.pop(i)
        if i < len(day) and not day[i].place:
            day[i] = replace(day[i], start=gone.start)
        else:
            day[i - 1] = replace(day[i - 1], end=gone.end)
    while len(day) < MOST_BLOCKS:
        i = max(range(len(day)), key=lambda i: day[i].end - day[i].start)
        slot, length = day[i], day[i].end - day[i].start
        if length < 2 * SHORTEST_BLOCK or (len(day) >= FEWEST_BLOCKS and length <= LONGEST_BLOCK):
            break
        middle = slot.start + length // 2 // SHORTEST_BLOCK * SHORTEST_BLOCK
        day[i : i + 1] = [replace(slot, end=middle), replace(slot, start=middle)]
    return day


def bare_hours(routine: Routine) -> list[Slot]:
    """The waking day of someone who does not plan."""
    return [Slot(start, min(start + HOUR, routine.bed)) for start in range(routine.wake, routine.bed, HOUR)]


def _claim(slot: Slot) -> tuple[bool, bool, int]:
    length = slot.end - slot.start
    return length >= SHORTEST_BLOCK, bool(slot.text), length
