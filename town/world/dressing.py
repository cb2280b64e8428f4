"""Dresses a bare layout in our tileset and writes it as a Tiled map. Every map we make goes through here."""

import json
import shutil
import zlib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from agents.clock import DAY, HOUR, MINUTE
from town.bundled import ASSETS
from town.world.atlas import USUAL_STATE, Atlas, Room, Tile
from town.world.tileset import COLUMNS, NAMES, TILE, picture_of, tile_id

_TILED_FLOORS = ("bathroom", "kitchen", "store", "shop")


def write_map(atlas: Atlas, terrain: Mapping[Tile, str], path: Path, image: str = "tiles.png") -> None:
    """`terrain` gives ground other than grass and floors. An image beside the map is copied there."""
    tiles = [(x, y) for y in range(atlas.height) for x in range(atlas.width)]
    things = {
        tile: picture_of(thing.name) for room in atlas.rooms for thing in room.things for tile in thing.tiles
    }
    pictures: dict[str, list[str | None]] = {
        "ground": [terrain.get(tile) or _ground(atlas, tile) for tile in tiles],
        "walls": [
            things.get(tile) or terrain.get(tile) or _obstacle(atlas, tile) if tile in atlas.blocked else None
            for tile in tiles
        ],
        "furniture": [None if tile in atlas.blocked else things.get(tile) for tile in tiles],
    }
    size = {"width": atlas.width, "height": atlas.height}
    layers: list[dict[str, object]] = [
        {"type": "tilelayer", "name": name, "data": [tile_id(p) if p else 0 for p in drawn], **size}
        for name, drawn in pictures.items()
    ]
    count = 0
    for kind, shapes in _shapes(atlas).items():
        objects = []
        for name, covered, properties in shapes:
            for i, (x, y, width, height) in enumerate(_rectangles(covered)):
                count += 1
                box = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
                listed = (
                    []
                    if i
                    else [_property(key, value) for key, value in properties.items() if value is not None]
                )
                labels = {"id": count, "name": name, "type": kind, "rotation": 0, "visible": True}
                objects.append({**labels, **box, "properties": listed})
        layers.append({"type": "objectgroup", "name": f"{kind}s", "draworder": "topdown", "objects": objects})
    rows = -(-len(NAMES) // COLUMNS)
    grid = {"tilewidth": TILE, "tileheight": TILE}
    tileset = {"firstgid": 1, "name": "town", "image": image, "columns": COLUMNS, "tilecount": COLUMNS * rows}
    tileset |= {"imagewidth": COLUMNS * TILE, "imageheight": rows * TILE, "margin": 0, "spacing": 0, **grid}
    document = {
        **{"type": "map", "version": "1.10", "tiledversion": "1.10.2", "orientation": "orthogonal"},
        **{"renderorder": "right-down", "infinite": False, **size, **grid},
        **{"nextlayerid": len(layers) + 1, "nextobjectid": count + 1, "tilesets": [tileset]},
        "layers": [
            {"id": i, "x": 0, "y": 0, "opacity": 1, "visible": True, **a} for i, a in enumerate(layers, 1)
        ],
    }
    path.write_text(json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
    if "/" not in image:
        shutil.copyfile(ASSETS / "tiles.png", path.parent / image)


def _ground(atlas: Atlas, tile: Tile) -> str:
    room = atlas.by_tile.get(tile)
    if room is None:
        return "flowers" if zlib.crc32(repr(tile).encode()) % 19 == 0 else "grass"
    return (
        "lawn" if room.outdoors else "tiles" if any(word in room.name for word in _TILED_FLOORS) else "boards"
    )


def _obstacle(atlas: Atlas, tile: Tile) -> str:
    x, y = tile
    around = (atlas.by_tile.get((x + dx, y + dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    if not any(room and not room.outdoors for room in around):
        return "tree"
    return "wall" if (x, y + 1) in atlas.blocked else "wall face"


def _shapes(atlas: Atlas) -> dict[str, list[tuple[str, Collection[Tile], dict[str, object]]]]:
    shapes: dict[str, list[tuple[str, Collection[Tile], dict[str, object]]]] = {
        "building": [],
        "room": [],
        "thing": [],
    }
    for name, rooms in atlas.buildings.items():
        described = [_properties(room) for room in rooms]
        common = {
            key: value for key, value in described[0].items() if all(d[key] == value for d in described)
        }
        tiles = [tile for room in rooms for tile in room.tiles]
        shapes["building"].append((name, tiles, common | {"capacity": atlas.capacities.get(name)}))
        for room, properties in zip(rooms, described, strict=True):
            own = {key: value for key, value in properties.items() if key not in common}
            shapes["room"].append((room.name, room.tiles, own | {"capacity": room.capacity}))
            shapes["thing"] += [
                (t.name, t.tiles, {} if t.state == USUAL_STATE else {"state": t.state}) for t in room.things
            ]
    return shapes


def _properties(room: Room) -> dict[str, object]:
    hours = room.hours and "-".join(
        f"{time % DAY // HOUR:02}:{time % HOUR // MINUTE:02}"
        for time in (room.hours.opens, room.hours.closes)
    )
    return {
        "hours": hours,
        "owner": ", ".join(room.owners) or None,
        "private": room.private,
        "outdoors": room.outdoors or None,
    }


def _property(name: str, value: object) -> dict[str, object]:
    return {"name": name, "type": {bool: "bool", int: "int"}.get(type(value), "string"), "value": value}


def _rectangles(tiles: Collection[Tile]) -> Iterator[tuple[int, int, int, int]]:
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
