"""The judge's verdicts in a database: a run file, or a study's record of measuring a run."""

import sqlite3
from collections.abc import Mapping

from agents.core.requests import Inference, Verdict
from town.runfile.database import Database

JUDGEMENTS = "model TEXT, premise TEXT, hypothesis TEXT, entails REAL, contradicts REAL"


def read_judgements(db: Database | sqlite3.Connection, judge: str) -> dict[Inference, Verdict]:
    rows = db.execute(
        "SELECT premise, hypothesis, entails, contradicts FROM judgements WHERE model = ?", (judge,)
    )
    return {Inference(*row[:2]): Verdict(float(row[2]), float(row[3])) for row in rows}


def add_judgements(
    db: Database | sqlite3.Connection, judge: str, verdicts: Mapping[Inference, Verdict]
) -> None:
    rows = [(judge, *inference, *verdict) for inference, verdict in verdicts.items()]
    db.executemany("INSERT INTO judgements VALUES (?, ?, ?, ?, ?)", rows)
    db.commit()
