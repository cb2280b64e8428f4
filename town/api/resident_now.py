"""One resident of a town that a program steps, as the record has them now."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from agents.core.clock import moment
from agents.mind.plugins import Block
from town.analysis.relationships import ties_as_of
from town.analysis.tables import Row
from town.runfile.file import RunFile
from town.runfile.head import Heads
from town.runfile.inner_life import mood_at, needs_at
from town.runfile.routes import tile_at
from town.runfile.state import values_of
from town.scenario.fields import Named
from town.scenario.state import Value
from town.world.atlas import Tile

_PLACE = "SELECT place FROM events WHERE resident = ? AND kind = 'arrive' ORDER BY time DESC, id DESC LIMIT 1"
_DOING = "SELECT id, kind, text FROM events WHERE resident = ? AND kind = ? ORDER BY time DESC, id DESC"


@dataclass(frozen=True, repr=False)
class ResidentNow(Named):
    """Each attribute is read when it is asked for, and so follows the town as it is stepped."""

    name: str
    _read: Callable[[], AbstractContextManager[RunFile]]

    def __repr__(self) -> str:
        return f"<{self.name}, {self.activity} at {self.place}>"

    @property
    def place(self) -> str:
        """Such as "Corner Shop:shop". It is empty for someone who is out of town."""
        with self._read() as file:
            found = file.db.execute(_PLACE, (self.name,)).fetchone()
            return str(found[0]) if found and tile_at(file, self.name, file.end()) else ""

    @property
    def position(self) -> Tile | None:
        with self._read() as file:
            return tile_at(file, self.name, file.end())

    @property
    def activity(self) -> str:
        return self._doing()[1]

    @property
    def asleep(self) -> bool:
        return self._doing()[0] == "sleep"

    @property
    def plan(self) -> list[Block]:
        with self._read() as file:
            day = Heads(file, file.end()).plan(self.name, "day")
            return [Block(moment(each.start), moment(each.end), each.text, each.place) for each in day]

    @property
    def ties(self) -> dict[str, Row]:
        with self._read() as file:
            return {row["other"]: row for row in ties_as_of(file, [self.name], file.end())}

    @property
    def state(self) -> dict[str, Value]:
        with self._read() as file:
            return values_of(file, self.name, file.end())

    @property
    def mood(self) -> str:
        with self._read() as file:
            return mood_at(file, self.name, file.end()).feeling

    @property
    def needs(self) -> dict[str, float]:
        with self._read() as file:
            return needs_at(file, self.name, file.end())

    def _doing(self) -> tuple[str, str]:
        with self._read() as file:
            latest = (
                file.db.execute(f"{_DOING} LIMIT 1", (self.name, kind)) for kind in ("act", "walk", "sleep")
            )
            _, kind, text = max((row for rows in latest for row in rows), default=(0, "", ""))
            return kind, text
