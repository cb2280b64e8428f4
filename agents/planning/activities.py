"""Asks where a resident will spend a stretch of time, and what they will do there."""

import re
from collections.abc import Collection

from agents.cognition.habits import Habits
from agents.core.clock import HOUR, midnight, part_of_day, spoken_hour
from agents.core.intentions import Thought
from agents.core.places import Place
from agents.core.plan import Slot, at
from agents.core.questions import Choose, Write
from agents.language.parsing import activity
from agents.mind import Context, Mind, Surroundings, Timetable
from agents.planning.appeal import SHUNNED, appeals
from agents.prompts import daily as prompts
from agents.prompts.templates import Phrases

PLACE_OPTIONS = 20  # the nearest to home
LATE = 22 * HOUR  # after this, only a place that keeps hours is somewhere to go out to
WHIM = 0.2  # the chance of thinking again about where to eat
ACTIVITY_TOKENS = 20


def choose_place(
    mind: Mind, slot: Slot, known: Context, takes: int, avoid: Collection[str]
) -> Thought[Place]:
    """Among home and the known public rooms that are open throughout, other than the one just left.

    They keep out of the buildings in `avoid`, and out of any that they have had bad experience of.
    """
    places = mind[Surroundings].places
    previous = at(mind[Timetable].blocks, slot.start - 1) if mind.settings.planning else None
    rooms = [
        place
        for place in places.values()
        if not (place.private or place.bathroom)
        and place.building not in avoid
        and not (previous and previous.place == place.address)
        and place.open_during(slot.start, slot.end)
        and (place.hours or slot.end <= midnight(slot.start) + LATE)
    ]
    furnished = {place.building for place in rooms if place.things}
    rooms = [place for place in rooms if place.things or place.building not in furnished]
    rooms.sort(key=lambda place: mind.directory.walk(place.address, mind.persona.home))
    rooms = rooms[:PLACE_OPTIONS]
    rooms = [
        room
        for room, appeal in zip(rooms, (yield from appeals(mind, rooms)), strict=True)
        if appeal > SHUNNED
    ]
    options = {"home": places[mind.persona.home]}
    for place in rooms:
        options[f"{place.kind} at {place.building}" if place.kind in options else place.kind] = place
    if len(options) == 1:
        return options["home"]
    verb, when = ("eat", slot.meal) if slot.meal else ("spend", f"the {part_of_day(slot.start)}")
    prompt = mind.book.fill(prompts.PLACE, context="\n".join(known.lines), verb=verb, when=when)
    # Free time is always decided afresh, and a place newly heard of is a reason to think again.
    cue = f"{known.text} | {when} | {sum(not place.private for place in places.values())}"
    usual = mind[Habits].usual("place", cue) if slot.meal and mind.dice("whim").random() > WHIM else None
    habit = next((option for option, place in options.items() if place.building == usual), None)
    if chosen := (yield Choose("place", prompt, tuple(options), takes, habit=habit)):
        mind[Habits].learn("place", cue, options[chosen].building)
    return options.get(chosen, options["home"])


def ask_activity(
    mind: Mind,
    place: str,
    slot: Slot,
    known: Context,
    takes: int,
    openings: Phrases = prompts.ACTIVITY_OPENINGS,
) -> Thought[str | None]:
    values = {
        "context": "\n".join(known.lines),
        "place": mind.name_of(place),
        "hour": spoken_hour(slot.start),
        "period": f"{slot.meal} time" if slot.meal else f"the {part_of_day(slot.start)}",
    }
    first, retry = (
        mind.book.for_activities(mind.book.fill(prompts.ACTIVITY, opening=opening, **values))
        for opening in mind.book.phrases(openings, **values)[:2]
    )
    # Anything on the mind is in the cue, so only a block that is just like an earlier one has a habit.
    # The prompt's own wording is not, or a release that changed it would lose every habit.
    habit = mind[Habits].usual("activity", cue := " | ".join((*values.values(), openings.name)))
    most = mind.book.room_for(ACTIVITY_TOKENS)

    def parse(text: str, attempt: int) -> str | None:
        return activity(text, mind.book.foreign)

    text = yield Write(
        "activity",
        first,
        retry,
        parse,
        most,
        takes,
        ("\n", "."),
        habit,
    )
    if text:
        mind[Habits].learn("activity", cue, text)
    # Place and time are said beside the activity wherever it is shown.
    return (
        without_company(mind, mind.marks.timeless(text).removesuffix(f" at {values['place']}"))
        if text
        else None
    )


def without_company(mind: Mind, phrase: str) -> str:
    """A planned activity without named company, who have agreed to nothing and may be anywhere."""
    company = re.search(r" (?:with|to) (?=\w)", phrase)
    if company and mind.others_in(phrase[company.end() :]):
        return phrase[: company.start()]
    return phrase
