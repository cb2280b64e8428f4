"""The one connection that writes a run, which keeps the file itself at most a few seconds behind.

A commit goes to SQLite's write-ahead log, so that it survives a kill and waits for no reader. A save moves
what is in the log into the file. A long read prevents that, and then a fresh copy takes the file's place.
"""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Event, RLock, Thread
from typing import NamedTuple

from town.errors import BadInput
from town.runfile.database import Database, address, beside, successor
from town.runfile.saves import forget_saves, note_save

# Real seconds. With the engine's quarter second between commits, they leave a second of the five to spare.
SAVE_AFTER = 2.0  # from a commit to its save
LONGEST_READ = 1.5  # that a save is put off for
RETRY_EVERY = 0.1
STEP_IN_AFTER = 0.5  # past a save's time, when the engine is taken to be busy elsewhere


REPLACED = "replaced"  # the status of a file whose place a copy has taken

_log = logging.getLogger(__name__)


class _Delay(NamedTuple):
    since: float
    frames: int  # of the log, that were to be saved then


class Writer(Database):
    """Call `commit` now and then, also with nothing to commit. Until `share`, the file is left as it is."""

    def __init__(self, path: Path) -> None:
        super().__init__(address(path, "mode=rw"))
        self._path, self._lock, self._shared = path.resolve(), RLock(), False
        self._due: float | None = None  # of the next save, unless there is nothing to save
        self._delay: _Delay | None = None
        self._replaceable = True
        self._resting, self._kept_open = Event(), ExitStack()

    def share(self) -> None:
        """Lets readers in while this connection writes."""
        if self._shared:
            return
        super().commit()
        self._begin_log()
        forget_saves(self)
        self._shared = True
        self._save()
        Thread(target=self._stand_in, name="saving", daemon=True).start()

    def commit(self) -> None:
        with self._lock:
            wrote = self.connection.in_transaction
            super().commit()
            if self._shared and wrote and self._due is None:
                self._due = time.monotonic() + SAVE_AFTER
            if self._due is not None and time.monotonic() >= self._due:
                self._save()

    def flush(self) -> None:
        """Saves every commit now, and drops what is not committed. On a failure, the log still has it all."""
        with self._lock, suppress(sqlite3.Error):
            self.rollback()
            while self._due is not None:
                self._save()
                if not self._replaceable:
                    return
                if self._delay:
                    time.sleep(RETRY_EVERY)

    def rest(self) -> None:
        """Makes a run at rest one file, and closes it. With a reader connected, an empty log stays."""
        with self._lock, closing(self), self._kept_open, suppress(sqlite3.Error):
            self._resting.set()
            self.flush()
            self.execute("PRAGMA busy_timeout = 0")
            if self._shared and self._due is None:
                forget_saves(self)
                super().commit()
            self.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self.execute("PRAGMA journal_mode = MEMORY")

    def _begin_log(self) -> None:
        while self.execute("PRAGMA journal_mode").fetchone()[0] != "wal":
            self.execute("PRAGMA journal_mode = MEMORY")  # so that a kill leaves no journal file
            try:
                with _waiting_at_most(self, LONGEST_READ):
                    self.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                if not self._replace():
                    raise BadInput(f"A program has {self._path} in use. Close it, and try again.") from None
        self.execute("PRAGMA synchronous = NORMAL")
        self.execute("PRAGMA wal_autocheckpoint = 0")

    def _save(self) -> None:
        if not self._delay:
            note_save(self)
            super().commit()
        self._checkpoint(self)
        if self._delay and self._replaceable and time.monotonic() - self._delay.since >= LONGEST_READ:
            self._replaceable = self._replace()
            if self._replaceable:
                self._due = self._delay = None
                self._begin_log()
            else:
                _log.warning(f"Until a program's long read of {self._path} ends, the file falls behind.")

    def _checkpoint(self, db: Database) -> None:
        """SQLite saves up to the moment that the oldest open read began."""
        with _waiting_at_most(db, 0):
            _, logged, saved = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        now = time.monotonic()
        if 0 <= saved == logged:  # both are -1 while another program is doing the same
            self._due, self._delay, self._replaceable = None, None, True
        elif self._delay and saved >= max(self._delay.frames, 0):
            self._due, self._delay, self._replaceable = self._delay.since + SAVE_AFTER, None, True
        else:
            self._due, self._delay = now + RETRY_EVERY, self._delay or _Delay(now, logged)

    def _stand_in(self) -> None:
        """Saves while the engine is held up in code that does not commit, such as a user's own part."""
        while not self._resting.wait(STEP_IN_AFTER):
            with self._lock, suppress(sqlite3.Error):
                if self._resting.is_set() or self._due is None:
                    continue
                if time.monotonic() > self._due + STEP_IN_AFTER:
                    with closing(Database(address(self._path, "mode=rw"))) as db:
                        self._checkpoint(db)

    def _replace(self) -> bool:
        """Leaves the old file, which no longer has a name, to whoever is reading it."""
        path, live = self._path, self.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
        try:
            with (
                successor(self.connection, path) as draft,
                closing(sqlite3.connect(draft)) as new,
                ExitStack() as bar,
            ):
                new.execute("PRAGMA journal_mode = MEMORY")
                new.execute("BEGIN EXCLUSIVE")  # or someone could open it together with the old log
                if not live:
                    self._bar_new_reads(bar.enter_context(closing(Database(address(path, "mode=rw")))))
                draft.replace(path)
                self._kept_open.push(bar.pop_all())
                for suffix in ("wal", "shm"):
                    beside(path, suffix).unlink(missing_ok=True)
        except (OSError, sqlite3.OperationalError):  # Windows never replaces an open file
            return False
        if live:
            with suppress(sqlite3.Error):
                self.execute("UPDATE run SET value = ? WHERE key = 'status'", (REPLACED,))
                super().commit()
        self.move_to(address(path, "mode=rw"))
        _log.warning(
            f"A program kept a read of {path} open, so the run goes on in a new file of that name. "
            "Other programs must open it again to see what is new."
        )
        return True

    @staticmethod
    def _bar_new_reads(old: Database) -> None:
        """Those of a file at rest would look for a log by its name, and find the new file's.

        A commit that is waiting for a reader lets that one finish, and lets no other begin.
        """
        old.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE")
        old.execute("REPLACE INTO run SELECT * FROM run WHERE key = 'status'")
        with suppress(sqlite3.OperationalError):
            old.commit()


@contextmanager
def _waiting_at_most(db: Database, seconds: float) -> Iterator[None]:
    (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA busy_timeout = {usual}")
