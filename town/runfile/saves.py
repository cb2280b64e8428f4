"""What a live run held at its recent saves, by which a copy of it is known to be whole.

The list is one value of the table `run`, so a copy gets it in one piece, and before the pages that it counts.
"""

import sqlite3
from contextlib import suppress
from typing import NamedTuple

from pydantic import TypeAdapter

from agents.core.clock import from_iso, iso
from town.runfile.database import Database
from town.runfile.moments import counts_before, story_tables

RECENT_CALLS = 5_000  # that are counted. Earlier ones lie on pages that are no longer written to.


class Save(NamedTuple):
    number: int
    clock: int
    rows: int  # of the story
    vectors: int
    last_call: int
    calls: int  # of the recent ones up to `last_call`, those that had fallen due

    def is_held_by(self, db: Database) -> bool:
        counts = counts_before(db, self.clock + 1)
        rows = sum(_count(db, table, counts[table]) for table in story_tables(db))
        found = rows, _count(db, "embeddings", self.vectors), _calls(db, self.last_call, self.clock)
        return found == (self.rows, self.vectors, self.calls)


_SAVES = TypeAdapter(list[Save])


def read_saves(db: Database) -> list[Save]:
    """The latest first. A run at rest has none, and nor has any other file."""
    with suppress(sqlite3.DatabaseError, ValueError):
        for (text,) in db.execute("SELECT value FROM run NOT INDEXED WHERE key = 'saves' LIMIT 1"):
            return _SAVES.validate_json(text)
    return []


def note_save(db: Database) -> None:
    earlier = read_saves(db)
    number = earlier[0].number + 1 if earlier else 0
    clock = from_iso(db.execute("SELECT value FROM run WHERE key = 'clock'").fetchone()[0])
    rows, last_call = sum(_last(db, table) for table in story_tables(db)), _last(db, "calls")
    save = Save(number, clock, rows, _last(db, "embeddings"), last_call, _calls(db, last_call, clock))
    # The first is kept, and the others thin out with age: each lasts 3 times its largest power-of-two factor.
    kept = [old for old in earlier if not old.number or number - old.number < 3 * (old.number & -old.number)]
    db.execute("REPLACE INTO run VALUES ('saves', ?)", (_SAVES.dump_json([save, *kept]).decode(),))


def forget_saves(db: Database) -> None:
    db.execute("DELETE FROM run WHERE key = 'saves'")


def _last(db: Database, table: str) -> int:
    return int(db.execute(f"SELECT coalesce(max(rowid), 0) FROM {table}").fetchone()[0])


def _count(db: Database, table: str, last: int) -> int:
    return int(db.execute(f"SELECT count(*) FROM {table} WHERE rowid <= ?", (last,)).fetchone()[0])


def _calls(db: Database, last: int, clock: int) -> int:
    query = "SELECT count(*) FROM calls WHERE id BETWEEN ? AND ? AND due <= ? AND outcome != 'pending'"
    return int(db.execute(query, (last - RECENT_CALLS, last, iso(clock))).fetchone()[0])
