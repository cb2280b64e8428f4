"""Turns the original's maze into a map. Its CSV layers are the truth; its Tiled map is only art."""

import random
import re
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, PositiveInt

from agents.core.persona import first_name
from town.errors import BadInput
from town.files import read_json, read_rows
from town.world.atlas import Atlas, Room, Thing, Tile
from town.world.dressing import Landscape
from town.world.routes import Routes
from town.world.tileset import SIDES, picture_of

# The maze says nothing of roofs or ownership, so these are read from the names.
_OPEN_AIR = re.compile(r"\b(garden|park|yard)$", re.I)
_DWELLING = re.compile(r"\b(house|apartment|dorm|co-living)\b", re.I)
_FOR_STAFF = re.compile(r"behind the|cooking area|kitchen sink|refrigerator")

STOOD_ON = ("sofa", "shower", "toilet", "chair", "basin", "microphone")
# Pictures that take in every blocked tile joined to the first.
LARGE = (
    "table",
    "counter",
    "pool table",
    "bookshelf",
    "groceries",
    "medicines",
    "tools",
    "roses",
    "vegetables",
)
ODDMENTS = ("pot plant", "shelf", "cabinet")  # for a blocked tile that no thing accounts for
WOODED = 0.07  # of the land that nobody can reach


class _Size(BaseModel):
    maze_width: PositiveInt
    maze_height: PositiveInt


def read_maze(folder: Path, cast: Sequence[str]) -> Atlas:
    """A bare layout, which says only where one walks, and where one stands to use things."""
    size = read_json(folder / "maze_meta_info.json", _Size)
    sectors, arenas, objects = (_named(folder, layer, size) for layer in ("sector", "arena", "game_object"))
    tiles: defaultdict[tuple[str, str], list[Tile]] = defaultdict(list)
    for tile, arena in arenas.items():
        if tile in sectors:
            tiles[sectors[tile], arena].append(tile)
    rooms = []
    for (sector, arena), covered in tiles.items():
        things = defaultdict(list)
        for tile in covered:
            if tile in objects:
                things[objects[tile]].append(tile)
        placed = (Thing(name, tuple(at), private=bool(_FOR_STAFF.match(name))) for name, at in things.items())
        room = Room(sector, arena, tuple(covered), tuple(placed), outdoors=bool(_OPEN_AIR.search(arena)))
        owners = tuple(name for name in cast if first_name(name) in arena.split())
        rooms.append(replace(room, owners=owners, private=True if _DWELLING.search(sector) else None))
    # A building's first room is its main one: the best furnished that belongs to nobody.
    rooms.sort(key=lambda room: (room.building, "'s" in room.name, -len(room.things), room.name))
    walls = tuple(_layer(folder, "collision", size))
    return Atlas(size.maze_width, size.maze_height, walls, tuple(rooms), {})


