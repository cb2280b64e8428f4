"""Asks where a resident will spend a stretch of time that their routine leaves free."""

from agents.cognition.habits import Habits
from agents.core.clock import HOUR, midnight, part_of_day
from agents.core.intentions import Thought
from agents.core.places import Place
from agents.core.plan import Slot, at
from agents.core.questions import Choose
from agents.mind.context import Context
from agents.mind.mind import Mind
from agents.mind.surroundings import Surroundings
from agents.mind.timetable import Timetable
from agents.prompts import daily as prompts

PLACE_OPTIONS = 20  # the nearest to home
LATE = 22 * HOUR  # after this, only a place that keeps hours is somewhere to go out to
WHIM = 0.2  # the chance of thinking again about where to eat


def choose_place(mind: Mind, slot: Slot, known: Context, takes: int, avoid: str | None) -> Thought[Place]:
    """Among home and the known public rooms that are open throughout, other than the one just left."""
    places = mind[Surroundings].places
    previous = at(mind[Timetable].blocks, slot.start - 1) if mind.settings.planning else None
    rooms = [
        place
        for place in places.values()
        if not (place.private or place.bathroom)
        and place.building != avoid
        and not (previous and previous.place == place.address)
        and place.open_during(slot.start, slot.end)
        and (place.hours or slot.end <= midnight(slot.start) + LATE)
    ]
    furnished = {place.building for place in rooms if place.things}
    rooms = [place for place in rooms if place.things or place.building not in furnished]
    rooms.sort(key=lambda place: mind.directory.walk(place.address, mind.persona.home))
    options = {"home": places[mind.persona.home]}
    for place in rooms[:PLACE_OPTIONS]:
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
