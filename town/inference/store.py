"""What an evaluation or a training keeps in its folder: every answer, what is finished, and the budget."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Generic, Self, TypeVar

import numpy as np
from pydantic import TypeAdapter

from agents.core.requests import Request
from agents.models.interface import Reply
from memory.embedder import Vectors
from town.errors import BadInput
from town.inference.budget import Budget
from town.inference.limits import Limits, Served
from town.inference.load import NOTHING, Load
from town.inference.options import ModelOptions
from town.runfile.file import locked
from town.runfile.judgements import JUDGEMENTS, VerdictTable
from town.runfile.marks import MARKS, MarkTable
from town.runfile.segments import Segment
from town.runfile.vectors import STORED_AS

K = TypeVar("K")
V = TypeVar("V")

Texts = tuple[str, ...]  # that are embedded together

NAME = "answers.db"
_TABLES = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, answer BLOB);
CREATE TABLE IF NOT EXISTS judgements ({JUDGEMENTS});
CREATE TABLE IF NOT EXISTS marks ({MARKS});
CREATE TABLE IF NOT EXISTS finished (run TEXT PRIMARY KEY, key TEXT);
CREATE TABLE IF NOT EXISTS budgets (models TEXT PRIMARY KEY, budget TEXT);
"""
_BUDGET = TypeAdapter(tuple[Limits, Load])


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Answers(Generic[K, V]):
    """One model's. A question is kept only as its digest."""

    db: sqlite3.Connection
    key: Callable[[K], str]
    encode: Callable[[V], bytes]
    decode: Callable[[K, bytes], V]

    def find(self, questions: Sequence[K]) -> dict[K, V]:
        return {
            each: self.decode(each, answer)
            for each in questions
            for (answer,) in self.db.execute("SELECT answer FROM answers WHERE key = ?", (self.key(each),))
        }

    def add(self, answers: Mapping[K, V]) -> None:
        rows = [(self.key(question), self.encode(answer)) for question, answer in answers.items()]
        self.db.executemany("REPLACE INTO answers VALUES (?, ?)", rows)
        self.db.commit()


class Store:
    """Use it on one thread at a time."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    @classmethod
    @contextmanager
    def open(cls, folder: Path) -> Iterator[Self]:
        path, busy = folder / NAME, f"Another command is using {folder}. Stop it, or give another --out."
        with locked(folder / f"{NAME}-lock", busy, f"Cannot write in {folder}"):
            try:
                (db := sqlite3.connect(path, check_same_thread=False)).executescript(_TABLES)
            except sqlite3.Error as error:
                raise BadInput(f"{path} cannot be used: {error}. Give another --out.") from None
            with closing(db):
                yield cls(db)

    def answers(
        self, key: Callable[[K], str], encode: Callable[[V], bytes], decode: Callable[[K, bytes], V]
    ) -> Answers[K, V]:
        return Answers(self._db, key, encode, decode)

    def replies(self, model: str, segment: Segment, *variant: str) -> Answers[Request, Reply]:
        """`variant` is whatever else decides them."""
        setup = model, model in segment.served_models, (*segment.manner, *variant)
        return self.answers(
            lambda request: digest(setup, request.plain()),
            lambda reply: json.dumps(astuple(reply)).encode(),
            lambda _, stored: Reply(*json.loads(stored)),
        )

    def vectors(self, embedder: str, served: bool) -> Answers[Texts, Vectors]:
        """By whole batches, since a vector's last digits depend on the texts beside it."""
        return self.answers(
            lambda texts: digest(embedder, served, texts),
            lambda vectors: vectors.astype(STORED_AS).tobytes(),
            lambda texts, stored: np.frombuffer(stored, STORED_AS).reshape(len(texts), -1),
        )

    def verdicts(self, judge: str) -> VerdictTable:
        return VerdictTable(self._db, judge)

    def marks(self) -> MarkTable:
        return MarkTable(self._db)

    def finished(self) -> dict[str, str]:
        """By each finished run's place in the folder, the digest of all that it was played with."""
        return dict(self._db.execute("SELECT run, key FROM finished"))

    def finish(self, run: str, key: str) -> None:
        self._db.execute("REPLACE INTO finished VALUES (?, ?)", (run, key))
        self._db.commit()

    def forget(self, runs: Sequence[str]) -> None:
        self._db.executemany("DELETE FROM finished WHERE run = ?", [(each,) for each in runs])
        self._db.commit()

    def budget(
        self,
        options: ModelOptions,
        segment: Segment,
        embedder: tuple[str, bool],
        tell: Callable[[str], object],
    ) -> Budget:
        """It goes on from all that has been spent on these models, within the limits that were last given."""
        served, (recorded, spent) = Served.of(segment, embedder), self._account(segment)
        limits = options.over(recorded, served.main, served.main).limits()
        budget: Budget = Budget(
            limits.caps(served), spent, lambda _: self._note(segment, limits, budget.spent)
        )
        self._note(segment, limits, spent)
        if notice := limits.notice(options.limits()):
            tell(notice)
        return budget

    def _account(self, segment: Segment) -> tuple[Limits, Load]:
        """Models that are new here begin with the caps that were last in force, and with no prices."""
        rows = self._db.execute("SELECT models, budget FROM budgets ORDER BY rowid")
        accounts = {models: _BUDGET.validate_json(budget) for models, budget in rows}
        last, _ = next(reversed(accounts.values()), (Limits(), NOTHING))
        caps = Limits(last.max_calls, last.max_tokens, last.max_cost)
        return accounts.get(digest(segment.models), (caps, NOTHING))

    def _note(self, segment: Segment, limits: Limits, spent: Load) -> None:
        row = digest(segment.models), _BUDGET.dump_json((limits, spent))
        self._db.execute("REPLACE INTO budgets VALUES (?, ?)", row)
        self._db.commit()
