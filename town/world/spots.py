"""Where in a room to be: by the thing in use, on its proper side, and not in a huddle."""

import zlib
from collections import Counter
from collections.abc import Container
from functools import cache

from town.world.atlas import Atlas, Room, Tile
from town.world.tileset import SAT_AT, SIDES, picture_of

# Each is worth this many tiles of distance.
IN_THE_WAY = 2.0  # on another thing, or in a doorway
WRONG_SIDE = 1.5  # of a counter, which faces south as all furniture does
SECOND_BEST = 0.5  # not the front of a thing, or not the side of a table
ELBOWED = 0.7  # for each person alongside
WHIM = 0.4  # at most, so that people have their own favourite places
CONSIDERED = 24  # of the best free spots


class Spots:
    def __init__(self, atlas: Atlas, reachable: Container[Tile]) -> None:
        self._atlas, self._reachable = atlas, reachable
        self.claims: dict[str, Tile] = {}
        self._claimed: Counter[Tile] = Counter()
        self.ranked = cache(self._rank)

    def is_claimed(self, tile: Tile) -> bool:
        return self._claimed[tile] > 0

    def claim(self, name: str, tile: Tile | None) -> None:
        if (old := self.claims.pop(name, None)) is not None:
            self._claimed[old] -= 1
        if tile is not None:
            self.claims[name] = tile
            self._claimed[tile] += 1

    def claim_best(self, name: str, address: str, thing: str | None, staff: bool) -> Tile | None:
        """Near a thing, or else the middle of the room. A tile is shared only once all are taken."""
        self.claim(name, None)
        costs = self.ranked(address, thing, staff)

        def cost(tile: Tile) -> float:
            alongside = sum(self._claimed[tile[0] + dx, tile[1] + dy] for dx, dy in SIDES.values())
            return costs[tile] + ELBOWED * alongside + WHIM * zlib.crc32(repr((name, tile)).encode()) / 2**32

        spot = min(
            sorted(costs, key=self._claimed.__getitem__)[:CONSIDERED],
            key=lambda t: (self._claimed[t], cost(t)),
            default=None,
        )
        self.claim(name, spot)
        return spot

    def _rank(self, address: str, thing: str | None, staff: bool) -> dict[Tile, float]:
        """Each tile's cost, the lowest first."""
        room = self._atlas.by_address[address]
        targets = next((each.tiles for each in room.things if each.name == thing), (_middle(room),))
        others = {tile for each in room.things if each.name != thing for tile in each.tiles}
        picture = picture_of(thing) if thing else ""

        def cost(tile: Tile) -> float:
            offsets = ((tile[0] - x, tile[1] - y) for x, y in targets)
            dx, dy = min(offsets, key=lambda offset: abs(offset[0]) + abs(offset[1]))
            if not picture:  # mingling
                far = (abs(dx) + abs(dy)) / 4
            else:
                far = 1 + abs(dx) + abs(dy) + _for_side(picture, dy, staff) if dx or dy else -1
            return far + IN_THE_WAY * (tile in others or self._in_doorway(room, tile))

        return dict(
            sorted(((t, cost(t)) for t in room.tiles if t in self._reachable), key=lambda pair: pair[1])
        )

    def _in_doorway(self, room: Room, tile: Tile) -> bool:
        around = ((tile[0] + dx, tile[1] + dy) for dx, dy in SIDES.values())
        return not room.outdoors and any(
            t in self._reachable and self._atlas.by_tile.get(t) is not room for t in around
        )


def _for_side(picture: str, dy: int, staff: bool) -> float:
    if picture == "counter":
        return WRONG_SIDE * (dy >= 0 if staff else dy <= 0)
    return SECOND_BEST * (dy != 0 if picture in SAT_AT else dy <= 0)


def _middle(room: Room) -> Tile:
    xs, ys = zip(*room.tiles, strict=True)
    return sum(xs) // len(xs), sum(ys) // len(ys)
