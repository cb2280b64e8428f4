"""Brings a run file up to the present format. `schema.sql` is format 1, and each migration adds to it."""

from dataclasses import dataclass

from town.errors import BadInput
from town.runfile.database import Database
from town.runfile.judgements import JUDGEMENTS


@dataclass(frozen=True)
class Migration:
    format: int  # the first that has it
    name: str
    tables: dict[str, str]  # that it adds, with their columns


MIGRATIONS = (
    Migration(
        2,
        "the judge",
        {
            "judgements": JUDGEMENTS,
            "private_appointments": "id INTEGER PRIMARY KEY, time TEXT, resident TEXT, memory INTEGER",
        },
    ),
    Migration(2, "checkpoints", {"checkpoints": "time TEXT PRIMARY KEY, kind TEXT, state BLOB"}),
)
FORMAT = MIGRATIONS[-1].format


def format_of(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables_to_come(db: Database) -> dict[str, str]:
    later = [step for step in MIGRATIONS if step.format > format_of(db)]
    return {name: columns for step in later for name, columns in step.tables.items()}


def migrate(db: Database) -> None:
    """In one transaction, so that a kill leaves the file in the one format or the other."""
    if not (tables := tables_to_come(db)):
        return
    for name in tables:
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = ? COLLATE NOCASE", (name,)).fetchone():
            raise BadInput(f"This release adds a table '{name}' to the run. Rename your own of that name.")
    db.commit()
    db.execute("BEGIN")
    for name, columns in tables.items():
        db.execute(f"CREATE TABLE {name} ({columns})")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    db.commit()


def read_as_migrated(db: Database) -> None:
    """Gives this connection the tables that the file lacks, empty, and leaves the file as it is."""
    for name, columns in tables_to_come(db).items():
        db.execute(f"CREATE TEMP TABLE {name} ({columns})")
