"""What the reader has marked, in a database: a run file, or an evaluation's store."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from pydantic import TypeAdapter

from agents.core.marks import Marked, Passage
from agents.models.judge import READER_NAME
from town.runfile.database import Database

MARKS = "model TEXT, sort TEXT, text TEXT, marks TEXT, PRIMARY KEY (model, sort, text)"
_MARKED = TypeAdapter(Marked)


@dataclass(frozen=True)
class MarkTable:
    db: Database | sqlite3.Connection
    undamaged: Callable[[], AbstractContextManager[None]] = nullcontext

    def find(self, passages: Sequence[Passage]) -> dict[Passage, Marked]:
        query = "SELECT marks FROM marks WHERE (model, sort, text) = (?, ?, ?)"
        with self.undamaged():
            return {
                passage: _MARKED.validate_json(marks)
                for passage in passages
                for (marks,) in self.db.execute(query, (READER_NAME, *passage))
            }

    def add(self, marks: Mapping[Passage, Marked]) -> None:
        rows = [
            (READER_NAME, *passage, _MARKED.dump_json(marked, exclude_defaults=True).decode())
            for passage, marked in marks.items()
        ]
        self.db.executemany("INSERT INTO marks VALUES (?, ?, ?, ?)", rows)
        self.db.commit()
