"""Turns the original's maze into a bare layout. Its CSV layers are the truth; its Tiled map is only art."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, PositiveInt

from agents.core.persona import first_name
from town.errors import BadInput
from town.files import read_json, read_rows
from town.world.atlas import Atlas, Room, Thing, Tile

# The maze says nothing of roofs or ownership, so these are read from the names.
_OPEN_AIR = re.compile(r"\b(garden|park|yard)$", re.I)
_DWELLING = re.compile(r"\b(house|apartment|dorm|co-living)\b", re.I)
_FOR_STAFF = re.compile(r"behind the|cooking area|kitchen sink|refrigerator")


class _Size(BaseModel):
    maze_width: PositiveInt
    maze_height: PositiveInt


def read_maze(folder: Path, cast: Sequence[str]) -> Atlas:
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
