"""Reads a Tiled map (.tmx or .tmj) into an atlas and its art. docs/maps.md describes what it looks for."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil, floor
from pathlib import Path
from xml.etree import ElementTree

import pytiled_parser as tiled
from pytiled_parser import tiled_object

from agents.places import MAIN_ROOM
from town.errors import BadInput, nearest
from town.world.art import Art
from town.world.atlas import STREET, USUAL_STATE, Atlas, Room, Thing, Tile
from town.world.hours import read_hours
from town.world.tiled_art import ArtReader

LARGEST_MAP = 4_000_000  # tiles
LARGEST_FILE = 100_000_000  # bytes
CLASSES = ("building", "room", "thing")


@dataclass
class _Shape:
    """All the objects that share a name and a parent, which together may have any outline."""

    name: str
    tiles: set[Tile] = field(default_factory=set)
    properties: dict[str, object] = field(default_factory=dict)


def read_map(path: Path) -> tuple[Atlas, Art]:
    try:
        _refuse_past_limits(path)
        parsed = tiled.parse_map(path, encoding="utf-8-sig")
    except BadInput:
        raise
    except OSError as error:
        raise BadInput(f"{path}: cannot read {error.filename or 'the map'}: {error.strerror}.") from None
    except Exception as error:  # the parser lets through whatever a malformed file happens to raise
        raise BadInput(
            f"{path}: this is not a Tiled map that can be read ({type(error).__name__}: {error})."
        ) from None
    try:
        return _Reader(parsed).read()
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from None


def _refuse_past_limits(path: Path) -> None:
    """Before parsing, since a small compressed file can take minutes to unpack."""
    if path.stat().st_size > LARGEST_FILE:
        raise BadInput(f"{path}: a map file may be at most {LARGEST_FILE // 10**6} MB.")
    text = path.read_text(encoding="utf-8-sig")
    header = ElementTree.fromstring(text).attrib if text.lstrip().startswith("<") else json.loads(text)
    if int(header["width"]) * int(header["height"]) > LARGEST_MAP:
        raise BadInput(f"{path}: the map has more than {LARGEST_MAP:,} tiles.")


class _Reader:
    def __init__(self, parsed: tiled.TiledMap) -> None:
        if parsed.orientation != "orthogonal":
            raise ValueError(f"the map is {parsed.orientation}, and only orthogonal maps can be used.")
        self._map = parsed
        self._layers = list(_flattened(parsed.layers))
        self._origin, self._size = (0, 0), (int(parsed.map_size.width), int(parsed.map_size.height))
        chunks = [
            c for layer in self._layers if isinstance(layer, tiled.TileLayer) for c in layer.chunks or ()
        ]
        if chunks:  # an infinite map is as large as what was drawn
            left, top = (int(min(c.coordinates[axis] for c in chunks)) for axis in (0, 1))
            right, bottom = (int(max(c.coordinates[axis] + c.size[axis] for c in chunks)) for axis in (0, 1))
            self._origin, self._size = (left, top), (right - left, bottom - top)
        if self._size[0] * self._size[1] > LARGEST_MAP:
            raise ValueError(f"the map has more than {LARGEST_MAP:,} tiles.")

    def read(self) -> tuple[Atlas, Art]:
        width, height = self._size
        walls: set[Tile] = set()
        for layer in self._layers:
            solid = _properties(layer.properties).get("collides", layer.name.casefold() == "walls")
            if isinstance(layer, tiled.TileLayer) and _flag(solid):
                walls.update((i % width, i // width) for i, tile in enumerate(self._ids(layer)) if tile)
        rooms, capacities = self._places()
        art = ArtReader(self._map, self._origin, self._ids).read()
        return Atlas(width, height, tuple(sorted(walls)), tuple(rooms), capacities), art

    def _ids(self, layer: tiled.TileLayer) -> list[int]:
        width, height = self._size
        ids = [0] * (width * height)
        chunks = [((int(c.coordinates.x), int(c.coordinates.y)), c.data) for c in layer.chunks or ()]
        for corner, rows in chunks or [(self._origin, layer.data or [])]:
            for y, row in enumerate(rows, corner[1] - self._origin[1]):
                start = y * width + corner[0] - self._origin[0]
                ids[start : start + len(row)] = row
        if len(ids) != width * height:
            raise ValueError(f"layer '{layer.name}' is larger than the map.")
        return ids

    def _places(self) -> tuple[list[Room], dict[str, int]]:
        objects: dict[str, list[_Shape]] = {name: [] for name in CLASSES}
        for layer in self._layers:
            for item in layer.tiled_objects if isinstance(layer, tiled.ObjectLayer) else ():
                # An object with no class takes its layer's name: "buildings", "rooms" or "things".
                kind = (item.class_ or layer.name).strip().casefold().removesuffix("s")
                name = " ".join((item.name or "").split())
                if kind in CLASSES and (not name or ":" in name):
                    raise ValueError(f"{kind} object {item.id} needs a name, without a colon in it.")
                if kind in CLASSES:
                    objects[kind].append(_Shape(name, self._covered(item), _properties(item.properties)))
        buildings = _merged(objects["building"])
        if not buildings:
            raise ValueError("the map has no object of class 'building'. See docs/maps.md.")
        rooms, capacities = [], {}
        for building, inside in zip(
            buildings, _sorted_into(buildings, objects["room"], "building"), strict=True
        ):
            if building.name == STREET.split(":")[0]:
                raise ValueError(f"'{building.name}' is the name of the street. Rename that building.")
            if capacity := _capacity(building):
                capacities[building.name] = capacity
            rooms += [(building, room) for room in inside or [_Shape(MAIN_ROOM, building.tiles)]]
        things = _sorted_into([room for _, room in rooms], objects["thing"], "room")
        return [_room(*pair, inside) for pair, inside in zip(rooms, things, strict=True)], capacities

    def _covered(self, item: tiled_object.TiledObject) -> set[Tile]:
        """The tiles whose centres lie in an object, or the one tile that a small object stands on."""
        across, down = self._map.tile_size
        x, y = item.coordinates.x / across - self._origin[0], item.coordinates.y / down - self._origin[1]
        width, height = item.size.width / across, item.size.height / down
        y -= height if isinstance(item, tiled_object.Tile) else 0  # those hang from their bottom corner
        outline = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        if isinstance(item, tiled_object.Polygon):
            outline = [(x + point.x / across, y + point.y / down) for point in item.points]
        columns, rows = (
            range(
                max(0, floor(min(p[axis] for p in outline))), min(limit, ceil(max(p[axis] for p in outline)))
            )
            for axis, limit in enumerate(self._size)
        )
        tiles = {
            (column, row) for column in columns for row in rows if _within(outline, column + 0.5, row + 0.5)
        }
        return tiles or {(floor(x + width / 2), floor(y + height / 2))}


def _within(outline: list[tuple[float, float]], x: float, y: float) -> bool:
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return (
        sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges
        )
        % 2
        == 1
    )


def _flattened(layers: Sequence[tiled.Layer]) -> Iterator[tiled.Layer]:
    for layer in layers:
        yield from _flattened(layer.layers or ()) if isinstance(layer, tiled.LayerGroup) else [layer]


def _merged(shapes: list[_Shape]) -> list[_Shape]:
    merged: dict[str, _Shape] = {}
    for shape in shapes:
        whole = merged.setdefault(shape.name.casefold(), _Shape(shape.name))
        whole.tiles |= shape.tiles
        whole.properties |= shape.properties
    return list(merged.values())


def _sorted_into(parents: list[_Shape], shapes: list[_Shape], parent_kind: str) -> list[list[_Shape]]:
    """For each parent, the shapes that lie mostly in it."""
    owner = {tile: i for i, parent in enumerate(parents) for tile in parent.tiles}
    children: list[list[_Shape]] = [[] for _ in parents]
    for shape in shapes:
        votes = sorted(owner[tile] for tile in shape.tiles if tile in owner)
        if not votes:
            raise ValueError(f"'{shape.name}' at tile {min(shape.tiles)} is not inside any {parent_kind}.")
        children[max(dict.fromkeys(votes), key=votes.count)].append(shape)
    return [_merged(inside) for inside in children]


def _room(building: _Shape, room: _Shape, things: list[_Shape]) -> Room:
    given = building.properties | room.properties
    return Room(
        building.name,
        room.name,
        tuple(sorted(room.tiles)),
        tuple(map(_thing, things)),
        read_hours(str(given.get("hours", "")), building.name),
        _capacity(room),
        tuple(
            name.strip().replace(r"\,", ",")
            for name in re.split(r"(?<!\\),", str(given.get("owner", "")))
            if name.strip()
        ),
        _flag(given["private"]) if "private" in given else None,
        _flag(given.get("outdoors", False)),
    )


def _thing(shape: _Shape) -> Thing:
    state, private = shape.properties.get("state") or USUAL_STATE, shape.properties.get("private", False)
    return Thing(shape.name, tuple(sorted(shape.tiles)), str(state), _flag(private))


def _properties(given: tiled.Properties | None) -> dict[str, object]:
    return {name.strip().casefold(): value for name, value in (given or {}).items()}


def _flag(value: object) -> bool:
    text = str(value).strip().casefold()
    if text not in ("true", "yes", "1", "false", "no", "0", ""):
        raise ValueError(f"'{value}' is neither true nor false. {nearest(text, ('true', 'false'))}")
    return text in ("true", "yes", "1")


def _capacity(shape: _Shape) -> int | None:
    text = str(shape.properties.get("capacity", "")).strip().removesuffix(".0")
    if text and not (text.isdecimal() and int(text) > 0):
        raise ValueError(f"the capacity of '{shape.name}' is '{text}', and must be a whole number above 0.")
    return int(text) if text else None
