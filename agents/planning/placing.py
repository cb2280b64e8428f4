"""Where a step is done: in which room, and at which thing."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from agents.core.places import Place, building_of
from agents.core.plan import NAP, Entry
from agents.mind import Mind, Surroundings
from agents.planning.uses import BATHING, COOKING, EXAMPLES, NAPPING, SITTING, USE_OF_EXAMPLE, Use

# Cosine similarities, on the default embedder.
FITS = 0.3  # at which a step is taken to be about a thing
FITS_AT_HOME = 0.4  # the same, where a weak match would lead to another room
SUGGESTS = 0.42  # at which a step is taken to have an example's use
MEANS = 0.62  # the same where a step is left out, or takes someone out of company
SAME_THING = 0.7  # at which two names are for one kind of thing
SAME_ROOM = 0.85  # the same for rooms, whose names are all rather alike
SOMEWHERE_TO_SIT = "sitting at a table"
BATHROOMS_TRIED = 3  # the nearest


class Spot(NamedTuple):
    place: str
    thing: str | None


def located(mind: Mind, subtask: Entry, step: Entry) -> Entry:
    """A step at the known thing that suits it, or its subtask, or else a seat. At home, in any room."""
    if spots := places_to_wash(mind, step):
        spot = spots[0]
    else:
        key = subtask.text, step.text, step.place, step.reason
        spot = mind[Surroundings].worked_out(key, lambda: _spot_for(mind, subtask, step))
    return Entry(step.start, step.end, step.text, spot.place, spot.thing, step.reason)


def seated(mind: Mind, step: Entry) -> Entry:
    """A step that needs nothing, at a seat outside the bathroom."""
    rooms = _living_rooms(mind, step.place)
    spot = _lounge(mind, rooms) if _at_home(mind, step) else _seat(mind, rooms[:1])
    return replace(step, place=spot.place, thing=spot.thing)


def use_of(mind: Mind, text: str) -> Use | None:
    best, fit = mind.similarity.closest_cached(text, EXAMPLES)
    use = USE_OF_EXAMPLE[best]
    return use if fit >= (MEANS if use.turn or use is NAPPING else SUGGESTS) else None


def bed_of(mind: Mind) -> str | None:
    things = mind[Surroundings].places[mind.persona.home].things
    return things[mind.similarity.closest("bed", things)[0]] if things else None


def is_nap(mind: Mind, step: Entry) -> bool:
    return step.text == NAP or (_at_home(mind, step) and use_of(mind, step.text) is NAPPING)


def can_be_done(mind: Mind, text: str, place: str) -> bool:
    """Nobody plans to wash or cook in a building where they know of nowhere to do it."""
    if not mind[Surroundings].places[place].things:
        return True
    if _is_cooking(mind, text):
        at_work = building_of(place) == building_of(mind.persona.work or "")
        return at_work or _serving(mind, COOKING, _living_rooms(mind, place)) is not None
    use = use_of(mind, text)
    return not (use and use.turn) or bool(_to_wash(mind, use, place))


def places_to_wash(mind: Mind, step: Entry) -> list[Spot]:
    """Where a step of washing can be done, the best first. Any other step has none."""
    use = use_of(mind, step.text) if step.reason == "routine" else None
    return _to_wash(mind, use, step.place) if use and use.turn else []


def _to_wash(mind: Mind, use: Use, place: str) -> list[Spot]:
    """Bathrooms that have what it needs, or else any bathroom. With none, a shower or sink elsewhere."""
    rooms = [room for room in _rooms(mind, place) if room.open_during(mind.now, mind.now + use.turn)]
    bathrooms = _nearest_bathrooms(mind, [room for room in rooms if room.bathroom], place)
    if fitted := [spot for room in bathrooms if (spot := _thing_for(mind, use, [room]))]:
        return fitted[:BATHROOMS_TRIED]
    elsewhere = _thing_for(mind, use, [room for room in rooms if not room.bathroom])
    if elsewhere and (use is BATHING or not bathrooms):
        return [elsewhere]
    return [Spot(room.address, None) for room in bathrooms[:BATHROOMS_TRIED]]


def _nearest_bathrooms(mind: Mind, bathrooms: list[Place], place: str) -> list[Place]:
    if len(bathrooms) < 2:
        return bathrooms
    if not (own := [room for room in bathrooms if not _anothers(mind, room)]):  # as the men's and the women's
        me = f"{mind.persona.name}. {mind.persona.about}"
        return [bathrooms[mind.similarity.closest_cached(me, tuple(room.room for room in bathrooms))[0]]]
    origin = mind.persona.home if mind.name_of(place) == "home" else place
    return sorted(own, key=lambda room: mind.directory.walk(origin, room.address))


def _is_cooking(mind: Mind, text: str) -> bool:
    return use_of(mind, text) is COOKING and mind.similarity.closest_cached(text, EXAMPLES)[1] >= MEANS


def _at_home(mind: Mind, step: Entry) -> bool:
    """Whoever lives over their shop is at work in it."""
    at_work = step.place == mind.persona.work != mind.persona.home
    return step.reason == "routine" and mind.name_of(step.place) == "home" and not at_work


def _rooms(mind: Mind, place: str) -> list[Place]:
    """Those of a building that the resident may use, beginning with `place`."""
    known, building = mind[Surroundings].places, building_of(place)
    others = (r for r in known.values() if r.building == building and r.address != place and not r.barred)
    return [known[place], *(room for room in others if room.bathroom or not _anothers(mind, room))]


def _living_rooms(mind: Mind, place: str) -> list[Place]:
    return [room for room in _rooms(mind, place) if not room.bathroom] or [mind[Surroundings].places[place]]


def _anothers(mind: Mind, room: Place) -> bool:
    """A room named for someone else is theirs, even if they are not in this scenario."""
    return "'s " in room.room and mind.persona.first not in room.room


def _suited(mind: Mind, text: str, rooms: list[Place]) -> Spot | None:
    """By its use, unless it is more plainly about a thing, as playing the piano is."""
    use, (spot, fit) = use_of(mind, text), _nearest_thing(mind, text, rooms)
    if use and not use.turn and fit <= mind.similarity.closest_cached(text, EXAMPLES)[1]:
        return _serving(mind, use, rooms)
    return spot if fit >= FITS_AT_HOME else None


def _serving(mind: Mind, use: Use, rooms: list[Place]) -> Spot | None:
    """In the room that is meant for it, unless only another has what it needs."""
    if use.room == "bedroom":
        meant = [room for room in rooms if room.address == mind.persona.home]
    else:
        best, fit = mind.similarity.closest_cached(use.room, tuple(room.room for room in rooms))
        meant = [rooms[best]] if fit >= SAME_ROOM else []
    spot = _thing_for(mind, use, meant) or _thing_for(mind, use, rooms)
    return spot or (Spot(meant[0].address, None) if meant else None)


def _thing_for(mind: Mind, use: Use, rooms: Sequence[Place]) -> Spot | None:
    found = (_nearest_thing(mind, wanted, rooms) for wanted in use.things)
    return next((spot for spot, fit in found if fit >= SAME_THING), None)


def _spot_for(mind: Mind, subtask: Entry, step: Entry) -> Spot:
    if not _at_home(mind, step):
        return _in_room(mind, subtask, step)
    rooms = _living_rooms(mind, step.place)
    return _suited(mind, step.text, rooms) or _suited(mind, subtask.text, rooms) or _lounge(mind, rooms)


def _in_room(mind: Mind, subtask: Entry, step: Entry) -> Spot:
    """Away from home one keeps to the room, except to cook, and nobody spends their time in a bathroom."""
    room = mind[Surroundings].places[step.place]
    if step.reason == "routine":
        room, *others = _living_rooms(mind, step.place)
        if _is_cooking(mind, step.text) and (kitchen := _serving(mind, COOKING, [room, *others])):
            room = mind[Surroundings].places[kitchen.place]
    spot, fit = _nearest_thing(mind, step.text, [room])
    if fit < FITS and step.reason == "commitment":
        return Spot(room.address, None)  # at a gathering they mingle
    if fit < FITS:
        spot, fit = _nearest_thing(mind, subtask.text, [room])
    if fit < FITS and building_of(mind.persona.work or "") != room.building:
        spot = _seat(mind, [room])
    return spot or Spot(room.address, None)


def _lounge(mind: Mind, rooms: list[Place]) -> Spot:
    return _serving(mind, SITTING, rooms) or _seat(mind, rooms)


def _seat(mind: Mind, rooms: Sequence[Place]) -> Spot:
    return _nearest_thing(mind, SOMEWHERE_TO_SIT, rooms)[0] or Spot(rooms[0].address, None)


def _nearest_thing(mind: Mind, text: str, rooms: Sequence[Place]) -> tuple[Spot | None, float]:
    things = [(room, thing) for room in rooms for thing in room.things]
    if not things:
        return None, 0.0
    best, fit = mind.similarity.closest_cached(text, tuple(thing for _, thing in things))
    return Spot(things[best][0].address, things[best][1]), fit
