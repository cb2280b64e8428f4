"""A connection that can move to another file, and the copy of a database that takes a file's place."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

PRIVATE = ""  # the address of a new database in a temporary file


def address(path: Path, options: str) -> str:
    return f"{path.resolve().as_uri()}?{options}"


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}-{suffix}")


class Database:
    """Hold on to this and not to its `connection`, which `move_to` replaces."""

    def __init__(self, uri: str = PRIVATE) -> None:
        self._connect(uri)

    def move_to(self, uri: str) -> None:
        self.connection.close()
        self._connect(uri)

    def commit(self) -> None:
        self.connection.commit()

    def rollback(self) -> None:
        self.connection.rollback()

    def backup(self, target: "Database") -> None:
        self.connection.backup(target.connection)

    def close(self) -> None:
        self.connection.close()

    def _connect(self, uri: str) -> None:
        self.connection = db = sqlite3.connect(uri, uri=True, check_same_thread=False)
        self.execute, self.executemany, self.executescript = db.execute, db.executemany, db.executescript
        db.create_function("holds", 2, lambda text, words: words.casefold() in str(text).casefold())


@contextmanager
def successor(db: sqlite3.Connection, path: Path) -> Iterator[Path]:
    """A whole copy of `db`, on disk beside `path`, for the one writer of `path` to rename."""
    draft = beside(path, "draft")
    for left_by_a_kill in (draft, beside(draft, "wal"), beside(draft, "shm")):
        left_by_a_kill.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            if path.exists():
                shutil.copymode(path, draft)
            db.backup(copy)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")  # a copy starts in its source's mode, which needs a log
        yield draft
    finally:
        draft.unlink(missing_ok=True)
