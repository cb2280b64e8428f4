"""Tells whether a database is whole, and mends a copy of a run that was taken while the run was being saved.

Such a copy has pages of different ages. Rows are appended, so all but the latest can still be read.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from agents.core.clock import from_iso
from town.runfile.database import Database
from town.runfile.moments import counts_before, rewind, story_tables
from town.runfile.saves import Save, forget_saves, read_saves


def is_sound(db: Database) -> bool:
    try:
        return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError:
        return False


def is_whole(db: Database) -> bool:
    """Pages of different ages may make a sound database, so a live run's rows are counted too."""
    try:
        if not is_sound(db):
            return False
        if not (saves := read_saves(db)):
            return True
        (clock,) = db.execute("SELECT value FROM run WHERE key = 'clock'").fetchone()
        counts = counts_before(db, from_iso(clock) + 1)
        return saves[0].is_held_by(db) and not any(
            db.execute(f"SELECT 1 FROM {table} WHERE id > ?", (counts[table],)).fetchone()
            for table in story_tables(db)
        )
    except (sqlite3.DatabaseError, ValueError, TypeError):
        return False


def mend(torn: Database, saves: list[Save], db: Database) -> bool:
    """Fills the empty `db` with the run as of the first of `saves` that `torn` has all of, if any."""
    try:
        for pragma in ("application_id", "user_version"):
            db.execute(f"PRAGMA {pragma} = {torn.execute(f'PRAGMA {pragma}').fetchone()[0]}")
        made = "SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
        definitions = torn.execute(made).fetchall()
        for kind, name, sql in definitions:
            if kind == "table":
                db.execute(sql)
                _copy_rows(torn, db, name)
        for sql in (sql for kind, _, sql in definitions if kind in ("index", "view")):
            db.execute(sql)
        if not (save := next((each for each in saves if each.is_held_by(db)), None)):
            return False
        rewind(db, save.clock + 1)
        forget_saves(db)
        db.commit()
    except sqlite3.DatabaseError:
        return False
    return True


def _copy_rows(torn: Database, db: Database, name: str) -> None:
    table = '"{}"'.format(name.replace('"', '""'))
    marks = ", ".join("?" for _ in db.execute("SELECT 1 FROM pragma_table_info(?)", (name,)))
    db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", _readable_rows(torn, table))


def _readable_rows(torn: Database, table: str) -> Iterator[Any]:
    query, read = f"SELECT * FROM {table} NOT INDEXED", 0
    try:
        for row in torn.execute(query):
            read += 1
            yield row
    except sqlite3.DatabaseError:
        with suppress(sqlite3.DatabaseError):  # Python reads one row ahead, and drops it on a failure
            yield from torn.execute(f"{query} LIMIT 1 OFFSET {read}")
