"""What is to be built: a scenario's places with their rooms, and a bed for everyone."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import count
from math import ceil
from string import capwords

from agents.core.persona import last_name
from agents.core.places import Hours
from town.errors import nearest
from town.scenario.fields import Problem
from town.scenario.places.kinds import BATHROOM, BEDROOM, HOUSE, KINDS, LODGING, Kind, kind_of, known_kind
from town.scenario.schema import PlaceSpec, ResidentSpec

BEDS = 2  # in a bedroom, at most
LARGEST_HOUSE = 8  # people; more make a lodging
SHARING = 5  # people to a bathroom, at most
WASHING_THINGS = ("shower", "toilet", "basin")  # in a bathroom that nobody listed
COMFORTS = (
    "bookshelf",
    "television",
    "fireplace",
    "clock",
    "guitar",
    "piano",
    "computer",
    "armchair",
    "cupboard",
)
MISSPELT = 0.8  # how alike an unlisted home and a listed place are, when the one is a slip for the other


@dataclass(frozen=True)
class RoomBrief:
    name: str
    objects: tuple[str, ...]
    sleepers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Brief:
    name: str
    rooms: tuple[RoomBrief, ...]  # the main one first
    ground: str = ""  # as of a `Kind`
    homely: bool = False
    house: bool = False
    hours: Hours | None = None
    capacity: int | None = None


def faults(places: Sequence[PlaceSpec], residents: Sequence[ResidentSpec]) -> Iterator[Problem]:
    listed = {place.name.casefold(): place.name for place in places}
    for i, place in enumerate(places):
        if place.kind and not known_kind(place.kind):
            offer = nearest(place.kind, map(_name_of, KINDS))
            yield ("places", i, "kind"), f"there is no kind called '{place.kind}'. {offer}"
        for name, times in Counter(room.name.casefold() for room in place.rooms).items():
            if times > 1:
                yield ("places", i, "rooms"), f"there are two rooms called '{name}'."
    for i, resident in enumerate(residents):
        home, where = resident.home.split(":")[0].strip(), ("residents", i, "home")
        if home and home.casefold() not in listed:
            for close in get_close_matches(home.casefold(), listed, 1, MISSPELT):
                cause = f"did you mean '{listed[close]}'? To have '{home}' built too, list it under 'places'."
                yield where, cause
            try:
                PlaceSpec(name=home)
            except ValueError:
                yield where, f"a home cannot be called '{home}'. Leave it out to have one made."


def briefs(places: Sequence[PlaceSpec], residents: Sequence[ResidentSpec]) -> list[Brief]:
    """A home that is not among the places is built, and whoever names none gets a house of their own."""
    specs = {place.name.casefold(): place for place in places}
    taken = {*specs, *(each.home.split(":")[0].strip().casefold() for each in residents)}
    households: dict[str, list[tuple[str, str]]] = {}  # names, each with the room that it asks for
    for resident in residents:
        home, _, room = (part.strip() for part in resident.home.partition(":"))
        if not home:
            home = next(name for name in _house_names(resident.name) if name.casefold() not in taken)
            taken.add(home.casefold())
        households.setdefault(home.casefold(), []).append((resident.name, room))
        if home.casefold() not in specs:
            specs[home.casefold()] = PlaceSpec(name=home, kind=None if kind_of(home).homely else "house")
    return [_brief(spec, households.get(key, [])) for key, spec in specs.items()]


def _house_names(resident: str) -> Iterator[str]:
    name = " ".join(resident.replace(":", " ")[:80].split()) or "Nameless"
    if family := last_name(name):
        yield f"{family} house"
    yield from (f"{name}'s house{f' {number}' * (number > 1)}" for number in count(1))


def _brief(spec: PlaceSpec, household: list[tuple[str, str]]) -> Brief:
    kind = kind_of(spec.kind or spec.name)
    # "Baker Hall" or "Rivendell" is known for a home only by those who live in it.
    if household and not spec.kind and (kind.noun == "hall" or not kind.cues):
        kind = LODGING if kind.cues else HOUSE
    if kind is HOUSE and len(household) > LARGEST_HOUSE:
        kind = LODGING
    if kind is HOUSE:  # each has comforts of its own, and a larger one more
        comforts = random.Random(spec.name).sample(COMFORTS, 5 if len(household) > BEDS else 2)
        kind = replace(kind, contents=", ".join([kind.contents, *comforts]))
    outdoors = bool(kind.ground) if spec.outdoors is None else spec.outdoors
    rooms = {kind.noun: RoomBrief(kind.noun, _distinct([*kind.objects, *spec.objects]))}
    for room in spec.rooms:
        if room.name.casefold() == kind.noun:
            rooms[kind.noun] = RoomBrief(kind.noun, _distinct([*rooms[kind.noun].objects, *room.objects]))
        else:
            objects = room.objects or kind_of(room.name).objects
            rooms[room.name.casefold()] = RoomBrief(room.name, _distinct(objects))
    for name, sleepers in _bedrooms(household, set(rooms), kind.homely, kind is LODGING).items():
        beds = ("bed",) * max(len(sleepers), 1)
        others = rooms[name.casefold()].objects if name.casefold() in rooms else BEDROOM.objects
        rooms[name.casefold()] = RoomBrief(name, beds + tuple(o for o in others if o != "bed"), sleepers)
    built = list(rooms.values())
    if (household or kind.homely) and all(known_kind(room.name) is not BATHROOM for room in built):
        built = list(_with_bathrooms(built))
    name = capwords(spec.name) if spec.name.islower() else spec.name
    ground = (kind.ground or "lawn") if outdoors else ""
    return Brief(name, tuple(built), ground, kind.homely, kind.cues == HOUSE.cues, spec.open, spec.capacity)


def _bedrooms(
    household: list[tuple[str, str]], taken: set[str], homely: bool, lodging: bool
) -> dict[str, tuple[str, ...]]:
    asked: dict[str, tuple[str, ...]] = {}
    spelling = {room.casefold(): room for _, room in reversed(household)}
    for name, room in household:
        if room:
            asked[spelling[room.casefold()]] = (*asked.get(spelling[room.casefold()], ()), name)
    others = [name for name, room in household if not room]
    beds = 1 if lodging and len(others) <= LARGEST_HOUSE else BEDS
    needed = max(ceil(len(others) / beds), homely and not asked)
    stem = "room" if lodging else "bedroom"
    labels = (f"{stem} {number}" if needed > 1 or number > 1 else stem for number in count(1))
    free = (label for label in labels if label not in spelling and (label == stem or label not in taken))
    return asked | {next(free): tuple(others[i * beds : (i + 1) * beds]) for i in range(needed)}


def _with_bathrooms(rooms: list[RoomBrief]) -> Iterator[RoomBrief]:
    """Each comes after the bedrooms that it serves, so that it is built near them."""
    needed, built, sleepers = max(ceil(sum(len(room.sleepers) for room in rooms) / SHARING), 1), 0, 0
    for room in rooms:
        yield room
        sleepers += len(room.sleepers)
        while built < (needed if room is rooms[-1] else sleepers // SHARING):
            built += 1
            yield RoomBrief(f"bathroom {built}" if needed > 1 else "bathroom", WASHING_THINGS)


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    return tuple({name.casefold(): name for name in names}.values())


def _name_of(kind: Kind) -> str:
    """As a scenario gives it. A home's noun is that of its main room."""
    return kind.noun if known_kind(kind.noun) is kind else kind.cues.split("|")[0]
