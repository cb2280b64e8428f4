"""What became of the inputs that a viewer has sent, read from the story as it grows."""

from agents.core.clock import iso
from town.runfile.file import RunFile
from town.runfile.inbox import Input


class Receipts:
    """Each method gives what is new since it was last called, up to the second `time`."""

    def __init__(self, run: RunFile) -> None:
        self._run = run
        self._read = {
            table: run.db.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()[0]
            for table in ("inputs", "events")
        }

    def arrived(self, time: int) -> list[Input]:
        return [Input(*row) for row in self._new("inputs", "kind, target, text", "live", time)]

    def outcomes(self, visitor: str, time: int) -> list[tuple[str, ...]]:
        """The kind and text of each line that a visitor said, or was refused."""
        return self._new("events", "kind, text", "resident = ? AND kind IN ('say', 'refused')", time, visitor)

    def _new(
        self, table: str, columns: str, condition: str, time: int, *values: str
    ) -> list[tuple[str, ...]]:
        query = f"SELECT id, {columns} FROM {table} WHERE {condition} AND id > ? AND time <= ? ORDER BY id"
        rows = self._run.db.execute(query, (*values, self._read[table], iso(time))).fetchall()
        self._read[table] = rows[-1][0] if rows else self._read[table]
        return [tuple(map(str, row[1:])) for row in rows]
