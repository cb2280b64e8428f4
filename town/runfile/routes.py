"""Where the recorded routes have one person."""

import json

from agents.core.clock import from_iso, iso
from town.runfile.file import RunFile
from town.world.atlas import Tile

_LATEST = """SELECT time, seconds_per_tile, tiles FROM routes WHERE resident = ? AND time <= ?
    ORDER BY time DESC, id DESC LIMIT 1"""


def tile_at(run: RunFile, name: str, now: int) -> Tile | None:
    """None while they are out of town."""
    with run.undamaged():
        for time, pace, tiles in run.db.execute(_LATEST, (name, iso(now))):
            for x, y in json.loads(tiles)[: (now - from_iso(time)) // pace + 1][-1:]:
                return x, y
    return None
