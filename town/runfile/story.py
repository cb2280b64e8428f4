"""Appends the story to a run file. On a resume, rows that are already there are checked instead."""

from collections import Counter
from collections.abc import Sequence

from agents.clock import iso
from town.errors import Diverged
from town.runfile.file import RunFile

Row = tuple[object, ...]

# Scores are sums of single-precision products, whose last digits differ between processors.
_UNCHECKED = ("recalled",)


class Story:
    def __init__(self, run: RunFile, cast: Sequence[str]) -> None:
        self._run = run
        self._order = {name: i for i, name in enumerate(cast)}
        self.recorded_until = run.time("clock")
        self._counts: Counter[str] = Counter()
        self._rows: list[tuple[str, Row]] = []
        self._events: list[tuple[int, Row]] = []

    def next_id(self, table: str) -> int:
        return self._counts[table] + 1

    def add(self, table: str, *values: object) -> int:
        self._counts[table] += 1
        self._rows.append((table, (self._counts[table], *values)))
        return self._counts[table]

    def event(self, time: int, kind: str, resident: str | None, place: str, text: str) -> None:
        self._events.append((self._order.get(resident or "", -1), (iso(time), kind, resident, place, text)))

    def close_second(self, second: int, through: int) -> None:
        """Writes what happened in `second`, and that nothing more happens up to `through`."""
        for _, values in sorted(self._events, key=lambda event: event[0]):
            self.add("events", *values)
        for table, row in self._rows:
            if second > self.recorded_until:
                self._insert(table, row)
            elif table not in _UNCHECKED and self._stored(table, row) != row:
                raise self.divergence(f"row {row[0]} of its {table}")
        self._rows.clear()
        self._events.clear()
        if through > self.recorded_until:
            self._run.note(clock=iso(through))

    def divergence(self, where: str) -> Diverged:
        return Diverged(
            f"{self._run.path} cannot be continued: this release does not repeat {where}. "
            "Its history is unchanged. Resume it with the release that made it."
        )

    def _insert(self, table: str, row: Row) -> None:
        if not self._run.db.execute(
            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row
        ).rowcount:
            raise self.divergence(f"row {row[0]} of its {table}")

    def _stored(self, table: str, row: Row) -> object:
        return self._run.db.execute(f"SELECT * FROM {table} WHERE id = ?", row[:1]).fetchone()