def _layer(folder: Path, name: str, size: _Size) -> dict[Tile, int]:
    path = folder / "maze" / f"{name}_maze.csv"
    cells = [_block(cell, path, line) for line, row in read_rows(path) for cell in row if cell]
    if len(cells) != size.maze_width * size.maze_height:
        raise BadInput(
            f"{path}: it has {len(cells):,} tiles, and the maze is {size.maze_width} by {size.maze_height}."
        )
    return {(i % size.maze_width, i // size.maze_width): cell for i, cell in enumerate(cells) if cell}


def _named(folder: Path, name: str, size: _Size) -> dict[Tile, str]:
    path = folder / "special_blocks" / f"{name}_blocks.csv"
    names = {_block(row[0], path, line): [*filter(None, row)][-1] for line, row in read_rows(path)}
    return {tile: names[block] for tile, block in _layer(folder, name, size).items() if block in names}


def _block(cell: str, path: Path, line: int) -> int:
    if not re.fullmatch(r"-?\d{1,18}", cell):
        raise BadInput(
            f"{path}:{line}: '{cell[:20]}' is not a block's number. "
            "The original's maze files have whole numbers, commas between cells, and no header."
        )
    return int(cell)


def landscaped(atlas: Atlas) -> tuple[Atlas, Landscape]:
    """Adds walls and trees too, but only where nobody could walk anyway."""
    routes = Routes(atlas)
    reachable, scenery, inside = routes.mainland(), dict[Tile, str](), set[Tile]()
    for room in atlas.rooms:
        solid = {tile for tile in room.tiles if tile not in reachable and not _is_wall(atlas, room, tile)}
        scenery |= _furniture(room, set(solid))
        inside |= set() if room.outdoors else solid | reachable.intersection(room.tiles)
    halls = _halls(atlas, routes, reachable)
    shell = {(x + dx, y + dy) for x, y in inside | halls.keys() for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    dice = random.Random(0)
    beyond = [(x, y) for x in range(atlas.width) for y in range(atlas.height) if (x, y) not in reachable]
    walls = [
        t for t in beyond if t in atlas.blocked or t in shell or t in atlas.by_tile or dice.random() < WOODED
    ]
    paths = {tile: "path" for tile in _footpaths(atlas, routes, reachable) if tile not in halls}
    return replace(atlas, walls=tuple(walls)), Landscape(paths, scenery, halls)


def _furniture(room: Room, solid: set[Tile]) -> dict[Tile, str]:
    """Each thing's picture moves onto the solid tiles beside it, where there are any."""
    shown: dict[Tile, str] = {}
    used = {tile for thing in room.things for tile in thing.tiles}
    for thing in sorted(room.things, key=lambda thing: picture_of(thing.name) not in LARGE):
        picture = picture_of(thing.name)
        found = [near for tile in thing.tiles for near in _beside(tile) if near in solid]
        if picture == "bed":
            found = [foot for x, y in thing.tiles if (foot := (x, y + 1)) in room.tiles and foot not in used]
            solid.update(found)
        elif picture == "stool":
            picture = "counter"
        elif picture in STOOD_ON:
            continue
        elif found or picture == "counter":
            shown |= dict.fromkeys(thing.tiles, "stool" if picture in ("table", "school desk") else "")
        queue = deque(found)
        while queue:
            if (tile := queue.popleft()) in solid:
                solid.remove(tile)
                shown[tile] = picture
                queue += _beside(tile) if picture in LARGE else []
    spare = ("bush",) if room.outdoors else ODDMENTS
    return shown | {(x, y): spare[(x // 2 + y) % len(spare)] for x, y in solid}


def _is_wall(atlas: Atlas, room: Room, tile: Tile) -> bool:
    """Some rooms take in their own upper wall."""
    x, y = tile
    row = [(x + dx, y) for dx in range(-3, 4)]
    unbroken = any(all(near in atlas.blocked for near in row[i : i + 4]) for i in range(4))
    return not room.outdoors and atlas.by_tile.get((x, y - 1)) is not room and unbroken


def _halls(atlas: Atlas, routes: Routes, reachable: set[Tile]) -> dict[Tile, Room]:
    """Passages that are in no room, and lead only to rooms of one building."""
    halls: dict[Tile, Room] = {}
    unseen = reachable - atlas.by_tile.keys()
    while unseen:
        passage = routes.around(min(unseen)).keys()
        unseen -= passage
        rooms = [atlas.by_tile[near] for tile in passage for near in _beside(tile) if near in atlas.by_tile]
        if len({room.building for room in rooms}) == 1 and not any(room.outdoors for room in rooms):
            halls |= dict.fromkeys(passage, replace(rooms[0], name="hall"))
    return halls


def _beside(tile: Tile) -> list[Tile]:
    return [(tile[0] + dx, tile[1] + dy) for dx, dy in SIDES.values()]


def _footpaths(atlas: Atlas, routes: Routes, reachable: set[Tile]) -> list[Tile]:
    """Paths worn between the buildings, since the maze has none of its own."""
    floors = ([tile for tile in rooms[0].tiles if tile in reachable] for rooms in atlas.buildings.values())
    doors = [floor[0] for floor in floors if floor]
    worn = set[Tile]()
    for door in doors[1:]:
        for tile in routes.path(door, doors[0], bool) or []:
            if tile in worn:
                break
            worn.add(tile)
    broad = {(x + dx, y + dy) for x, y in worn - atlas.by_tile.keys() for dx in (0, 1) for dy in (0, 1)}
    return sorted(broad & reachable - atlas.by_tile.keys())
