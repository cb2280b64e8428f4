"""A small database that is worked on in memory, and whose file is replaced whole at each commit.

It has no side files, so a copy or a kill at any moment gives a whole file, and no reader is ever in the way.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from types import TracebackType
from typing import Literal

from town.runfile.database import Database, successor
from town.runfile.recovery import connect_reader, examine, repair


@contextmanager
def opened_whole(path: Path, *, write: bool) -> Iterator[sqlite3.Connection]:
    """A file that is not there reads as empty. Without `write`, no change reaches the file."""
    with closing(_Saved(path) if write else sqlite3.connect(":memory:")) as db:
        if path.exists():
            with closing(Database()) as source:
                connect_reader(source, path, examine(path))
                source.connection.backup(db)
            if write:
                repair(path)
        yield db


class _Saved(sqlite3.Connection):
    def __init__(self, path: Path) -> None:
        super().__init__(":memory:")
        self._path = path

    def commit(self) -> None:
        if not self.in_transaction:
            return
        super().commit()
        try:
            with successor(self, self._path) as draft:
                draft.replace(self._path.resolve())
        except PermissionError:  # Windows never replaces an open file
            with closing(sqlite3.connect(self._path)) as file:
                self.backup(file)

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None, /
    ) -> Literal[False]:
        if kind is None:
            self.commit()
        return super().__exit__(kind, error, trace)
