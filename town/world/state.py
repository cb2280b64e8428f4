"""The world as it stands: who is where, what state things are in, and who can get in."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from math import dist

from agents.core.intentions import Outcome
from town.world.access import Access
from town.world.atlas import STREET, Atlas, Room, Tile
from town.world.routes import SECONDS_PER_TILE, Routes
from town.world.spots import Spots

TALKING_DISTANCE = 1.9  # tiles
FARTHEST_APPROACH = 16  # steps taken to stand beside someone
REMEMBERED_TILES = 500_000  # with their landmarks. A town of 10,000 walks on fewer.
NEAR_ENOUGH = 6  # tiles from where a visitor pointed


@dataclass
class SavedWorld:
    tiles: dict[str, Tile] = field(default_factory=dict)
    claims: dict[str, Tile] = field(default_factory=dict)  # the spot that each has, or is walking to
    states: list[tuple[str, str, str]] = field(default_factory=list)  # place, thing and state, where unusual
    shut: dict[str, int] = field(default_factory=dict)


class World:
    def __init__(self, atlas: Atlas, access: Access, sight: int) -> None:
        self.atlas, self.access, self._sight = atlas, access, sight
        self.tiles: dict[str, Tile] = {}
        self._usual = {
            (room.address, thing.name): thing.state for room in atlas.rooms for thing in room.things
        }
        self.states = dict(self._usual)
        self.shut: dict[str, int] = {}  # until when, by address, outside their usual hours
        self._inside: defaultdict[str, set[str]] = defaultdict(set)
        self._outdoors: defaultdict[Tile, set[str]] = defaultdict(set)  # by square of the sight's size
        self._routes = Routes(atlas)
        self._spots = Spots(atlas, self._routes)
        self._limit = sight + 1e-9  # a distance of exactly `sight` may be rounded up
        self._landmarks_at = lru_cache(REMEMBERED_TILES)(self._find_landmarks)
        # By square, the public rooms that reach into it, each with its tiles there.
        self._landmarks: defaultdict[Tile, dict[str, list[Tile]]] = defaultdict(dict)
        self.public = [room for room in atlas.rooms if not access.is_private(room)]
        for room in self.public:
            for tile in room.tiles:
                self._landmarks[self._square(tile)].setdefault(room.address, []).append(tile)

    def save(self) -> SavedWorld:
        unusual = [(*thing, state) for thing, state in self.states.items() if state != self._usual[thing]]
        return SavedWorld(dict(self.tiles), dict(self._spots.claims), unusual, dict(self.shut))

    def restore(self, saved: SavedWorld) -> None:
        for name in list(self.tiles):
            self.remove(name)
        for name, tile in saved.tiles.items():
            self.move(name, tile)
        for name, tile in saved.claims.items():
            self._spots.claim(name, tile)
        self.states = self._usual | {(place, thing): state for place, thing, state in saved.states}
        if self.states.keys() != self._usual.keys():
            raise ValueError("a thing that is not on the map has a state")
        self.shut = dict(saved.shut)

    def place_of(self, resident: str) -> str:
        """The street stands for anywhere out of town."""
        tile = self.tiles.get(resident)
        return self.atlas.address_at(tile) if tile else STREET

    def move(self, resident: str, tile: Tile) -> None:
        """All movement goes through here."""
        self._lift(resident)
        self.tiles[resident] = tile
        self._inside[self.place_of(resident)].add(resident)
        if self._is_outdoors(tile):
            self._outdoors[self._square(tile)].add(resident)

    def remove(self, name: str) -> None:
        self._lift(name)
        self._spots.claim(name, None)

    def occupants(self, address: str) -> set[str]:
        return self._inside[address]

    def in_sight(self, resident: str) -> set[str]:
        """The others in the same room, and outdoors also those within the radius. Sight is mutual."""
        tile, place = self.tiles[resident], self.place_of(resident)
        seen = set() if place == STREET else set(self._inside[place])
        if self._is_outdoors(tile):
            for square in self._around(tile):
                for other in self._outdoors.get(square, ()):
                    if dist(tile, self.tiles[other]) <= self._limit:
                        seen.add(other)
        seen.discard(resident)
        return seen

    def within(self, tiles: int, resident: str) -> list[str]:
        """Those in sight who are that close."""
        return [
            name for name in self.in_sight(resident) if dist(self.tiles[name], self.tiles[resident]) <= tiles
        ]

    def landmarks(self, resident: str) -> list[Room]:
        """The public rooms that someone outdoors is passing."""
        return self._landmarks_at(self.tiles[resident])

    def _find_landmarks(self, tile: Tile) -> list[Room]:
        if not self._is_outdoors(tile):
            return []
        near: dict[str, bool] = {}
        for square in self._around(tile):
            for address, tiles in self._landmarks.get(square, {}).items():
                near[address] = near.get(address) or any(dist(tile, each) <= self._limit for each in tiles)
        return [self.atlas.by_address[address] for address in near if near[address]]

    def refusal(self, resident: str, room: Room, now: int, *, guest: bool) -> Outcome | None:
        """Why a resident may not step into a room. A guest is let in like a keyholder, if there is space."""
        if resident in self.access.keyholders(room):
            return None
        if self.access.is_private(room) and not guest:
            return Outcome.PRIVATE
        after_hours = room.hours and room.hours.closing(now) is None
        if (after_hours and not guest) or now < self.shut.get(room.address, now):
            return Outcome.CLOSED
        in_building = sum(
            len(self._inside[r.address] - {resident}) for r in self.atlas.buildings[room.building]
        )
        queued_for = room.address in self.access.bathrooms
        crowds = (
            (len(self._inside[room.address] - {resident}), None if queued_for else room.capacity),
            (in_building, self.atlas.capacities.get(room.building)),
        )
        return Outcome.FULL if any(limit and crowd >= limit for crowd, limit in crowds) else None

    def claim_spot(self, resident: str, address: str, thing: str | None) -> Tile | None:
        staff = resident in self.access.keyholders(self.atlas.by_address[address])
        return self._spots.claim_best(resident, address, thing, staff)

    def way_beside(self, resident: str, other: str) -> list[Tile]:
        """A path to a free tile near `other` that stays in the same place, or none if they are near now."""
        start, (x, y), place = self.tiles[resident], self.tiles[other], self.place_of(resident)

        def gap(tile: Tile) -> float:
            return (tile[0] - x) ** 2 + 1.2 * (tile[1] - y) ** 2  # side by side shows both faces

        if 0 < gap(start) < TALKING_DISTANCE**2:
            return []
        taken = {self.tiles[name] for name in self.in_sight(resident)}
        steps = self._routes.around(start, FARTHEST_APPROACH)
        free = (
            tile
            for tile in steps
            if tile not in taken and (tile == start or not self._spots.is_claimed(tile))
        )
        goal = min(free, key=lambda tile: (gap(tile), steps[tile]), default=start)
        self._spots.claim(resident, goal)
        return self._routes.path(start, goal, lambda room: (room or STREET) != place) or []

    def ground_near(self, tile: Tile) -> Tile | None:
        """The nearest tile that can be walked to, if one is close."""
        reach = range(-NEAR_ENOUGH, NEAR_ENOUGH + 1)
        shifts = sorted(product(reach, reach), key=lambda shift: shift[0] ** 2 + shift[1] ** 2)
        around = ((tile[0] + dx, tile[1] + dy) for dx, dy in shifts)
        return next((each for each in around if each in self._routes), None)

    def path(self, resident: str, goal: Tile, now: int) -> list[Tile] | None:
        start = self.tiles[resident]
        ends = (None, self.atlas.address_at(start), self.atlas.address_at(goal))

        def shut(address: str | None) -> bool:
            room = None if address in ends else self.atlas.by_address[address or ""]
            if room is None:
                return False
            return address in self.access.bathrooms or bool(self.refusal(resident, room, now, guest=False))

        return self._routes.path(start, goal, shut)

    def walk(self, origin: str, destination: str) -> int:
        """Seconds from the farthest corner of one room to the middle of another."""
        middle = next(iter(self._spots.ranked(destination, None, False)), None)
        return self._routes.steps_from(origin, middle) * SECONDS_PER_TILE if middle else 0

    def _lift(self, name: str) -> None:
        if name in self.tiles:
            self._inside[self.place_of(name)].discard(name)
            self._outdoors[self._square(self.tiles.pop(name))].discard(name)

    def _is_outdoors(self, tile: Tile) -> bool:
        return tile not in self.atlas.by_tile or self.atlas.by_tile[tile].outdoors

    def _square(self, tile: Tile) -> Tile:
        return tile[0] // self._sight, tile[1] // self._sight

    def _around(self, tile: Tile) -> Iterator[Tile]:
        x, y = self._square(tile)
        return product((x - 1, x, x + 1), (y - 1, y, y + 1))
