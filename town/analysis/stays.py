"""Who was in which place, from when to when."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.core.clock import from_iso
from town.runfile.file import RunFile


@dataclass(frozen=True)
class Stay:
    resident: str
    place: str
    start: int
    end: int

    def overlap(self, start: int, end: int) -> int:
        return max(0, min(self.end, end) - max(self.start, start))


def stays(run: RunFile) -> Iterator[Stay]:
    current: dict[str, tuple[str, int]] = {}
    moves = "SELECT resident, kind, place, time FROM events WHERE kind IN ('arrive', 'leave') ORDER BY id"
    for name, kind, place, time in run.db.execute(moves):
        if name in current:
            yield Stay(name, *current.pop(name), from_iso(time))
        if kind == "arrive":
            current[name] = place, from_iso(time)
    end = run.time("clock")
    yield from (Stay(name, *since, end) for name, since in current.items())
