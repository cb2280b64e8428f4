"""A run's public tables, as rows."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from agents.core.clock import iso
from town.errors import BadInput, nearest
from town.runfile.file import RunFile

Row = dict[str, Any]

TABLES = (
    *("residents", "events", "lines", "memories", "memory_sources", "recalls", "recalled", "plans"),
    *("commitments", "views", "news", "known_places", "routes", "thing_states", "inputs", "calls", "legs"),
    *("parts", "habits", "transfers", "beliefs", "errands", "thoughts", "dealings"),
    *("private_appointments", "judgements", "ties", "secrets", "intentions", "decisions"),
    *("marks", "needs", "moods", "goals", "forgotten"),
    *("sent_events", "state_changes", "choices", "answers", "messages", "engagements"),
)
BATCH = 10_000  # rows held at once

_NUMBERS = (
    (int, re.compile(r"-?(0|[1-9][0-9]{0,14})")),
    (float, re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,17})?")),
)


@dataclass(frozen=True)
class Table:
    run: RunFile
    name: str

    def __post_init__(self) -> None:
        if self.name not in TABLES:
            raise BadInput(f"There is no table called '{self.name}'. {nearest(self.name, TABLES)}")

    @property
    def columns(self) -> dict[str, type]:
        """A computed column declares no type, and the only one is a whole number."""
        declared = self.run.db.execute("SELECT name, type FROM pragma_table_info(?)", (self.name,))
        columns = {name: {"TEXT": str, "REAL": float}.get(kind, int) for name, kind in declared}
        return {name: kind for name, kind in columns.items() if name != "attributes"} | self._attributes

    def batches(self) -> Iterator[list[Row]]:
        found = self.run.db.execute(f"SELECT * FROM {self.name}")
        columns = [column[0] for column in found.description]
        while rows := found.fetchmany(BATCH):
            with self.run.undamaged():
                batch = [self._spread(dict(zip(columns, row, strict=True))) for row in rows]
            yield batch

    def since(self, time: int) -> list[Row]:
        """The rows that were added from that second on. It reads back from the end, and no further."""
        if "time" not in self.columns or self.name in ("calls", "legs"):
            raise BadInput(
                f"The table '{self.name}' is not in order of time. Read it whole, with `run.table`."
            )
        with closing(self.run.db.execute(f"SELECT * FROM {self.name} ORDER BY id DESC")) as found:
            columns, first = [column[0] for column in found.description], iso(time)
            rows = (dict(zip(columns, row, strict=True)) for row in found)
            return [*takewhile(lambda row: row["time"] >= first, rows)][::-1]

    @cached_property
    def _attributes(self) -> dict[str, type]:
        """Each gets a column of `residents`, of numbers unless that would lose something, as of 007."""
        values = defaultdict(list)
        with self.run.undamaged():
            for (own,) in self.run.db.execute(
                "SELECT attributes FROM residents WHERE ? = 'residents'", (self.name,)
            ):
                for name, value in dict(json.loads(own)).items():
                    values[name].append(value)
            return {
                name: next(
                    (kind for kind, form in _NUMBERS if all(map(form.fullmatch, filter(None, found)))), str
                )
                for name, found in values.items()
            }

    def _spread(self, row: Row) -> Row:
        own = json.loads(row.pop("attributes", "{}")) if self.name == "residents" else {}
        return row | {
            name: kind(own[name]) if own.get(name) else None for name, kind in self._attributes.items()
        }
