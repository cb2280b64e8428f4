"""Makes a larger or longer run by copying one side by side and end to end, for timing what reads it.

The result is no story, and does not verify. Its first copy looks exactly like the original.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import product
from math import ceil, sqrt
from pathlib import Path
from typing import Any

import numpy as np

from agents.core.clock import DAY, from_iso, iso
from town.runfile.file import MAP, RunFile
from town.scenario.setting import Setting
from town.world.atlas import Atlas, Tile

IN_ORDER = ("routes", "events", "lines")  # their ids must follow their times
BY_ID = ("memory_records", "memory_links", "ratings", "recalls", "recalled", "plans", "commitments", "views")
FOR_ANALYSIS = ("news", "calls")  # large, and not drawn
IDS = ("id", "memory", "source", "recall", "conversation")
APART = 1_000_000  # ids, between copies


def enlarge(source: Path, target: Path, towns: int, repeats: int, *, whole: bool = False) -> None:
    """`whole` also copies calls and vectors, and makes each repeat's sentences differ, as in a real run."""
    shutil.copyfile(source, target)
    with RunFile.open(source) as run, closing(sqlite3.connect(target)) as db, db:
        setting, start, clock = run.setting(), run.time("start"), run.time("clock")
        period, across = ceil((clock - start + 1) / DAY) * DAY, ceil(sqrt(towns))
        corners = [
            (n % across * setting.atlas.width, n // across * setting.atlas.height) for n in range(towns)
        ]
        _widen(db, setting, corners)
        for table in (*IN_ORDER, *BY_ID, *FOR_ANALYSIS * whole):
            found = run.db.execute(f"SELECT * FROM {table}")
            columns, rows = [column[0] for column in found.description], found.fetchall()
            db.execute(f"DELETE FROM {table}")
            for repeat in range(repeats):
                copies = [
                    _copied(
                        dict(zip(columns, row, strict=True)),
                        n,
                        corners[n],
                        repeat * towns + n,
                        repeat * period,
                    )
                    | (
                        {"text": _reworded(row[columns.index("text")], repeat * whole)}
                        if "text" in columns
                        else {}
                    )
                    | ({"id": None} if table in IN_ORDER else {})
                    for row, n in product(rows, range(towns))
                ]
                db.executemany(f"INSERT INTO {table} VALUES ({', '.join(f':{c}' for c in columns)})", copies)
        for repeat in range(1, repeats if whole else 0):
            vectors = run.db.execute("SELECT * FROM embeddings")
            db.executemany(
                "INSERT OR IGNORE INTO embeddings VALUES (?, ?, ?)",
                ((model, _reworded(text, repeat), vector) for model, text, vector in vectors),
            )
        end = iso(clock + (repeats - 1) * period)
        db.executemany("REPLACE INTO run VALUES (?, ?)", [("clock", end), ("until", end)])


def _reworded(text: str, repeat: int) -> str:
    return re.sub(r"[.!?]", rf" {repeat}\g<0>", text) if repeat else text


def _named(name: str, town: int) -> str:
    return f"T{town}{name}" if town else name


def _copied(row: dict[str, Any], town: int, corner: Tile, copy: int, later: int) -> dict[str, Any]:
    for column, value in row.items():
        if value is None:
            continue
        if column in IDS:
            row[column] += copy * APART
        elif column in ("time", "due", "starts", "ends"):
            row[column] = iso(from_iso(value) + later)
        elif column in ("resident", "addressee", "other"):
            row[column] = _named(value, town)
        elif column == "listeners":
            row[column] = json.dumps([_named(name, town) for name in json.loads(value)])
        elif column == "tiles":
            row[column] = json.dumps(_moved(json.loads(value), corner))
    return row


def _moved(tiles: tuple[Tile, ...], corner: Tile) -> tuple[Tile, ...]:
    return tuple((x + corner[0], y + corner[1]) for x, y in tiles)


def _widen(db: sqlite3.Connection, setting: Setting, corners: list[Tile]) -> None:
    atlas, scenario = setting.atlas, setting.scenario.model_copy()
    across, down = (len({corner[axis] for corner in corners}) for axis in (0, 1))
    rooms = tuple(
        replace(
            room,
            building=_named(room.building, n),
            tiles=_moved(room.tiles, corner),
            things=tuple(replace(thing, tiles=_moved(thing.tiles, corner)) for thing in room.things),
        )
        for n, corner in enumerate(corners)
        for room in atlas.rooms
    )
    walls = tuple(tile for corner in corners for tile in _moved(atlas.walls, corner))
    layers = tuple(
        replace(
            layer,
            tiles=tuple(
                np.tile(np.reshape(layer.tiles, (atlas.height, -1)), (down, across)).ravel().tolist()
            ),
        )
        for layer in setting.art.layers
    )
    wide = (
        Atlas(atlas.width * across, atlas.height * down, walls, rooms, {}),
        replace(setting.art, layers=layers),
    )
    scenario.residents = [  # whose homes stay in the first town, since a wall may cut off the others
        each.model_copy(update={"name": _named(each.name, n)})
        for n in range(len(corners))
        for each in scenario.residents
    ]
    parts = {"map": MAP.dump_json(wide).decode(), "scenario": scenario.model_dump_json()}
    db.executemany("REPLACE INTO setting VALUES (?, ?)", parts.items())
    db.executemany(
        "INSERT OR IGNORE INTO residents (name) VALUES (?)", [(each.name,) for each in scenario.residents]
    )
