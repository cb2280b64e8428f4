"""The buildings, rooms and things that a map's objects mark out."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from agents.core.places import MAIN_ROOM
from agents.language.opening_hours import read_hours
from town.world.atlas import STREET, USUAL_STATE, Room, Thing, Tile
from town.world.tiled.document import flag
from town.world.tiled.grid import Grid
from town.world.tiled.layers import FlatLayer, MapObject

CLASSES = ("building", "room", "thing")


@dataclass
class Area:
    """All the objects that share a name and a parent, which together may have any outline."""

    name: str
    tiles: set[Tile] = field(default_factory=set)
    properties: dict[str, str] = field(default_factory=dict)


def kind_of(item: MapObject, layer: FlatLayer) -> str | None:
    """An object's own class decides. Without one, its tile or its layer may give it one of ours."""
    if item.given.class_.strip() or item.given.text is not None:  # a text with no class is a label
        names = [item.given.class_]
    else:
        names = [item.tile.given.class_ if item.tile else "", layer.given.class_, layer.given.name]
    kinds = (name.strip().casefold().removesuffix("s") for name in names)
    return next((kind for kind in kinds if kind in CLASSES), None)


def places_of(layers: Sequence[FlatLayer], grid: Grid) -> tuple[tuple[Room, ...], dict[str, int]]:
    """The rooms, and the capacities of whole buildings."""
    shapes: dict[str, list[Area]] = {name: [] for name in CLASSES}
    for layer in layers:
        for item in layer.items:
            if kind := kind_of(item, layer):
                shapes[kind].append(_shape(item, kind, grid))
    buildings = merged(shapes["building"])
    if not buildings:
        raise ValueError("the map has no object of class 'building'. See docs/maps.md.")
    rooms, capacities = [], {}
    by_building = _sorted_into(buildings, shapes["room"], "building", grid)
    for building, inside in zip(buildings, by_building, strict=True):
        if building.name == STREET.split(":")[0]:
            raise ValueError(f"'{building.name}' is the name of the street. Rename that building.")
        if capacity := capacity_of(building):
            capacities[building.name] = capacity
        rooms += [(building, room) for room in inside or [Area(MAIN_ROOM, building.tiles)]]
    drawn = [room for _, room in rooms]
    things, owners = _sorted_into(drawn, shapes["thing"], "room", grid), _owners(drawn)
    for number, (building, room) in enumerate(rooms):
        if not (own := {tile for tile in room.tiles if owners[tile] == number}):
            over, other = rooms[owners[min(room.tiles)]]
            raise ValueError(
                f"'{building.name}:{room.name}' is wholly covered by other rooms, such as "
                f"'{over.name}:{other.name}', so nobody could be in it. Delete it, or give it some floor."
            )
        rooms[number] = building, replace(room, tiles=own)
    return tuple(room_of(*pair, inside) for pair, inside in zip(rooms, things, strict=True)), capacities


def _shape(item: MapObject, kind: str, grid: Grid) -> Area:
    name, outline = " ".join(item.given.name.split()), item.outline
    if not name or ":" in name:
        raise ValueError(f"{kind} {item} needs a name, without a colon in it.")
    if any(unicodedata.category(letter) == "Cc" for letter in name):
        raise ValueError(f"the name of {kind} {item} is {name!r}. Take out its control characters.")
    if outline.shape == "polyline" and kind != "thing":  # an outline that was not quite closed
        outline = replace(outline, shape="polygon")
    return Area(name, grid.covered(outline) or {grid.middle(outline)}, item.properties)


def merged(shapes: list[Area]) -> list[Area]:
    merged: dict[str, Area] = {}
    for shape in shapes:
        whole = merged.setdefault(shape.name.casefold(), Area(shape.name))
        whole.tiles |= shape.tiles
        whole.properties |= shape.properties
    return list(merged.values())


def _owners(shapes: list[Area]) -> dict[Tile, int]:
    """For each tile, the number of the smallest shape that covers it. The file's order plays no part."""
    sizes = [(len(shape.tiles), min(shape.tiles), shape.name) for shape in shapes]
    largest_first = sorted(range(len(shapes)), key=sizes.__getitem__, reverse=True)
    return {tile: number for number in largest_first for tile in shapes[number].tiles}


def _fit(shape: Area, parent: Area) -> tuple[bool, float]:
    """Of parents that each hold most of a shape, the best is the one that it comes nearest to filling.

    So a kiosk in a park gets the room inside it, and the park gets the lawn that runs under both.
    """
    held = len(shape.tiles & parent.tiles)
    mostly = 2 * held > len(shape.tiles)
    return mostly, held / (len(shape.tiles) + len(parent.tiles) - held) if mostly else held


def _sorted_into(parents: list[Area], shapes: list[Area], parent_kind: str, grid: Grid) -> list[list[Area]]:
    """For each parent, the shapes that lie mostly in it."""
    owners = _owners(parents)
    children: list[list[Area]] = [[] for _ in parents]
    for shape in shapes:
        touched = {owners[tile] for tile in shape.tiles if tile in owners}
        if not touched:
            x, y = min(shape.tiles)
            raise ValueError(
                f"'{shape.name}' at tile {x + grid.left, y + grid.top} is not inside any {parent_kind}."
            )
        children[max(sorted(touched), key=lambda number: _fit(shape, parents[number]))].append(shape)
    return [merged(inside) for inside in children]


def room_of(building: Area, room: Area, things: list[Area]) -> Room:
    given, where = building.properties | room.properties, f"'{building.name}:{room.name}'"
    owners = re.split(r"(?<!\\),|\n", given.get("owner", ""))
    return Room(
        building.name,
        room.name,
        tuple(sorted(room.tiles)),
        tuple(map(_thing, things)),
        read_hours(given.get("hours", ""), building.name),
        capacity_of(room),
        tuple(name.strip().replace(r"\,", ",") for name in owners if name.strip()),
        flag(given, "private", where),
        bool(flag(given, "outdoors", where)),
    )


def _thing(shape: Area) -> Thing:
    state = " ".join(shape.properties.get("state", "").split()) or USUAL_STATE
    private = flag(shape.properties, "private", f"'{shape.name}'")
    return Thing(shape.name, tuple(sorted(shape.tiles)), state, bool(private))


def capacity_of(shape: Area) -> int | None:
    text = shape.properties.get("capacity", "").removesuffix(".0")
    if text and not (text.isdecimal() and int(text) > 0):
        raise ValueError(f"the capacity of '{shape.name}' is '{text}', and must be a whole number above 0.")
    return int(text) if text else None
