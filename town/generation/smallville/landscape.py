"""What to show on the original's maze, which says only where one walks, and stands to use things."""

import random
from collections import deque
from dataclasses import replace

from town.world.atlas import Atlas, Room, Tile
from town.world.dressing import Landscape
from town.world.routes import Routes
from town.world.tileset import SIDES, picture_of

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
