"""Cuts a waking day into the slots that are planned one by one."""

from dataclasses import replace
from itertools import pairwise

from agents.core.clock import HOUR, MINUTE, midnight
from agents.core.plan import Slot
from agents.core.routine import Day

FEWEST_BLOCKS, MOST_BLOCKS = 5, 8  # it has more only where the routine does
LONGEST_BLOCK = 4 * HOUR
SHORTEST_BLOCK = 30 * MINUTE
LUNCH = 12 * HOUR


def slots(routine: Day) -> list[Slot]:
    """End to end. It begins and ends at home unless the routine differs."""
    wake, bed, lunch = routine.wake, routine.bed, midnight(routine.wake) + LUNCH
    lunches = any(each.meal == "lunch" for each in routine.fixed)
    layers = [
        Slot(wake, bed),
        *([] if lunches else [Slot(lunch, lunch + HOUR, "has lunch", meal="lunch")]),
        Slot(bed - 90 * MINUTE, bed, "winds down before bed", at_home=True),
        Slot(wake, wake + HOUR, at_home=True),
        *routine.fixed,
    ]
    if not any(each.meal and each.start < wake + SHORTEST_BLOCK for each in routine.fixed):
        first = min((each.start for each in routine.fixed if each.start > wake), default=bed)
        layers.append(Slot(wake, min(first, wake + SHORTEST_BLOCK), at_home=True))
    kept = {each.text for each in routine.fixed}
    cuts = sorted({min(max(time, wake), bed) for slot in layers for time in (slot.start, slot.end)})
    day: list[Slot] = []
    for start, end in pairwise(cuts):
        top = next(slot for slot in reversed(layers) if slot.start <= start < slot.end)
        if day and replace(day[-1], start=0, end=0) == replace(top, start=0, end=0):
            start = day.pop().start
        day.append(replace(top, start=start, end=end))
    # Slivers are folded away, and so are the least settled slots if there are too many.
    while unsettled := [i for i in range(1, len(day)) if day[i].text not in kept and _may_go(day, i, kept)]:
        i = min(unsettled, key=lambda i: _claim(day[i]))
        if len(day) <= MOST_BLOCKS and _claim(day[i])[0]:
            break
        gone = day.pop(i)
        if i < len(day) and day[i].text not in kept:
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


def _may_go(day: list[Slot], i: int, kept: set[str]) -> bool:
    """Only a sliver is added to what the routine gives hours for."""
    return not _claim(day[i])[0] or any(each.text not in kept for each in (day[i - 1], *day[i + 1 : i + 2]))


def bare_hours(routine: Day) -> list[Slot]:
    """The waking day of someone who does not plan."""
    return [Slot(start, min(start + HOUR, routine.bed)) for start in range(routine.wake, routine.bed, HOUR)]


def _claim(slot: Slot) -> tuple[bool, bool, int]:
    length = slot.end - slot.start
    return length >= SHORTEST_BLOCK, bool(slot.text), length
