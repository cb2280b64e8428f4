"""Opens run files, refuses what is not one, and reads what describes a run as a whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from functools import cache
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout
from pydantic import ConfigDict, TypeAdapter

from agents.core.clock import from_iso, stamp
from town.errors import BadInput
from town.runfile.amendments import amendments
from town.runfile.database import Database, beside
from town.runfile.inbox import Inbox
from town.runfile.migrations import (
    FORMAT,
    columns_of,
    columns_to_come,
    format_of,
    migrate,
    read_as_migrated,
    tables_to_come,
)
from town.runfile.recovery import FileCondition, connect_reader, examine, repair
from town.runfile.writer import REPLACED, Writer
from town.scenario.document import is_file
from town.scenario.functions import ROLE as RULE
from town.scenario.plugins import ROLES, Objects, Plugins
from town.scenario.references import resolve
from town.scenario.schema import Scenario
from town.scenario.setting import Setting
from town.world.art import Art
from town.world.atlas import Atlas

APPLICATION_ID = 0x546F776E  # "Town"
PROBE_PATIENCE = 0.3  # real seconds that a writer waits for the lock, which a viewer may be probing
SCHEMA = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
# The errors of damaged values that have no code of their own, by how they begin
UNREADABLE = {
    "Could not decode": "a text in it is not UTF-8",
    "integer overflow": "a count in it is too large",
}

MAP = TypeAdapter(tuple[Atlas, Art], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))


class RunFile:
    def __init__(self, path: Path, db: Database) -> None:
        self.path, self.db = path, db
        self._source: int | None = None  # for a reader, the number of the file that it opened
        self._private = False  # whether it reads a copy of that file

    @classmethod
    @contextmanager
    def open(cls, path: Path, *, write: bool = False) -> Iterator[Self]:
        """There may be any number of readers, and one writer."""
        if not is_file(path):
            raise BadInput(f"There is no run file at {path}.")
        with _naming_damage(path), ExitStack() as held:
            try:
                if write:
                    if not _examine(path).ordinary:
                        with cls.open(path) as found:  # so that a file that is refused is left as it is
                            found._check_pages()
                    held.enter_context(sole_writer(path))
                    repair(path)
                    run = cls(path, writer := held.enter_context(closing(Writer(path))))
                    run._check_format()
                    run._check_pages()
                    held.callback(writer.rest)
                else:
                    run = cls(path, held.enter_context(closing(Database())))
                    run._connect_reader()
            except OSError as error:
                raise BadInput(f"{path} cannot be opened: {error.strerror or error}.") from None
            except UnicodeDecodeError:  # SQLite's message quotes the part of the schema that it cannot read
                raise _damaged(path, "its list of tables cannot be read") from None
            except sqlite3.Error as error:
                if _damage_in(error):
                    raise
                if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
                    raise BadInput(f"{path} is not a run file.") from None
                raise BadInput(f"{path} cannot be opened: {error}.") from None
            yield run

    @contextmanager
    def snapshot(self) -> Iterator["RunFile"]:
        """A private copy as of now, in a temporary file. Nothing done to it reaches the run."""
        with closing(Database()) as db:
            self.db.backup(db)
            (copy := RunFile(self.path, db))._check_pages()
            read_as_migrated(db)
            yield copy

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """Around several reads that must all see the same moment of a live run."""
        self.follow()
        self.db.execute("SAVEPOINT reading")
        try:
            yield
        finally:
            self.db.execute("RELEASE reading")

    @contextmanager
    def held_long(self) -> Iterator["RunFile"]:
        """Like `held_still`, for slow work. A live run is copied, since a long read puts off its saves."""
        with ExitStack() as held:
            file = held.enter_context(self.snapshot()) if has_writer(self.path) else self
            held.enter_context(file.held_still())
            yield file

    def follow(self) -> bool:
        """For a reader that stays: opens the run again if it now goes on in another file, and says so."""
        if self._source is None or self.db.connection.in_transaction:
            return False
        try:
            moved = self._private or self.path.stat().st_ino != self._source
        except OSError:
            return False
        if going_on := moved and (has_writer(self.path) or self.value("status") == REPLACED):
            self._connect_reader()
        return going_on

    def share(self) -> None:
        """Call it before the first write. It lets readers in, and keeps the file up to date."""
        if isinstance(self.db, Writer):
            self.db.share()

    def upgrade(self) -> None:
        """Call it before the story goes on. Until then a file keeps its format."""
        self.share()
        migrate(self.db)

    def flush(self) -> None:
        """Brings the file itself up to the last commit."""
        if isinstance(self.db, Writer):
            self.db.flush()

    def note(self, **values: object) -> None:
        self.share()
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

    def setting(self, before: int | None = None) -> Setting:
        """With the changes of life that programs and rules have made, in all the run or `before` a second."""
        with self.undamaged():
            parts = dict(self.db.execute("SELECT part, content FROM setting"))
            first = Setting(
                Scenario.model_validate_json(parts["scenario"]),
                *MAP.validate_json(parts["map"]),
                parts["source"],
            )
            whole = first.amended(*amendments(self.db, None))
            if resolve(whole.scenario, whole.atlas, amended=whole is not first):
                raise ValueError
            return whole if before is None else first.amended(*amendments(self.db, before))

    def plugins(self, objects: Objects, *only: str) -> Plugins:
        """The parts that the run was made with, or `only` one resident's in one role."""
        recorded = self.db.execute("SELECT resident, role, name, origin FROM parts")
        rows = [(str(a), str(b), str(c), str(d)) for a, b, c, d in recorded if only in ((), (a, b))]
        if any(role not in (*ROLES, RULE) for _, role, *_ in rows):
            raise self.damage("it names a part that minds do not have")
        return Plugins(
            rows, {a: {b: objects[a][b]} for a, b, *_ in rows if b in objects.get(a, {})} if only else objects
        )

    @contextmanager
    def undamaged(self) -> Iterator[None]:
        """Around code that reads the file's values, which SQLite does not hold to any type."""
        try:
            yield
        except (ValueError, TypeError, AttributeError, LookupError, ArithmeticError, RecursionError):
            raise self.damage("some of its values cannot be read") from None

    def damage(self, cause: str) -> BadInput:
        return _damaged(self.path, cause)

    def _connect_reader(self) -> None:
        condition = _examine(self.path)
        self._source, self._private = self.path.stat().st_ino, not condition.ordinary
        connect_reader(self.db, self.path, condition)
        self._check_format()
        read_as_migrated(self.db)

    def _check_format(self) -> None:
        if self.db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise BadInput(f"{self.path} is not a run file.")
        if (version := format_of(self.db)) > FORMAT:
            raise BadInput(
                f"{self.path} has format {version}, from a newer release, and this one reads {FORMAT}. "
                "Upgrade generative-town."
            )
        # An analyst's own tables, views and indexes do no harm. A trigger would rewrite the story.
        to_come = tables_to_come(self.db)
        views = _views(self.db)
        for name, (columns, view) in _expected_tables().items():
            if name not in to_come and (
                views.get(name) != view  # a view of a stranger's may never end
                or columns_of(self.db, name) + columns_to_come(self.db, name) != columns
            ):
                raise self.damage(f"its table '{name}' is missing or altered")
        if self.db.execute("SELECT 1 FROM sqlite_master WHERE type = 'trigger'").fetchone():
            raise self.damage("it holds a trigger")

    def _check_pages(self) -> None:
        if self.db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise self.damage("SQLite finds faults in it")


