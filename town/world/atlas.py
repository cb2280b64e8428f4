"""What a map means, as plain records that a run file can hold."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from agents.core.places import Hours

Tile = tuple[int, int]

STREET = "Outdoors:street"  # the address of every tile that is in no room
USUAL_STATE = "as usual"


@dataclass(frozen=True)
class Thing:
    name: str
    tiles: tuple[Tile, ...]
    state: str = USUAL_STATE
    private: bool = False  # only keyholders use it


@dataclass(frozen=True)
class Room:
    building: str
    name: str
    tiles: tuple[Tile, ...]
    things: tuple[Thing, ...] = ()
    hours: Hours | None = None
    capacity: int | None = None
    owners: tuple[str, ...] = ()
    private: bool | None = None  # None: private if someone lives here
    outdoors: bool = False

    @cached_property
    def address(self) -> str:
        return f"{self.building}:{self.name}"


@dataclass(frozen=True)
class Atlas:
    width: int
    height: int
    walls: tuple[Tile, ...]
    rooms: tuple[Room, ...]
    capacities: dict[str, int]  # of whole buildings

    @cached_property
    def blocked(self) -> frozenset[Tile]:
        return frozenset(self.walls)

    @cached_property
    def by_address(self) -> dict[str, Room]:
        return {room.address: room for room in self.rooms}

    @cached_property
    def by_tile(self) -> dict[Tile, Room]:
        return {tile: room for room in self.rooms for tile in room.tiles}

    @cached_property
    def buildings(self) -> dict[str, list[Room]]:
        """Each building's rooms. The first is its main one."""
        buildings: dict[str, list[Room]] = {}
        for room in self.rooms:
            buildings.setdefault(room.building, []).append(room)
        return buildings

    def rooms_of(self, place: str) -> list[Room]:
        """The room at an address, or the rooms of a building."""
        return [self.by_address[place]] if place in self.by_address else self.buildings.get(place, [])

    def walkable(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height and tile not in self.blocked

    def address_at(self, tile: Tile) -> str:
        return room.address if (room := self.by_tile.get(tile)) else STREET


def rectangles(tiles: Collection[Tile]) -> Iterator[tuple[int, int, int, int]]:
    """Covers tiles exactly with rectangles, each grown right and then down."""
    left = set(tiles)
    for x, y in sorted(tiles, key=lambda tile: tile[::-1]):
        if (x, y) in left:
            width = height = 1
            while (x + width, y) in left:
                width += 1
            while all((x + dx, y + height) in left for dx in range(width)):
                height += 1
            left -= {(x + dx, y + dy) for dx in range(width) for dy in range(height)}
            yield x, y, width, height
