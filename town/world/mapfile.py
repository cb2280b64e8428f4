"""Writes a layout as a Tiled map in our tilesets. Every map we make goes through here."""

import json
import shutil
import zlib
from base64 import b64encode
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path

import numpy as np

from agents.language.opening_hours import written_hours
from town.bundled import ASSETS
from town.world.atlas import USUAL_STATE, Atlas, Room, Tile, rectangles
from town.world.dressing import SOLID, Landscape, dress
from town.world.tileset import GROUND, LIGHTS, PROPS, TILE, Tileset, tile_id

PLAIN = 100_000  # tiles; the layers of a larger map are compressed
IMAGES = (GROUND.image, PROPS.image)

NamedTiles = tuple[str, Collection[Tile], dict[str, object]]  # a building, room or thing, and its properties


def write_map(atlas: Atlas, landscape: Landscape, path: Path, images: str = "") -> None:
    """`images` leads from the map to the tilesets' folder. Without it, they are copied beside the map."""
    size = {"width": atlas.width, "height": atlas.height}
    layers: list[dict[str, object]] = [
        {"type": "tilelayer", "name": name, **_data(atlas, drawn), **size}
        | ({"properties": [_property("collides", True)]} if name in SOLID else {})
        for name, drawn in dress(atlas, landscape).items()
    ]
    ids = count(1)
    for kind, shapes in _shapes(atlas).items():
        objects = [each for shape in shapes for each in _objects(shape, kind, ids)]
        layers.append({"type": "objectgroup", "name": f"{kind}s", "draworder": "topdown", "objects": objects})
    grid = {"tilewidth": TILE, "tileheight": TILE}
    tilesets = [_tileset(sheet, images) for sheet in (GROUND, PROPS)]
    document = {
        **{"type": "map", "version": "1.10", "tiledversion": "1.10.2", "orientation": "orthogonal"},
        **{"renderorder": "right-down", "infinite": False, **size, **grid},
        **{"nextlayerid": len(layers) + 1, "nextobjectid": next(ids), "tilesets": tilesets},
        "layers": [
            {"id": i, "x": 0, "y": 0, "opacity": 1, "visible": True, **a} for i, a in enumerate(layers, 1)
        ],
    }
    path.write_text(json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
    for image in () if images else IMAGES:
        shutil.copyfile(ASSETS / image, path.parent / image)


def _data(atlas: Atlas, drawn: dict[Tile, int]) -> dict[str, object]:
    ids = np.zeros((atlas.height, atlas.width), "<u4")
    for (x, y), tile in drawn.items():
        ids[y, x] = tile
    if ids.size <= PLAIN:
        return {"data": ids.ravel().tolist()}
    return {
        "encoding": "base64",
        "compression": "zlib",
        "data": b64encode(zlib.compress(ids.tobytes())).decode(),
    }


def _tileset(sheet: Tileset, folder: str) -> dict[str, object]:
    lights = [tile_id(picture) - sheet.first for picture in LIGHTS if picture in sheet.pictures]
    return {
        **{"firstgid": sheet.first, "name": Path(sheet.image).stem, "image": folder + sheet.image},
        **{"columns": sheet.columns, "tilecount": sheet.columns * sheet.rows, "margin": 0, "spacing": 0},
        **{"imagewidth": sheet.columns * sheet.cell, "imageheight": sheet.rows * sheet.cell},
        **{"tilewidth": sheet.cell, "tileheight": sheet.cell},
        "tileoffset": {"x": (TILE - sheet.cell) // 2, "y": 0},
        "tiles": [{"id": index, "properties": [_property("light", True)]} for index in lights],
    }


def _objects(shape: NamedTiles, kind: str, ids: Iterator[int]) -> Iterator[dict[str, object]]:
    """The rectangles that make it up. The first has its properties."""
    name, tiles, properties = shape
    listed = [_property(key, value) for key, value in properties.items() if value is not None]
    for i, (x, y, width, height) in enumerate(rectangles(tiles)):
        labels = {"id": next(ids), "name": name, "type": kind, "rotation": 0, "visible": True}
        box = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
        yield {**labels, **box, "properties": [] if i else listed}


def _shapes(atlas: Atlas) -> dict[str, list[NamedTiles]]:
    shapes: dict[str, list[NamedTiles]] = {"building": [], "room": [], "thing": []}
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
            for thing in room.things:
                state = None if thing.state == USUAL_STATE else thing.state
                own = {"state": state, "private": thing.private or None}
                shapes["thing"].append((thing.name, thing.tiles, own))
    return shapes


def _properties(room: Room) -> dict[str, object]:
    return {
        "hours": room.hours and written_hours(room.hours),
        "owner": ", ".join(name.replace(",", r"\,") for name in room.owners) or None,
        "private": room.private,
        "outdoors": room.outdoors or None,
    }


def _property(name: str, value: object) -> dict[str, object]:
    return {"name": name, "type": {bool: "bool", int: "int"}.get(type(value), "string"), "value": value}