@contextmanager
def locked(lock: Path, busy: str, unwritable: str, patience: float = 0) -> Iterator[None]:
    """The operating system holds the lock, so it ends with its process, however that ends.

    `busy` is the refusal if another process has it, and `unwritable` begins the one if it cannot be made.
    """
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(lock, thread_local=False).acquire(patience)
    except Timeout:
        raise BadInput(busy) from None
    except OSError as error:
        raise BadInput(f"{unwritable}: {error.strerror}.") from None
    with held:
        yield


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    busy = f"Another process is writing {path}. Stop it first, or use 'town watch'."
    with locked(beside(path, "lock"), busy, f"Cannot write beside {path}", PROBE_PATIENCE):
        try:
            Inbox(path).clear()  # what was sent to an earlier writer was meant for another moment
            yield
        finally:
            Inbox(path).clear()


def has_writer(path: Path) -> bool:
    """A killed run still says that it is running, and only the lock knows better."""
    lock = beside(path, "lock")
    try:
        with FileLock(lock, blocking=False) if lock.exists() else nullcontext():
            return False
    except Timeout:
        return True
    except OSError:
        return False


def _damaged(path: Path, cause: str) -> BadInput:
    return BadInput(f"{path} is damaged: {cause}. Restore it from a copy.")


def _damage_in(error: sqlite3.Error) -> str | None:
    """What it says is wrong with the file's contents. A full disk or a lock is no damage."""
    if isinstance(error.__cause__, sqlite3.Error):  # SimPy raises a copy, which has no code
        return _damage_in(error.__cause__)
    if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:  # the low byte is the kind
        return str(error)
    return next((cause for words, cause in UNREADABLE.items() if str(error).startswith(words)), None)


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    """Pages are read as they are needed, so any query may be the first to meet a damaged one."""
    try:
        yield
    except sqlite3.Error as error:
        if cause := _damage_in(error):
            raise _damaged(path, cause) from None
        raise


def _examine(path: Path) -> FileCondition:
    """A writer has put the file in order, also one that began while the file was being examined."""
    if has_writer(path):
        return FileCondition()
    condition = examine(path)
    return condition if condition.ordinary or not has_writer(path) else FileCondition()


def _views(db: Database) -> dict[str, list[str]]:
    """The words of each view's definition."""
    found = db.execute("SELECT lower(name), sql FROM sqlite_master WHERE type = 'view' COLLATE NOCASE")
    return {name: sql.split() for name, sql in found}


@cache
def _expected_tables() -> dict[str, tuple[list[str], list[str] | None]]:
    """The columns of each, and its definition if it is a view."""
    with closing(Database(":memory:")) as db:
        db.executescript(SCHEMA)
        migrate(db)
        names = db.execute("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')").fetchall()
        views = _views(db)
        return {name: (columns_of(db, name), views.get(name)) for (name,) in names}
