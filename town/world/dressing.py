"""Dresses a bare layout in our tilesets: picks a picture for every tile of every layer."""

import zlib
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from town.world import tileset
from town.world.atlas import Atlas, Room, Tile, rectangles
from town.world.tileset import CORNERS, FOUR, SIDES, E, S, W, picture_of, tile_id, variants_of

T = TypeVar("T")

LAYERS = ("ground", "paths", "water", "rugs", "shadows", "walls", "trim", "furniture", "obstacles")
SOLID = ("water", "walls", "obstacles")
TILED_ROOMS, FLAGGED_ROOMS = ("bathroom", "kitchen", "store", "shop"), ("workshop", "bakery", "hallway")
RUG = (3, 2)  # tiles, at least


@dataclass(frozen=True)
class Landscape:
    """What a layout wants shown besides its rooms and things."""

    terrain: Mapping[Tile, str] = field(default_factory=dict)  # path, cobbles, water or bridge
    scenery: Mapping[Tile, str] = field(default_factory=dict)  # pictures, over any thing's own; "" for none
    halls: Mapping[Tile, Room] = field(default_factory=dict)  # in no room, and floored like the one given


def dress(atlas: Atlas, landscape: Landscape) -> dict[str, dict[Tile, int]]:
    """Tile ids by layer. Every blocked tile, and no other, has one in a `SOLID` layer."""
    dresser = _Dresser(atlas, landscape)
    dresser.ground()
    dresser.terrain()
    dresser.build_walls()
    dresser.furnish()
    for room in atlas.rooms:
        dresser.lay_rug(room)
    return {name: dresser.layers[name] for name in LAYERS}


