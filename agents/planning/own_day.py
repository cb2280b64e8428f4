"""With full detail, a model proposes the whole day. Only what could really be done is kept."""

import re
from collections.abc import Iterator
from dataclasses import replace

from agents.core.clock import WEEKDAYS, midnight, moment, spoken_day, spoken_hour
from agents.core.intentions import Thought
from agents.core.places import Place, building_of
from agents.core.plan import Entry, Slot
from agents.core.questions import AT_ONCE, Write
from agents.language.clock_times import clock_time
from agents.language.parsing import activity
from agents.mind import Cue, Mind, Section, Surroundings, Timetable, context_for
from agents.planning.activities import PLACE_OPTIONS, without_company
from agents.planning.appearances import Appearances
from agents.planning.placing import can_be_done
from agents.planning.slots import SHORTEST_BLOCK
from agents.prompts import daily as prompts

DAY_TOKENS = 260
CUE = "what I mean to do today, and what is on my mind"


def propose_day(mind: Mind, slots: list[Slot], notes: list[str]) -> Thought[list[Entry]]:
    """Blocks for as much of `slots` as the model's answer will do for. `notes` are what else is in mind."""
    places, begin, end = _places(mind), max(slots[0].start, mind.now), slots[-1].end
    known = context_for(mind, Cue("plan", notes=notes, subject=CUE))
    mind[Appearances].note_private(" ".join(known.sections[Section.RECALLED]))
    hour = spoken_hour(begin)
    prompt = mind.book.fill(
        prompts.DAY,
        context="\n".join(known.lines),
        day=f"{WEEKDAYS[moment(begin).weekday()]} {spoken_day(begin, 0).removeprefix('on ')}",
        places=", ".join(places),
        hour=hour,
        bedtime=spoken_hour(end),
    )

    def parse(text: str, attempt: int) -> list[Entry] | None:
        proposed = _entries(mind, f"{hour} |{text}", places, begin, end)
        return [part for each in proposed for part in _possible(mind, each, slots)] or None

    blocks: list[Entry] | None = yield Write("day", prompt, prompt, parse, DAY_TOKENS, AT_ONCE, ())
    return blocks or []


def _places(mind: Mind) -> dict[str, Place]:
    """Home, work and the nearest public buildings, each by its name."""
    known, who = mind[Surroundings].places, mind.persona
    public = [each for each in known.values() if not (each.private or each.bathroom or each.barred)]
    public.sort(key=lambda each: mind.directory.walk(each.address, who.home))
    places: dict[str, Place] = {}
    for each in (*(known[own] for own in (who.home, who.work) if own), *public[:PLACE_OPTIONS]):
        places.setdefault(mind.name_of(each.address), each)
    return places


def _entries(mind: Mind, text: str, places: dict[str, Place], begin: int, end: int) -> Iterator[Entry]:
    """Each line lasts until the next. One with no known place or no activity leaves its time open."""
    rows = [[cell.strip(" *") for cell in line.split("|")] for line in text.splitlines()]
    timed: list[tuple[int, list[str]]] = []
    for row in rows:
        if hour := clock_time(re.split("[-–]| to ", row[0].lstrip("-– "))[0]):
            start = hour.after(timed[-1][0] if timed else midnight(begin))
            timed += [(start, row[1:])] if start < end else []
    named = {name.casefold(): place for name, place in places.items()}
    for (start, cells), (until, _) in zip(timed, [*timed[1:], (end, [])], strict=False):
        if (
            cells[1:]
            and (place := named.get(cells[-2].casefold()))
            and (doing := activity(cells[-1], mind.book.foreign))
        ):
            yield Entry(max(start, begin), until, mind.marks.timeless(doing), place.address)


def _possible(mind: Mind, entry: Entry, slots: list[Slot]) -> Iterator[Entry]:
    """The parts of it that keep to the routine's places, to opening hours and to any diversion."""
    place, building = mind[Surroundings].places[entry.place], building_of(entry.place)
    for slot in slots if can_be_done(mind, entry.text, entry.place) else ():
        start, end = max(slot.start, entry.start), min(slot.end, entry.end)
        at_home = mind.name_of(entry.place) == "home"
        usual = slot.place.building == building if slot.place else at_home or not slot.at_home
        diverted = not at_home and mind[Timetable].diversion_from(start, end, building)
        if end - start >= SHORTEST_BLOCK and usual and not diverted and place.open_during(start, end):
            room = slot.place.address if slot.place else entry.place
            yield replace(entry, start=start, end=end, text=without_company(mind, entry.text), place=room)
