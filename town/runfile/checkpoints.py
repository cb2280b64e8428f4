"""The table `checkpoints`. Each row is the town just before its second, as compressed JSON.

A "night" one is part of the story: the town starts afresh from it. A "latest" one is renewed as the run goes
and when it stops, and is used only by a later release that cannot replay the run.
"""

from typing import Literal

import zstandard

from agents.core.clock import DAY, HOUR, from_iso, iso
from town.errors import Diverged
from town.runfile.file import RunFile
from town.runfile.story import difference

NIGHT = 3 * HOUR  # the time of day at which a checkpoint is due, since nearly everyone is asleep
LARGEST_EACH = 8_000_000  # bytes of JSON for each resident, so that a stranger's file cannot fill the memory


def night_after(time: int) -> int:
    return time + DAY - (time - NIGHT) % DAY


def write_checkpoint(run: RunFile, time: int, kind: Literal["night", "latest"], state: bytes) -> None:
    """The "latest" before it is dropped, unless the story was taken up from it."""
    spent = "kind = 'latest' AND time NOT IN (SELECT time FROM legs WHERE restart NOTNULL)"
    run.db.execute(f"DELETE FROM checkpoints WHERE {spent}")
    packed = zstandard.ZstdCompressor(write_checksum=True).compress(state)
    run.db.execute("REPLACE INTO checkpoints VALUES (?, ?, ?)", (iso(time), kind, packed))


def checkpoint_kinds(run: RunFile) -> dict[int, str]:
    """By time, the earliest first."""
    rows = run.db.execute("SELECT time, kind FROM checkpoints ORDER BY time")
    with run.undamaged():
        return {from_iso(time): kind for time, kind in rows}


def nights_between(run: RunFile, first: int, last: int) -> list[int]:
    return [time for time, kind in checkpoint_kinds(run).items() if kind == "night" and first <= time <= last]


def read_checkpoint(run: RunFile, time: int) -> bytes:
    (residents,) = run.db.execute("SELECT count(*) FROM residents").fetchone()
    with run.undamaged():
        (packed,) = run.db.execute("SELECT state FROM checkpoints WHERE time = ?", (iso(time),)).fetchone()
        try:
            if 0 < zstandard.frame_content_size(packed) <= LARGEST_EACH * (residents + 1):
                return zstandard.decompress(packed)
        except zstandard.ZstdError:
            pass
    raise run.damage(f"its checkpoint for {iso(time)} cannot be read")


def confirm_checkpoint(run: RunFile, time: int, state: bytes) -> None:
    if time not in checkpoint_kinds(run):
        raise Diverged(time - 1, "a checkpoint is taken, and is not recorded")
    if (recorded := read_checkpoint(run, time)) != state:
        raise difference(time - 1, "a checkpoint", "state", recorded.decode(errors="replace"), state.decode())
