"""Which rows of a run were written before a given second, and how to take the later ones out."""

from agents.core.clock import iso
from town.runfile.database import Database

TIMED_TABLES = (
    *("events", "routes", "thing_states", "lines", "memory_records", "ratings", "recalls", "plans"),
    *("commitments", "known_places", "views", "news", "habits", "inputs", "calls"),
    *("transfers", "beliefs", "errands", "thoughts", "dealings", "private_appointments"),
    *("ties", "secrets", "intentions", "decisions", "needs", "moods", "goals", "forgotten"),
    *("sent_events", "state_changes", "choices", "answers", "messages", "engagements"),
)
# Tables whose rows take their time from a row of another: that table, and the column that points to it.
DEPENDENT_TABLES = {"memory_links": ("memory_records", "memory"), "recalled": ("recalls", "recall")}


def story_tables(db: Database) -> list[str]:
    """The file's tables that are only appended to, with no gaps. Calls come in any order, and are not one."""
    return [name for name in _present(db, *TIMED_TABLES, *DEPENDENT_TABLES) if name != "calls"]


def counts_before(db: Database, time: int) -> dict[str, int]:
    """For each table, the last id that was written before the second `time`."""

    def last(table: str, condition: str, value: object) -> int:
        query = f"SELECT coalesce(max(id), 0) FROM {table} WHERE {condition}"
        return int(db.execute(query, (value,)).fetchone()[0])

    # Seeded memories may be dated before the start, but are written at it.
    begun = db.execute("SELECT 1 FROM run WHERE key = 'start' AND value < ?", (iso(time),)).fetchone()
    counts = {t: last(t, "time < ?", iso(time)) if begun else 0 for t in _present(db, *TIMED_TABLES)}
    for table, (parent, column) in DEPENDENT_TABLES.items():
        counts[table] = last(table, f"{column} <= ?", counts[parent])
    return counts


def rewind(db: Database, time: int) -> None:
    """Leaves the story as it was before the second `time`. Later answers are kept for reuse."""
    counts, then = counts_before(db, time), (iso(time),)
    for table in story_tables(db):
        db.execute(f"DELETE FROM {table} WHERE id > ?", (counts[table],))
    db.execute(
        "INSERT OR REPLACE INTO spare_answers "
        "SELECT key, answered_by, reply, tokens_in, tokens_out, note FROM calls WHERE time >= ?",
        then,
    )
    db.execute("DELETE FROM calls WHERE time >= ?", then)
    db.execute("UPDATE calls SET outcome = 'pending' WHERE due >= ?", then)
    if _present(db, "checkpoints"):
        db.execute("DELETE FROM checkpoints WHERE time > ?", then)
    db.execute("REPLACE INTO run VALUES ('clock', ?)", (iso(time - 1),))


def _present(db: Database, *tables: str) -> list[str]:
    """A file of an earlier format may lack some."""
    return [name for name in tables if db.execute("SELECT 1 FROM pragma_table_info(?)", (name,)).fetchone()]
