"""A run's public tables, as rows."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from town.errors import BadInput, nearest
from town.runfile.file import RunFile

Row = dict[str, Any]

TABLES = (
    *("residents", "events", "lines", "memories", "memory_sources", "recalls", "recalled", "plans"),
    *("commitments", "views", "news", "known_places", "routes", "thing_states", "inputs", "calls", "legs"),
)
BATCH = 10_000  # rows held at once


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
        return {name: {"TEXT": str, "REAL": float}.get(kind, int) for name, kind in declared}

    def batches(self) -> Iterator[list[Row]]:
        columns, found = list(self.columns), self.run.db.execute(f"SELECT * FROM {self.name}")
        while rows := found.fetchmany(BATCH):
            yield [dict(zip(columns, row, strict=True)) for row in rows]
