"""Runs a query on a private copy of the tables that it reads, so that none ever sees the run file itself."""

import sqlite3
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import count
from math import inf

from agents.core.persona import first_name
from agents.core.records import QueryFailed, Rows, Sort
from agents.core.wares import COIN
from town.runfile.file import RunFile
from town.runfile.records.tables import TABLES, Source, Table
from town.scenario.setting import Setting

MOST_ROWS = 200
LONGEST_SQL, LONGEST_VALUE = 5000, 100_000  # bytes
# Work is counted in SQLite's steps, so that a clerk's query ends alike on any machine.
MOST_STEPS, STEPS_A_ROW, STEPS_BETWEEN_LOOKS = 20_000_000, 500, 1000
MOST_SECONDS = 20  # for one whose every step is slow
A_WORD = 4  # letters, from which a word of a place's name may stand for it

_FUNCTIONS = frozenset(
    {"count", "sum", "total", "avg", "min", "max", "abs", "round", "coalesce", "ifnull", "nullif", "iif"}
    | {"like", "glob", "lower", "upper", "length", "substr", "instr", "trim", "group_concat"}
    | {
        "rank",
        "dense_rank",
        "row_number",
        "lag",
        "lead",
        "first_value",
        "last_value",
        "percent_rank",
        "ntile",
    }
)
# These can read the real clock, and so are not for a clerk.
_DATE_FUNCTIONS = frozenset({"date", "time", "datetime", "julianday", "strftime"})


class RunRecords:
    """As of the end of the second `last`. With `public`, only what a clerk may read."""

    def __init__(self, run: RunFile, setting: Setting, last: int, *, public: bool = False) -> None:
        self._source, self.now = Source(run, setting, last), last
        self._tables = {name: each for name, each in TABLES.items() if each.public or not public}
        self._functions = _FUNCTIONS if public else _FUNCTIONS | _DATE_FUNCTIONS
        self._seconds = inf if public else MOST_SECONDS  # a story must not depend on the real clock
        self.tables: Mapping[str, str] = {
            name: f"{name}({', '.join(each.columns)}){f' -- {each.note}' * bool(each.note)}"
            for name, each in self._tables.items()
        }
        with run.undamaged():
            entered = self._source.select(
                "SELECT DISTINCT target FROM inputs WHERE kind = 'enter' AND time <= :last"
            )
            visitors = [str(name) for (name,) in entered]
        self.names: Mapping[str, tuple[Sort, str]] = dict(_names(setting, visitors))

    def query(self, sql: str) -> Rows:
        with closing(sqlite3.connect("", cached_statements=0)) as db:
            for name, table in self._tables.items():
                db.execute(f"CREATE TABLE {name} ({', '.join(f'{c} COLLATE NOCASE' for c in table.columns)})")
            read = set[str]()
            self._guarded(db, f"EXPLAIN {sql}", read, MOST_STEPS)
            db.set_authorizer(None)
            db.set_progress_handler(None, 0)
            # The authoriser is not told of a table whose only column in use is that of a JOIN's USING.
            named = (name for name in self._tables if name in sql.casefold())
            size = sum(self._fill(db, name, self._tables[name]) for name in named)
            return self._guarded(db, sql, read, MOST_STEPS + STEPS_A_ROW * size)

    def _fill(self, db: sqlite3.Connection, name: str, table: Table) -> int:
        insert = f"INSERT INTO {name} VALUES ({', '.join('?' * len(table.columns))})"
        with self._source.run.undamaged():
            return db.executemany(insert, table.filled(self._source)).rowcount

    def _guarded(self, db: sqlite3.Connection, sql: str, read: set[str], steps: int) -> Rows:
        """Adds the tables that it reads to `read`."""
        refusals: list[str] = []

        def authorise(action: int, table: str | None, function: str | None, *_: object) -> int:
            if action == sqlite3.SQLITE_READ and (name := str(table).casefold()) in self._tables:
                read.add(name)
            elif action == sqlite3.SQLITE_FUNCTION and function not in self._functions:
                refusals.append(f"The function {function} may not be used.")
            elif action == sqlite3.SQLITE_READ and str(table).casefold().startswith(("sqlite_", "pragma_")):
                refusals.append(f"There is no such table: {table}.")
            elif action not in (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION):
                refusals.append("The records may only be read, with a SELECT that is not recursive.")
            return sqlite3.SQLITE_DENY if refusals else sqlite3.SQLITE_OK

        taken, deadline = count(0, STEPS_BETWEEN_LOOKS), time.monotonic() + self._seconds
        db.set_authorizer(authorise)
        db.set_progress_handler(
            lambda: next(taken) > steps or time.monotonic() > deadline, STEPS_BETWEEN_LOOKS
        )
        db.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, LONGEST_SQL)
        longest = db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_VALUE)
        try:
            found = db.execute(sql)
            rows = found.fetchmany(MOST_ROWS + 1)
        except (sqlite3.Error, ValueError) as error:
            raise QueryFailed(refusals[0] if refusals else _cause(error)) from None
        finally:
            db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)
        with closing(found):
            columns = tuple(each[0] for each in found.description or ())
        plain = (tuple(each.hex() if isinstance(each, bytes) else each for each in row) for row in rows)
        return Rows(columns, tuple(plain)[:MOST_ROWS], len(rows) > MOST_ROWS, frozenset(read))


def _cause(error: Exception) -> str:
    """SQLite's other messages differ between its versions, and a clerk's prompts must not."""
    if (said := str(error)).startswith(("no such column: ", "no such table: ")):
        return f"There is {said}."
    if said == "interrupted":
        return "It takes too long."
    if isinstance(error, sqlite3.DataError):
        return "It is too long, or makes a value that is."
    return "It is not one valid SELECT."


def _names(setting: Setting, visitors: list[str]) -> Iterator[tuple[str, tuple[Sort, str]]]:
    """Where two share a form, the later has it."""
    for item, plural in setting.economy.wares.plurals.items() if setting.economy else ():
        forms = (item, plural, item.rpartition(" of ")[2]) if item != COIN else ()
        yield from ((form, ("item", item)) for form in forms)
    buildings = setting.atlas.buildings
    short = {
        (f"the {word.casefold()}", name)
        for name, rooms in buildings.items()
        if not setting.access.is_private(rooms[0])
        for word in (*name.split(), rooms[0].name)
        if word[A_WORD - 1 :] or word == name.split()[-1]
    }
    claims = Counter(form for form, _ in short)
    yield from ((form, ("place", name)) for form, name in sorted(short) if claims[form] == 1)
    yield from ((form, ("place", name)) for name in buildings for form in (name, f"the {name}"))
    people = [*dict.fromkeys((*visitors, *setting.cast))]
    firsts = Counter(map(first_name, people))
    yield from ((first_name(name), ("person", name)) for name in people if firsts[first_name(name)] == 1)
    yield from ((name, ("person", name)) for name in people)
