"""Who may go where: homes, owners and staff, and how many people a bathroom takes."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from agents.core.places import Place, building_of
from town.world.atlas import Atlas, Room
from town.world.tileset import picture_of

BATHROOM_NAMES = (
    "bath ?rooms?|toilets?|restrooms?|washrooms?|lavatory|wc|loo|en[- ]?suite|showers|"
    "(changing|locker|shower) room"
)
# By picture. A crate is any thing that has no picture of its own, such as a mirror.
FIXTURES = {"shower", "toilet"}
FITTINGS = {*FIXTURES, "basin", "sink", "cabinet", "shelf", "oven", "stool", "lamp", "pot plant", "crate"}


@dataclass(frozen=True)
class Tenancy:
    """`home` and `work` are a building's name, or a room's address."""

    name: str
    home: str
    work: str | None


class Access:
    """A key lets its holder into a room that is private, closed or full, but not an occupied bathroom."""

    def __init__(self, atlas: Atlas, tenancies: Iterable[Tenancy]) -> None:
        tenants: defaultdict[str, set[str]] = defaultdict(set)
        staff: defaultdict[str, set[str]] = defaultdict(set)
        household: defaultdict[str, set[str]] = defaultdict(set)
        self.homes: dict[str, str] = {}  # each resident's building
        for tenancy in tenancies:
            self.homes[tenancy.name] = building_of(tenancy.home)
            tenants[tenancy.home].add(tenancy.name)
            household[building_of(tenancy.home)].add(tenancy.name)
            staff[building_of(tenancy.work or "")].add(tenancy.name)
        self.bathrooms = {address: fit for address, fit in bathrooms(atlas).items() if address not in tenants}
        self._keys: dict[str, set[str]] = {}
        self._private: set[str] = set()
        self._places: dict[tuple[str, bool, bool], Place] = {}  # shared by all who know them alike
        for room in atlas.rooms:
            # A room of one's own is closed to housemates, and to the staff of the shop below.
            own = tenants[room.address] | (set(room.owners) & household[room.building])
            shared = household[room.building] | staff[room.building] | set(room.owners)
            self._keys[room.address] = own | tenants[room.building] if own else shared
            lived_in = bool(tenants[room.address] or (household[room.building] and not room.hours))
            if lived_in if room.private is None else room.private:
                self._private.add(room.address)

    def keyholders(self, room: Room) -> set[str]:
        return self._keys[room.address]

    def is_private(self, room: Room) -> bool:
        return room.address in self._private

    def place(self, room: Room, resident: str, *, seen: bool) -> Place:
        """A room as one resident knows it."""
        key = room.address, resident in self.keyholders(room), seen
        return self._places.get(key) or self._places.setdefault(key, self._place(room, *key[1:]))

    def _place(self, room: Room, has_key: bool, seen: bool) -> Place:
        private = self.is_private(room)
        things = tuple(thing.name for thing in room.things if has_key or not thing.private) if seen else ()
        return Place(
            room.building,
            room.name,
            things,
            None if has_key else room.hours,
            private,
            private and not has_key,
            room.address in self.bathrooms,
        )


def bathrooms(atlas: Atlas) -> dict[str, int]:
    """How many people each bathroom takes, by address. That is one, unless the map gives a capacity."""
    found = {}
    for building, rooms in atlas.buildings.items():
        whole = atlas.capacities.get(building) if len(rooms) == 1 else None
        for room in rooms:
            if _is_bathroom(room, side_room=len(rooms) > 1):
                found[room.address] = room.capacity or whole or 1
    return found


def _is_bathroom(room: Room, side_room: bool) -> bool:
    """It is named as one, or has a shower or a toilet and nothing to live or work at."""
    pictures = {picture_of(thing.name) for thing in room.things}
    if "bed" in pictures:
        return False
    fitted = side_room and not room.outdoors and bool(pictures & FIXTURES) and pictures <= FITTINGS
    return fitted or bool(re.search(rf"\b(?:{BATHROOM_NAMES})\b", room.name, re.I))
