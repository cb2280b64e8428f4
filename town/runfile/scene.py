"""The town at one moment, read from a run file without running anything."""

import json
from dataclasses import dataclass

from agents.clock import from_iso, iso
from town.runfile.file import RunFile
from town.world.atlas import Tile

SPEECH_LINGERS = 25  # simulated seconds


@dataclass(frozen=True)
class Figure:
    name: str
    x: float  # tiles
    y: float
    walking: bool
    asleep: bool
    doing: str
    saying: str


@dataclass(frozen=True)
class Scene:
    time: float
    figures: list[Figure]
    states: dict[tuple[str, str], str]  # by place and thing, of those that have changed


def scene_at(run: RunFile, time: float) -> Scene:
    with run.undamaged():
        return _scene_at(run, time)


def _scene_at(run: RunFile, time: float) -> Scene:
    now = iso(int(time))
    # Only the latest line of each conversation, so that a reply replaces what it answers.
    recent = "SELECT conversation, resident, text FROM lines WHERE time > ? AND time <= ? ORDER BY id"
    latest = {
        talk: (name, text)
        for talk, name, text in run.db.execute(recent, (iso(int(time) - SPEECH_LINGERS), now))
    }
    saying = dict(latest.values())
    figures = []
    for (name,) in run.db.execute("SELECT name FROM residents ORDER BY id").fetchall():
        route = run.db.execute(
            "SELECT time, seconds_per_tile, tiles FROM routes WHERE resident = ? AND time <= ? "
            "ORDER BY time DESC, id DESC",
            (name, now),
        ).fetchone()
        if route is None:
            continue
        x, y, walking = _along(json.loads(route[2]), (time - from_iso(route[0])) / route[1])
        last = (
            "SELECT id, kind, text FROM events WHERE resident = ? AND kind = ? AND time <= ? "
            "ORDER BY time DESC, id DESC"
        )
        acts = (run.db.execute(last, (name, kind, now)).fetchone() for kind in ("act", "sleep", "walk"))
        _, kind, doing = max((act for act in acts if act), default=(0, "act", ""))
        figures.append(
            Figure(name, x, y, walking, kind == "sleep" and not walking, doing, saying.get(name, ""))
        )
    changes = run.db.execute(
        "SELECT place, thing, state FROM thing_states WHERE time <= ? ORDER BY id", (now,)
    )
    return Scene(time, figures, {(place, thing): state for place, thing, state in changes})


def next_moment(run: RunFile, table: str, time: float) -> int | None:
    """When the next of the `lines` or `routes` begins, if one is written yet."""
    found = run.db.execute(f"SELECT min(time) FROM {table} WHERE time > ?", (iso(int(time)),)).fetchone()[0]
    return from_iso(found) if found else None


def _along(tiles: list[Tile], steps: float) -> tuple[float, float, bool]:
    if steps >= len(tiles) - 1:
        return *tiles[-1], False
    (x, y), (next_x, next_y), part = tiles[int(steps)], tiles[int(steps) + 1], steps % 1
    return x + (next_x - x) * part, y + (next_y - y) * part, True
