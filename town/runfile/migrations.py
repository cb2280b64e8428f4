"""Brings a run file up to the present format. `schema.sql` is format 1, and each migration adds to it."""

from dataclasses import dataclass, field

from town.errors import BadInput
from town.runfile.amendments import SENT_EVENTS
from town.runfile.database import Database
from town.runfile.judgements import JUDGEMENTS
from town.runfile.marks import MARKS


@dataclass(frozen=True)
class Migration:
    format: int  # the first that has it
    name: str
    tables: dict[str, str] = field(default_factory=dict)  # that it adds, with their columns
    counts: tuple[tuple[str, str], ...] = ()  # each a table and the column that it gains, which starts at 0
    by_resident: tuple[str, ...] = ()  # tables that it indexes by resident and time
    indexed: tuple[tuple[str, str], ...] = ()  # other tables, each with the columns that it is indexed by


_OF_A_RESIDENT = "id INTEGER PRIMARY KEY, time TEXT, resident TEXT"
MIGRATIONS = (
    Migration(
        2,
        "the judge",
        {
            "judgements": JUDGEMENTS,
            "private_appointments": f"{_OF_A_RESIDENT}, memory INTEGER",
        },
    ),
    Migration(2, "checkpoints", {"checkpoints": "time TEXT PRIMARY KEY, kind TEXT, state BLOB"}),
    Migration(2, "cached tokens", counts=(("calls", "tokens_cached"),)),
    Migration(
        2,
        "minds",
        {
            "ties": f"{_OF_A_RESIDENT}, other TEXT, kind TEXT, closeness REAL, feeling REAL, memory INTEGER",
            "secrets": f"{_OF_A_RESIDENT}, memory INTEGER, fate TEXT, other TEXT",
            "intentions": f"{_OF_A_RESIDENT}, memory INTEGER, standing TEXT, act TEXT, target TEXT",
            "decisions": f"{_OF_A_RESIDENT}, purpose TEXT, subject TEXT, answer INTEGER, reasons TEXT",
        },
        by_resident=("ties", "intentions", "decisions"),
    ),
    Migration(2, "the reader", {"marks": MARKS}),
    Migration(
        2,
        "inner life",
        {
            "needs": f"{_OF_A_RESIDENT}, need TEXT, level REAL, hourly REAL",
            "moods": f"{_OF_A_RESIDENT}, feeling TEXT, strength REAL, half_life INTEGER, memory INTEGER",
            "goals": f"{_OF_A_RESIDENT}, memory INTEGER, text TEXT, standing TEXT, "
            "steps INTEGER, needed INTEGER",
            "forgotten": f"{_OF_A_RESIDENT}, memory INTEGER, summary INTEGER",
        },
        by_resident=("needs", "moods", "goals", "forgotten"),
        indexed=(("forgotten", "memory"),),
    ),
    Migration(
        2,
        "rules and media",
        {
            "sent_events": SENT_EVENTS,
            "state_changes": "id INTEGER PRIMARY KEY, time TEXT, holder TEXT, name TEXT, "
            "number REAL, text TEXT, cause TEXT",
            "choices": f"{_OF_A_RESIDENT}, action TEXT, arguments TEXT, text TEXT, "
            "done INTEGER, hidden INTEGER",
            "answers": f"{_OF_A_RESIDENT}, survey TEXT, item TEXT, question TEXT, answer TEXT, "
            "value INTEGER, knows INTEGER, memories TEXT",
            "messages": f"{_OF_A_RESIDENT}, kind TEXT, addressee TEXT, parent INTEGER, act TEXT, "
            "text TEXT, source INTEGER, plain INTEGER",
            "engagements": f"{_OF_A_RESIDENT}, act TEXT, message INTEGER, author TEXT",
        },
        by_resident=("choices", "messages", "engagements"),
        indexed=(("sent_events", "kind"), ("state_changes", "holder, name")),
    ),
)
FORMAT = MIGRATIONS[-1].format


def format_of(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def columns_of(db: Database, table: str) -> list[str]:
    """As the file has them."""
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?, 'main')", (table,))]


def tables_to_come(db: Database) -> dict[str, str]:
    return {name: columns for step in _to_come(db) for name, columns in step.tables.items()}


def columns_to_come(db: Database, table: str) -> list[str]:
    return [column for name, column in _counts_to_come(db) if name == table]


def migrate(db: Database) -> None:
    """In one transaction, so that a kill leaves the file in the one format or the other."""
    if not _to_come(db):
        return
    for name in (tables := tables_to_come(db)):
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = ? COLLATE NOCASE", (name,)).fetchone():
            raise BadInput(f"This release adds a table '{name}' to the run. Rename your own of that name.")
    db.commit()
    db.execute("BEGIN")
    for name, columns in tables.items():
        db.execute(f"CREATE TABLE {name} ({columns})")
    for name in (name for step in _to_come(db) for name in step.by_resident):
        db.execute(f"CREATE INDEX IF NOT EXISTS {name}_by_resident ON {name} (resident, time)")
    for name, columns in (each for step in _to_come(db) for each in step.indexed):
        db.execute(f"CREATE INDEX IF NOT EXISTS {name}_by_{columns.partition(',')[0]} ON {name} ({columns})")
    for name, column in _counts_to_come(db):
        db.execute(f"ALTER TABLE {name} ADD COLUMN {column} INTEGER DEFAULT 0")
    db.execute(f"PRAGMA user_version = {FORMAT}")
    db.commit()


def read_as_migrated(db: Database) -> None:
    """Gives this connection the tables and columns that the file lacks, and leaves the file as it is."""
    for name, columns in tables_to_come(db).items():
        db.execute(f"CREATE TEMP TABLE {name} ({columns})")
    for name in dict(_counts_to_come(db)):
        shown = [*columns_of(db, name), *(f"0 AS {column}" for column in columns_to_come(db, name))]
        db.execute(f"CREATE TEMP VIEW {name} AS SELECT {', '.join(shown)} FROM main.{name}")


def _to_come(db: Database) -> list[Migration]:
    version = format_of(db)
    return [step for step in MIGRATIONS if step.format > version]


def _counts_to_come(db: Database) -> list[tuple[str, str]]:
    return [each for step in _to_come(db) for each in step.counts]
