"""The side channel from viewers to the engine: a small database beside a live run, there only while used."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, dataclass
from pathlib import Path

ABSENT_AFTER = 10.0  # real seconds without a word, after which a viewer is taken to be gone

_TABLES = """
CREATE TABLE IF NOT EXISTS inputs (id INTEGER PRIMARY KEY, kind TEXT, target TEXT, text TEXT);
CREATE TABLE IF NOT EXISTS holds (viewer TEXT PRIMARY KEY, horizon INTEGER, heard REAL);
"""


@dataclass(frozen=True)
class Input:
    """Something done to the town from outside. docs/run-file.md gives the target and text of each kind."""

    kind: str
    target: str
    text: str = ""


@dataclass(frozen=True)
class Branch:
    """An input for a second that is past, which only a fork can take."""

    time: int
    opening: Input


class Inbox:
    def __init__(self, run: Path) -> None:
        self._path = Path(f"{run.resolve()}-inbox")

    def send(self, given: Input) -> None:
        with self._opened() as db:
            db.execute("INSERT INTO inputs VALUES (NULL, ?, ?, ?)", astuple(given))

    def hold(self, viewer: str, horizon: int) -> None:
        """Keeps the engine from going past the second `horizon`, for as long as it is repeated."""
        with self._opened() as db:
            db.execute("INSERT OR REPLACE INTO holds VALUES (?, ?, ?)", (viewer, horizon, time.time()))

    def release(self, viewer: str) -> None:
        if self._path.exists():
            with self._opened() as db:
                db.execute("DELETE FROM holds WHERE viewer = ?", (viewer,))

    def collect(self) -> tuple[list[Input], int | None]:
        """For the engine: takes out what has been sent, and gives the horizon if someone takes part."""
        if not self._path.exists():
            return [], None
        with self._opened() as db:
            rows = db.execute("SELECT id, kind, target, text FROM inputs ORDER BY id").fetchall()
            db.executemany("DELETE FROM inputs WHERE id = ?", [row[:1] for row in rows])
            present = "SELECT min(horizon) FROM holds WHERE heard > ?"
            (horizon,) = db.execute(present, (time.time() - ABSENT_AFTER,)).fetchone()
        return [Input(*row[1:]) for row in rows], horizon

    def clear(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path)) as db, db:
            db.executescript(f"PRAGMA synchronous = OFF; {_TABLES}")
            yield db
