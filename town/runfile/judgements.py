"""One judge's verdicts in a database: a run file, or a study's record of measuring a run."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from agents.core.requests import Inference, Verdict
from town.runfile.database import Database

JUDGEMENTS = (
    "model TEXT, premise TEXT, hypothesis TEXT, entails REAL, contradicts REAL, "
    "PRIMARY KEY (model, premise, hypothesis)"
)


@dataclass(frozen=True)
class VerdictTable:
    db: Database | sqlite3.Connection
    judge: str
    undamaged: Callable[[], AbstractContextManager[None]] = nullcontext  # explains a value that is no number

    def find(self, inferences: Sequence[Inference]) -> dict[Inference, Verdict]:
        query = "SELECT entails, contradicts FROM judgements WHERE (model, premise, hypothesis) = (?, ?, ?)"
        with self.undamaged():
            return {
                inference: Verdict(*map(float, row))
                for inference in inferences
                for row in self.db.execute(query, (self.judge, *inference))
            }

    def add(self, verdicts: Mapping[Inference, Verdict]) -> None:
        rows = [(self.judge, *inference, *verdict) for inference, verdict in verdicts.items()]
        self.db.executemany("INSERT INTO judgements VALUES (?, ?, ?, ?, ?)", rows)
        self.db.commit()
