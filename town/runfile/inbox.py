"""The side channel from viewers to the engine: a small database beside a live run, there only while used."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import astuple, dataclass
from pathlib import Path

from town.world.atlas import Tile

LONGEST_INPUT = 300  # characters that a person types
ABSENT_AFTER = 10.0  # real seconds without a word, after which a viewer is taken to be gone
PATIENCE = 5.0  # real seconds that a viewer waits for its turn at the inbox

_TABLES = """
CREATE TABLE IF NOT EXISTS inputs (id INTEGER PRIMARY KEY, kind TEXT, target TEXT, text TEXT);
CREATE TABLE IF NOT EXISTS holds (viewer TEXT PRIMARY KEY, horizon INTEGER, visitor TEXT, heard REAL);
"""


@dataclass(frozen=True)
class Input:
    """Something done to the town from outside. docs/run-file.md gives the target and text of each kind."""

    kind: str
    target: str
    text: str = ""

    @classmethod
    def move(cls, kind: str, visitor: str, tile: Tile) -> "Input":
        return cls(kind, visitor, f"{tile[0]},{tile[1]}")

    @classmethod
    def line(cls, visitor: str, addressee: str, words: str) -> "Input":
        return cls("say", visitor, f"{addressee}\n{words}")

    @property
    def tile(self) -> Tile | None:
        found = re.fullmatch(r"(\d{1,7}),(\d{1,7})", self.text)
        return (int(found[1]), int(found[2])) if found else None

    @property
    def addressee(self) -> str:
        return self.text.partition("\n")[0]

    @property
    def words(self) -> str:
        """What was typed, if anything."""
        return {"say": self.text.partition("\n")[2], "whisper": self.text, "change": self.text}.get(
            self.kind, ""
        )


@dataclass(frozen=True)
class Branch:
    """An input for a second that is past, which only a fork can take."""

    time: int
    opening: Input


@dataclass(frozen=True)
class Hold:
    """Keeps the engine from going past a second, and a visitor in town, for as long as it is repeated."""

    horizon: int
    visitor: str | None = None


class Inbox:
    def __init__(self, run: Path) -> None:
        self._path = Path(f"{run.resolve()}-inbox")

    def send(self, given: Input) -> None:
        with self._opened() as db:
            db.execute("INSERT INTO inputs VALUES (NULL, ?, ?, ?)", astuple(given))

    def hold(self, viewer: str, hold: Hold) -> None:
        with self._opened() as db:
            db.execute(
                "INSERT OR REPLACE INTO holds VALUES (?, ?, ?, ?)", (viewer, *astuple(hold), time.time())
            )

    def release(self, viewer: str) -> None:
        if self._path.exists():
            with self._opened() as db:
                db.execute("DELETE FROM holds WHERE viewer = ?", (viewer,))

    def collect(self) -> tuple[list[Input], list[Hold]] | None:
        """For the engine: takes out what has been sent, and gives the holds of the viewers who are there.

        It gives None rather than wait for another program that is using the inbox.
        """
        if not self._path.exists():
            return [], []
        try:
            with self._opened(patience=0) as db:
                rows = db.execute("SELECT id, kind, target, text FROM inputs ORDER BY id").fetchall()
                holds = db.execute(
                    "SELECT horizon, visitor FROM holds WHERE heard > ?", (time.time() - ABSENT_AFTER,)
                ).fetchall()
                if rows:
                    db.execute("DELETE FROM inputs WHERE id <= ?", rows[-1][:1])
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return None
        return [Input(*row[1:]) for row in rows], [Hold(*hold) for hold in holds]

    def clear(self) -> None:
        for path in (self._path, Path(f"{self._path}-journal")):
            with suppress(OSError):
                path.unlink()

    @contextmanager
    def _opened(self, patience: float = PATIENCE) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path, patience)) as db, db:
            db.executescript(f"PRAGMA synchronous = OFF; {_TABLES}")
            yield db
