"""Opens run files, refuses what is not one, and reads what describes a run as a whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout
from pydantic import ConfigDict, TypeAdapter

from agents.clock import from_iso, stamp
from town.errors import BadInput
from town.parts import ROLES, Kit, Objects
from town.runfile.inbox import Inbox
from town.scenario.references import resolve
from town.scenario.schema import Scenario
from town.scenario.setting import Setting
from town.world.art import Art
from town.world.atlas import Atlas

APPLICATION_ID = 0x546F776E  # "Town"
FORMAT = 1
PROBE_PATIENCE = 0.3  # real seconds that a writer waits for the lock, which a viewer may be probing
PAGE_CACHE = 64_000  # kilobytes at most. Each resident has a page of their own in use in several indexes.
SCHEMA = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")

MAP = TypeAdapter(tuple[Atlas, Art], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))


class RunFile:
    def __init__(self, path: Path, db: sqlite3.Connection) -> None:
        self.path, self.db = path, db

    @classmethod
    @contextmanager
    def open(cls, path: Path, *, write: bool = False) -> Iterator[Self]:
        """There may be any number of readers, and one writer."""
        if not path.is_file():
            raise BadInput(f"There is no run file at {path}.")
        with ExitStack() as held:
            if write:
                held.enter_context(sole_writer(path))
            try:
                uri = f"{path.resolve().as_uri()}?mode={'rw' if write else 'ro'}"
                db = held.enter_context(closing(sqlite3.connect(uri, uri=True, check_same_thread=False)))
                run = cls(path, db)
                run._check_format()
                if write:
                    run._check_pages()
            except sqlite3.Error as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                    raise BadInput(f"{path} is not a run file.") from None
                if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT:
                    raise BadInput(f"{path} is damaged: {error}. Restore it from a copy.") from None
                raise BadInput(f"{path} cannot be opened: {error}.") from None
            if write:
                held.callback(run._rest)
            yield run

    @contextmanager
    def snapshot(self) -> Iterator["RunFile"]:
        """A private copy as of now, in a temporary file. Nothing done to it reaches the run."""
        with closing(sqlite3.connect("")) as db:
            self._check_pages()
            self.db.backup(db)
            yield RunFile(self.path, db)

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """Around several reads that must all see the same moment of a live run."""
        self.db.execute("SAVEPOINT reading")
        try:
            yield
        finally:
            self.db.execute("RELEASE reading")

    def share(self) -> None:
        """Lets readers in while this connection writes."""
        self.db.commit()
        self.db.execute("PRAGMA journal_mode = WAL")
        self.db.execute("PRAGMA synchronous = NORMAL")
        self.db.execute(f"PRAGMA cache_size = -{PAGE_CACHE}")

    def note(self, **values: object) -> None:
        self.db.executemany("INSERT OR REPLACE INTO run VALUES (?, ?)", values.items())

    def value(self, key: str) -> Any:
        with self.undamaged():
            return self.db.execute("SELECT value FROM run WHERE key = ?", (key,)).fetchone()[0]

    def time(self, key: str) -> int:
        """`start`, `until`, or `clock`: the last second whose story is wholly written."""
        with self.undamaged():
            return from_iso(self.value(key))

    def end(self) -> int:
        """The latest moment of the story, which is the start until a second has been written."""
        return max(self.time("start"), self.time("clock"))

    def extent(self) -> str:
        return f"this run goes from {stamp(self.time('start'))} to {stamp(self.end())}."

    def setting(self) -> Setting:
        with self.undamaged():
            parts = dict(self.db.execute("SELECT part, content FROM setting"))
            scenario, (atlas, art) = (
                Scenario.model_validate_json(parts["scenario"]),
                MAP.validate_json(parts["map"]),
            )
            if resolve(scenario, atlas):
                raise ValueError
            return Setting(scenario, atlas, art, parts["source"])

    def kit(self, objects: Objects, *only: str) -> Kit:
        """The parts that the run was made with, or `only` one resident's in one role."""
        recorded = self.db.execute("SELECT resident, role, name, origin FROM parts")
        rows = [(str(a), str(b), str(c), str(d)) for a, b, c, d in recorded if only in ((), (a, b))]
        if any(role not in ROLES for _, role, *_ in rows):
            raise self.damage("it names a part that minds do not have")
        return Kit(
            rows, {a: {b: objects[a][b]} for a, b, *_ in rows if b in objects.get(a, {})} if only else objects
        )

    @contextmanager
    def undamaged(self) -> Iterator[None]:
        """Around code that reads the file's values, which SQLite does not hold to any type."""
        try:
            yield
        except (ValueError, TypeError, LookupError, ArithmeticError):
            raise self.damage("some of its values cannot be read") from None

    def damage(self, cause: str) -> BadInput:
        return BadInput(f"{self.path} is damaged: {cause}. Restore it from a copy.")

    def _check_format(self) -> None:
        if self.db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise BadInput(f"{self.path} is not a run file.")
        if (version := self.db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise BadInput(
                f"{self.path} has format {version}, from a newer release, and this one reads {FORMAT}. "
                "Upgrade generative-town."
            )
        # An analyst's own tables, views and indexes do no harm. A trigger would rewrite the story.
        for name, columns in _expected_columns().items():
            if _columns(self.db, name) != columns:
                raise self.damage(f"its table '{name}' is missing or altered")
        if self.db.execute("SELECT 1 FROM sqlite_master WHERE type = 'trigger'").fetchone():
            raise self.damage("it holds a trigger")

    def _check_pages(self) -> None:
        if self.db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise self.damage("SQLite finds faults in it")

    def _rest(self) -> None:
        """Folds the write-ahead log back in, so that a run at rest is one file. A reader may prevent it."""
        with suppress(sqlite3.Error):
            self.db.rollback()
            self.db.execute("PRAGMA busy_timeout = 0")
            self.db.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """The operating system holds the lock, so it ends with its process, however that ends."""
    lock = FileLock(f"{path.resolve()}-lock", thread_local=False)
    try:
        lock.acquire(PROBE_PATIENCE)
    except Timeout:
        raise BadInput(f"Another process is writing {path}. Stop it first, or use 'town watch'.") from None
    except OSError as error:
        raise BadInput(f"Cannot write beside {path}: {error.strerror}.") from None
    try:
        Inbox(path).clear()  # what was sent to an earlier writer was meant for another moment
        yield
    finally:
        Inbox(path).clear()
        lock.release()


def has_writer(path: Path) -> bool:
    """A killed run still says that it is running, and only the lock knows better."""
    lock = Path(f"{path.resolve()}-lock")
    try:
        with FileLock(lock, blocking=False) if lock.exists() else nullcontext():
            return False
    except Timeout:
        return True
    except OSError:
        return False


@cache
def _expected_columns() -> dict[str, list[str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(SCHEMA)
        names = db.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')").fetchall()
        return {name: _columns(db, name) for (name,) in names}


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
