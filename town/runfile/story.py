"""Appends the story to a run file. Where a second is recorded already, its rows are checked instead."""

from collections import Counter
from collections.abc import Sequence
from math import isclose
from typing import Any

from agents.core.clock import iso
from town.errors import Diverged
from town.runfile.file import RunFile
from town.runfile.moments import counts_before, story_tables

Row = tuple[object, ...]

SCORE_TOLERANCE = 1e-3  # scores are sums of single-precision products, which differ between processors
LONGEST_VALUE = 200  # characters, in a message
WORDING = ("request", "key")  # the columns that a change to a prompt alters


def refuse_gaps(run: RunFile) -> None:
    """No release leaves out an id of the story. Calls may be missing, where a run stopped before a reply."""
    for table in story_tables(run.db):
        if run.db.execute(f"SELECT count(*) != max(id) FROM {table}").fetchone()[0]:
            raise run.damage(f"rows are missing from its table '{table}'")


class Story:
    """Tells the story from the second `first`. It is on record through `recorded_until`."""

    def __init__(
        self, run: RunFile, cast: Sequence[str], first: int, recorded_until: int, any_wording: bool
    ) -> None:
        self._run, self.first, self.recorded_until = run, first, recorded_until
        self.reworded = ""  # names the first question that was recorded in other words
        self._any_wording = any_wording
        self._order = {name: i for i, name in enumerate(cast)}
        self._counts = Counter(counts_before(run.db, first))
        self._rows: list[tuple[str, Row]] = []
        self._events: list[tuple[int, Row]] = []

    def introduce(self, resident: str) -> None:
        self._order[resident] = len(self._order)

    def next_id(self, table: str) -> int:
        return self._counts[table] + 1

    def take_id(self, table: str) -> int:
        self._counts[table] += 1
        return self._counts[table]

    def add(self, table: str, *values: object) -> int:
        self._rows.append((table, (self.take_id(table), *values)))
        return self._counts[table]

    def event(self, time: int, kind: str, resident: str | None, place: str, text: str) -> None:
        self._events.append((self._order.get(resident or "", -1), (iso(time), kind, resident, place, text)))

    def close_second(self, second: int) -> None:
        """Writes what happened in `second`, and that the story is whole up to there."""
        for _, values in sorted(self._events, key=lambda event: event[0]):
            self.add("events", *values)
        for table, row in self._rows:
            if second > self.recorded_until:
                self._insert(table, row)
            else:
                self._compare(second, table, row)
        self._rows.clear()
        self._events.clear()
        if second > self.recorded_until:
            self._run.note(clock=iso(second))

    def confirm_all_told(self) -> None:
        """At the end of the record: it must hold nothing that has not happened again."""
        for table, count in counts_before(self._run.db, self.recorded_until + 1).items():
            if count > self._counts[table]:
                what = f"row {self.next_id(table)} of {table} is recorded, and does not happen again"
                raise Diverged(self.recorded_until, what)

    def compare(self, second: int, where: str, columns: Sequence[Any], recorded: Row, repeated: Row) -> None:
        """Raises `Diverged` if they differ. `columns` is a cursor's description."""
        for (column, *_), old, new in zip(columns, recorded, repeated, strict=False):
            if _same(old, new):
                continue
            if not (self._any_wording and column in WORDING):
                raise difference(second, where, column, old, new)
            self.reworded = self.reworded or where

    def _insert(self, table: str, row: Row) -> None:
        marks = ", ".join("?" * len(row))
        if not self._run.db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row).rowcount:
            raise self._run.damage(f"its table '{table}' has rows past the end of the run")

    def _compare(self, second: int, table: str, row: Row) -> None:
        found = self._run.db.execute(f"SELECT * FROM {table} WHERE id = ?", row[:1])
        stored = found.fetchone()
        if stored is None:
            raise Diverged(
                second, f"row {row[0]} of {table} is not recorded: {repr(row[1:])[:LONGEST_VALUE]}"
            )
        if stored != row:
            self.compare(second, f"row {row[0]} of {table}", found.description, stored, row)


def difference(second: int, where: str, column: str, recorded: object, repeated: object) -> Diverged:
    old, new = repr(recorded), repr(repeated)
    # Long values are shown from shortly before the place where they part.
    parts_at = next((i for i, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), 0)
    skip = max(0, parts_at - LONGEST_VALUE // 2)
    old, new = (("…" if skip else "") + text[skip : skip + LONGEST_VALUE] for text in (old, new))
    return Diverged(second, f"{where} is recorded with {column} {old}, and repeats with {new}")


def _same(old: object, new: object) -> bool:
    if isinstance(old, float) and isinstance(new, float):
        return isclose(old, new, abs_tol=SCORE_TOLERANCE)
    return old == new
