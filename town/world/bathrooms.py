"""Which rooms of a map are bathrooms, and how many people each takes at once."""

import re

from town.world.atlas import Atlas, Room
from town.world.tileset import picture_of

NAMES = (
    "bath ?rooms?|toilets?|restrooms?|washrooms?|lavatory|wc|loo|en[- ]?suite|showers|"
    "(changing|locker|shower) room"
)
# By picture. A crate is any thing that has no picture of its own, such as a mirror.
FIXTURES = {"shower", "toilet"}
FITTINGS = {*FIXTURES, "basin", "sink", "cabinet", "shelf", "oven", "stool", "lamp", "pot plant", "crate"}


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
    return fitted or bool(re.search(rf"\b(?:{NAMES})\b", room.name, re.I))
