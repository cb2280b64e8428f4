"""Tells whether a map file is the one that a run of the first edition was made on.

Such a run holds only what that edition took the file to mean, so the file is read by its rules for the
comparison. They ignore offsets, rotation, alignment and whatever a tile says of itself.
"""

from collections.abc import Iterator, Sequence
from math import floor
from pathlib import Path

import numpy as np

from agents.core.places import MAIN_ROOM
from town.world.atlas import Atlas, Tile
from town.world.tiled.document import Map, Object, TiledLayer, TiledTemplate, flag
from town.world.tiled.files import BEFORE_TEXT, Files, named
from town.world.tiled.geometry import inside
from town.world.tiled.grid import Grid, grid_of
from town.world.tiled.layers import FlatLayer
from town.world.tiled.places import CLASSES, Area, capacity_of, merged, room_of


def was_read_as(path: Path, recorded: Atlas) -> bool:
    """`path` must be a map that `read_map` accepts."""
    try:
        return _meaning(_read(path)) == _meaning(recorded)
    except ValueError:  # that edition would have refused it
        return False


def _meaning(atlas: Atlas) -> object:
    """What is compared of two atlases: all but the spacing of names and states, which is now tidied."""
    rooms = [
        vars(room)
        | {
            "address": room.address,  # which `vars` has only once it has been asked for
            "owners": " ".join(room.owners).split(),
            "things": [vars(thing) | {"state": thing.state.split()} for thing in room.things],
        }
        for room in atlas.rooms
    ]
    return atlas.width, atlas.height, atlas.walls, rooms, atlas.capacities


def _read(path: Path) -> Atlas:
    files, is_xml = Files(path), path.read_bytes().lstrip(BEFORE_TEXT).startswith(b"<")
    source = files.document(path, Map)
    layers = [FlatLayer(each) for each in _flattened(source.layers)]
    grid, walls = grid_of(source, layers, []), set[Tile]()
    shapes: dict[str, list[Area]] = {name: [] for name in CLASSES}
    for layer in layers:
        solid = flag(layer.given.properties, "collides", str(layer))
        if layer.given.name.casefold() == "walls" if solid is None else solid:
            walls |= {(x, y) for y, x in np.argwhere(grid.ids(layer)).tolist()}
        for item in (_whole(each, files, is_xml) for each in layer.given.objects):
            if (kind := (item.class_ or layer.given.name).strip().casefold().removesuffix("s")) in CLASSES:
                shapes[kind].append(Area(" ".join(item.name.split()), _covered(item, grid), item.properties))
    buildings = merged(shapes["building"])
    pairs = [
        (building, room)
        for building, own in zip(buildings, _sorted_into(buildings, shapes["room"]), strict=True)
        for room in own or [Area(MAIN_ROOM, building.tiles)]
    ]
    things = _sorted_into([room for _, room in pairs], shapes["thing"])
    rooms = tuple(room_of(*pair, own) for pair, own in zip(pairs, things, strict=True))
    capacities = {each.name: capacity for each in buildings if (capacity := capacity_of(each))}
    return Atlas(grid.width, grid.height, tuple(sorted(walls)), rooms, capacities)


def _flattened(layers: Sequence[TiledLayer]) -> Iterator[TiledLayer]:
    for layer in layers:
        yield from _flattened(layer.layers) if layer.type == "group" else [layer]


def _whole(item: Object, files: Files, is_xml: bool) -> Object:
    """In JSON, a template prevailed over its instance in all but the name and the properties."""
    if not item.template:
        return item
    template = files.document(named(files.folder, item.template), TiledTemplate).object
    lower, upper = (template, item) if is_xml else (item, template)
    changes = {name: getattr(upper, name) for name in upper.model_fields_set}
    changes |= {"name": item.name or template.name, "properties": template.properties | item.properties}
    return lower.model_copy(update=changes)


def _covered(item: Object, grid: Grid) -> set[Tile]:
    across, down = grid.cell
    size = complex(item.width / across, item.height / down)
    corner = complex(item.x / across - grid.left, item.y / down - grid.top - (size.imag if item.gid else 0))
    outline = [corner + complex(point.x / across, point.y / down) for point in item.polygon or ()]
    outline = outline or [corner, corner + size.real, corner + size, corner + size.imag * 1j]
    middle = corner + size / 2
    tiles = inside(outline, (0, 0, grid.width, grid.height), grid.work)
    return tiles or {(floor(middle.real), floor(middle.imag))}


def _sorted_into(parents: list[Area], shapes: list[Area]) -> list[list[Area]]:
    owners = {tile: number for number, parent in enumerate(parents) for tile in parent.tiles}
    children: list[list[Area]] = [[] for _ in parents]
    for shape in shapes:
        votes = sorted(owners[tile] for tile in shape.tiles if tile in owners)
        children[max(dict.fromkeys(votes), key=votes.count)].append(shape)
    return [merged(own) for own in children]