class _Dresser:
    def __init__(self, atlas: Atlas, landscape: Landscape) -> None:
        self.layers: defaultdict[str, dict[Tile, int]] = defaultdict(dict)
        self._atlas, self._terrain = atlas, landscape.terrain
        self._indoors = {tile: room for tile, room in atlas.by_tile.items() if not room.outdoors}
        self._indoors |= landscape.halls
        things = {
            t: picture_of(each.name) for room in atlas.rooms for each in room.things for t in each.tiles
        }
        self._props = {tile: name for tile, name in (things | dict(landscape.scenery)).items() if name}
        bare = [
            tile for tile in atlas.walls if tile not in self._props and self._terrain.get(tile) != "water"
        ]
        self._walls = {tile: room for tile in bare if (room := self._room_beside(tile))}
        for x, y in (tile for tile in bare if tile not in self._walls):
            low = (x, y - 1) in self._walls  # a tree would hide the wall
            self._props[x, y] = "bush" if low else _pick(("tree", "tree", "pine", "bush", "bush"), (x, y))
        self._indoors = {tile: room for tile, room in self._indoors.items() if tile not in self._walls}

    def ground(self) -> None:
        for y in range(self._atlas.height):
            for x in range(self._atlas.width):
                tile = (x, y)
                if tile in self._walls:  # a wall is thin, and the ground on each side of it shows
                    self._put("ground", tile, self._floor((x - 1, y)))
                    self._put("paths", tile, f"half {self._floor((x + 1, y))}")
                    continue
                self._put("ground", tile, self._floor(tile))
                if tile not in self._indoors and tile not in self._terrain and _pick(range(14), tile) == 0:
                    self._put("paths", tile, "flowers")

    def terrain(self) -> None:
        width, height = self._atlas.width, self._atlas.height
        beyond = {(x, y) for x in range(-1, width + 1) for y in (-1, height)}
        beyond |= {(x, y) for x in (-1, width) for y in range(height)}
        joins: defaultdict[str, set[Tile]] = defaultdict(set)  # what each kind of ground joins up with
        for tile, kind in self._terrain.items():
            joins[kind].add(tile)
        joins["path"] |= joins["cobbles"] | joins["bridge"] | beyond | self._indoors.keys()
        joins["water"] |= joins["bridge"] | beyond
        for tile, kind in self._terrain.items():
            if kind == "bridge":
                self._put("paths", tile, "water", joins["water"])
            layer = "water" if kind == "water" and tile in self._atlas.blocked else "paths"
            self._put("rugs" if kind == "bridge" else layer, tile, kind, joins[kind])
            if kind == "path" and _pick(range(5), tile) == 0:
                self._put("rugs", tile, "pebbles")
            if kind == "water" and _joins(tile, joins[kind]) & 15 == 15 and _pick(range(2), tile):
                self._put("rugs", tile, "ripples")

    def build_walls(self) -> None:
        for (x, y), room in self._walls.items():
            corner = (x, y + 1) in self._walls  # its face shows to one side
            below = [(x + dx, y + 1) for dx in ((-1, 1) if corner else (0,))]
            inner = next((self._indoors[tile] for tile in below if tile in self._indoors), None)
            styles = tileset.INNER_WALLS if inner else tileset.OUTER_WALLS
            self._put("walls", (x, y), _pick(styles, (inner or room).building), self._walls)
            if _joins((x, y), self._walls) & 15 == E | W and x % 3 == 0 and (x, y + 1) not in self._props:
                outer = (x, y - 1) not in self._indoors
                self._put("trim", (x, y), "window" if not inner else "inner window" if outer else "picture")
            if not corner and y + 1 < self._atlas.height:
                spans = _joins((x, y), self._walls) & (E | W) if (x, y - 1) in self._walls else E | W
                self.layers["shadows"][x, y + 1] = tile_id("shadow", spans)
        for x, y in self._indoors:
            doorway = (x - 1, y) in self._walls or (x + 1, y) in self._walls
            if doorway and (x, y + 1) in self._terrain:
                self._put("rugs", (x, y), "mat")

    def furnish(self) -> None:
        pieces: defaultdict[tuple[str, str], set[Tile]] = defaultdict(set)
        for tile, picture in self._props.items():
            pieces[picture, self._atlas.address_at(tile)].add(tile)
        for (picture, address), tiles in pieces.items():
            shown = _pick(tileset.QUILTS, address) if picture == "bed" else picture
            for x, y in tiles:
                self._put("obstacles" if (x, y) in self._atlas.blocked else "furniture", (x, y), shown, tiles)
                for beside in ((x - 1, y), (x + 1, y)) if picture == "table" else ():
                    if self._atlas.address_at(beside) == address and self._is_clear(beside):
                        self._put("furniture", beside, "stool")

    def lay_rug(self, room: Room) -> None:
        if room.outdoors or "boards" not in self._floor(room.tiles[0]):
            return
        clear = [tile for tile in room.tiles if self._is_clear(tile) and tile not in self.layers["furniture"]]
        spaces = [box for box in rectangles(clear) if box[2] >= RUG[0] and box[3] >= RUG[1]]
        if spaces:
            left, top, width, height = max(spaces, key=lambda box: box[2] * box[3])
            across, down = min(width, 5), min(height, 3)
            left, top = left + (width - across) // 2, top + (height - down) // 2
            rug = {(left + x, top + y) for x in range(across) for y in range(down)}
            for tile in rug:
                self._put("rugs", tile, _pick(tileset.RUGS, room.address), rug)

    def _put(self, layer: str, tile: Tile, picture: str, joined: Container[Tile] = ()) -> None:
        variants = variants_of(picture)
        variant = _pick(FOUR, (tile, picture)) if variants == FOUR else _joins(tile, joined) & max(variants)
        self.layers[layer][tile] = tile_id(picture, variant)

    def _is_clear(self, tile: Tile) -> bool:
        return tile not in self._atlas.blocked and tile not in self._props

    def _floor(self, tile: Tile) -> str:
        room = self._indoors.get(tile) or self._atlas.by_tile.get(tile)
        if room is None or room.outdoors:
            return "lawn" if room else "grass"
        for floor, kinds in (("flagstones", FLAGGED_ROOMS), ("tiles", TILED_ROOMS)):
            if any(kind in room.name for kind in kinds):
                return floor
        return _pick(("boards", "boards", "dark boards"), room.building)

    def _room_beside(self, tile: Tile) -> Room | None:
        around = ((tile[0] + dx, tile[1] + dy) for dy in (-1, 0, 1) for dx in (0, -1, 1))
        return next((self._indoors[each] for each in around if each in self._indoors), None)


def _joins(tile: Tile, joined: Container[Tile]) -> int:
    """Which neighbours are in `joined`. A corner counts only with both of its sides."""
    if not joined:
        return 0
    x, y = tile
    found = sum(side for side, (dx, dy) in SIDES.items() if (x + dx, y + dy) in joined)
    for corner, sides in CORNERS.items():
        if found & sides == sides and (x + (1 if sides & E else -1), y + (1 if sides & S else -1)) in joined:
            found |= corner
    return found


def _pick(among: Sequence[T], by: object) -> T:
    """The same on every machine, and without a pattern."""
    return among[zlib.crc32(repr(by).encode()) * 2654435761 // 65536 % len(among)]
