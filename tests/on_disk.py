"""Reads what is in a run's file on disk."""

import sqlite3
from contextlib import closing

from town.runfile.file import RunFile

CALLS = "SELECT id, request, reply FROM calls"


def alone(path, query):
    """From the file without its log. A save may be under way."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        try:
            return db.execute(query).fetchall()
        except sqlite3.DatabaseError:
            return []


def read(path, query):
    with RunFile.open(path) as run:
        return run.db.execute(query).fetchall()
