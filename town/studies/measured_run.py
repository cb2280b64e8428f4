"""A finished run as a measure sees it: its file, and its residents to ask.

All that the measuring takes is recorded in a second file: replies, verdicts, new vectors, and the residents'
answers. With that file, it can be done again with no model.
"""

import json
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from agents.core.clock import iso
from agents.core.requests import Request
from agents.models.interface import Model, Reply
from agents.models.judge import Judge
from agents.models.routing import members
from memory.embedder import Vectors
from town.analysis.interviews import Interviews
from town.analysis.run import Run
from town.analysis.tables import Row
from town.analysis.trace import INVENTED, Link, Tracer
from town.inference.asking import Asker, ResidentThought
from town.inference.cache import Cache, Judgements
from town.inference.control import RunControl
from town.inference.embeddings import Embeddings, reader_embeddings
from town.inference.load import NOTHING, Load, TokenCount
from town.inference.options import ModelOptions
from town.inference.spending import BudgetedEmbedder
from town.runfile.calls import as_recorded
from town.runfile.file import RunFile
from town.runfile.judgements import JUDGEMENTS, VerdictTable
from town.runfile.segments import Segment, read_segments
from town.runfile.vectors import STORED_AS
from town.runfile.whole import opened_whole
from town.runs.launcher import Loaded
from town.scenario.questionnaire import Item

BATCH = 48  # calls between saves

# By part of a measure, where "" is its main one. None means that there was nothing to count.
Figures = dict[str, float | None]

_SCHEMA = f"""
CREATE TABLE IF NOT EXISTS calls (
    model TEXT, request TEXT, reply TEXT, tokens_in INTEGER, tokens_out INTEGER, PRIMARY KEY (model, request)
);
CREATE TABLE IF NOT EXISTS embeddings (text TEXT PRIMARY KEY, vector BLOB);
CREATE TABLE IF NOT EXISTS embedding_calls (model TEXT, calls INTEGER, tokens INTEGER);
CREATE TABLE IF NOT EXISTS judgements ({JUDGEMENTS});
CREATE TABLE IF NOT EXISTS answers (answer TEXT);
"""


class MeasuringRecord:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    @classmethod
    @contextmanager
    def open(cls, path: Path, *, write: bool = False) -> Iterator["MeasuringRecord"]:
        """One that is not there reads as empty."""
        with opened_whole(path, write=write) as db:
            db.executescript(_SCHEMA)
            yield cls(db)

    def spent(self, served: Collection[str] = ()) -> Load:
        """`served` are the run's language models that are on servers."""
        asked = "SELECT model, count(*), total(tokens_in), total(tokens_out) FROM calls GROUP BY model"
        embedded = "SELECT model, total(calls), total(tokens) FROM embedding_calls GROUP BY model"
        loads = [
            *(
                Load.of(TokenCount(*map(int, use)), name if name in served else None)
                for name, *use in self.db.execute(asked)
            ),
            *(Load.of_embedder(name, *map(int, use)) for name, *use in self.db.execute(embedded)),
        ]
        return sum(loads, NOTHING)

    def reply(self, model: str, request: Request) -> Reply | None:
        query = "SELECT reply FROM calls WHERE model = ? AND request = ?"
        found = self.db.execute(query, (model, as_recorded(request))).fetchone()
        return Reply(str(found[0]), 0, 0) if found else None

    def add_replies(self, model: str, requests: Sequence[Request], replies: Mapping[int, Reply]) -> None:
        rows = [
            (model, as_recorded(requests[n]), r.text, r.tokens_in, r.tokens_out) for n, r in replies.items()
        ]
        with self.db:
            self.db.executemany("INSERT INTO calls VALUES (?, ?, ?, ?, ?)", rows)

    def count_embedding(self, paid: Load) -> None:
        rows = [(name, use.calls, use.tokens_in) for name, use in paid.embedded.items()]
        with self.db:
            self.db.executemany("INSERT INTO embedding_calls VALUES (?, ?, ?)", rows)

    def find(self, texts: Sequence[str]) -> dict[str, Vectors]:
        """With `add`, the store of the vectors that the run itself lacks."""
        query = "SELECT vector FROM embeddings WHERE text = ?"
        return {t: np.frombuffer(row[0], STORED_AS) for t in texts for row in self.db.execute(query, (t,))}

    def add(self, vectors: Mapping[str, Vectors]) -> None:
        rows = [(text, vector.tobytes()) for text, vector in vectors.items()]
        with self.db:
            self.db.executemany("INSERT INTO embeddings VALUES (?, ?)", rows)

    def answers(self) -> list[Row]:
        return [json.loads(row) for (row,) in self.db.execute("SELECT answer FROM answers ORDER BY rowid")]

    def keep(self, answers: Sequence[Row]) -> None:
        with self.db:
            self.db.execute("DELETE FROM answers")
            self.db.executemany("INSERT INTO answers VALUES (?)", ((json.dumps(each),) for each in answers))


class RecordingAsker(Asker):
    """A server's replies are saved as they arrive. A local model's batch is saved whole or not at all, so
    measuring that was stopped goes on with the same batches.
    """

    def __init__(
        self,
        record: MeasuringRecord,
        model: Model,
        segment: Segment,
        control: RunControl,
        judge: Judge | None,
    ) -> None:
        super().__init__(model, segment, control, judge)
        self.verdicts = Cache(self._judge, VerdictTable(record.db, self.judge.name), BATCH)
        self._names = dict(zip(members(model), (each.name for each in self.routes.specs), strict=False))
        self._record = record

    def _answer(self, model: Model, requests: list[Request]) -> list[Reply]:
        name, record = self._names[model], self._record
        new = [each for each in dict.fromkeys(requests) if not record.reply(name, each)]
        while new:
            batch = new[: BATCH if model.batched else None]
            self._sender.send(model, batch, partial(record.add_replies, name, batch))
            new = new[len(batch) :]
        return [reply for each in requests if (reply := record.reply(name, each))]


class MeasuredRun:
    def __init__(
        self,
        file: RunFile,
        record: MeasuringRecord,
        models: Loaded,
        control: RunControl,
        judge: Judge | None = None,
    ) -> None:
        self.file, self.setting = file, file.setting()
        self.asker = RecordingAsker(record, models[0], read_segments(file)[-1], control, judge)
        embedder = BudgetedEmbedder(models[1], self.asker.budget, record.count_embedding)
        self.vectors = reader_embeddings(file, embedder.embed, record)
        self.answers: list[Row] = []  # all that it has been given

    @cached_property
    def tracer(self) -> Tracer:
        return Tracer(self.file, self.vectors, list(self.setting.atlas.buildings), self.asker.verdicts)

    def reached(self, topic: str, time: int, *, stances: bool = False) -> list[Link]:
        """How it had come to residents by then. Making it up is not knowing it."""
        links, cast = self.tracer.links(topic), set(self.setting.cast)
        links = [link for link in links if link.time <= iso(time) and link.how != INVENTED]
        links = self.tracer.with_stances(topic, links) if stances else links
        return [link for link in links if link.resident in cast]

    def ask(self, time: int, questions: Sequence[tuple[str, Item]]) -> list[Row]:
        """Each comes with whom to ask. A verdict that is added to an answer is kept with it."""
        return self.think(time, lambda interviews: [interviews.put(name, item) for name, item in questions])

    def think(self, time: int, thoughts: Callable[[Interviews], list[ResidentThought[Row]]]) -> list[Row]:
        interviews = Interviews(self.file, self.setting, self.vectors, time, self.asker)
        answers = self.asker.think(thoughts(interviews))
        self.answers += answers
        return answers


class RecordedRun(Run):
    """What a measure's function is given, so that its interviews are recorded like any others."""

    def __init__(self, measured: MeasuredRun) -> None:
        super().__init__(measured.file.path, ModelOptions())
        self._measured = measured

    def interview(self, *asked: Any, **more: Any) -> Row:
        self._measured.answers.append(dict(answer := super().interview(*asked, **more)))
        return answer

    def survey(self, *asked: Any, **more: Any) -> list[Row]:
        self._measured.answers += map(dict, answers := super().survey(*asked, **more))
        return answers

    def close(self) -> None:
        """The models are still needed."""

    @cached_property
    def _asker(self) -> Asker:
        return self._measured.asker

    @cached_property
    def _verdicts(self) -> Judgements:
        return self._measured.asker.verdicts

    def _vectors(self, file: RunFile) -> Embeddings:
        return self._measured.vectors


def share(outcomes: Sequence[object]) -> float | None:
    return sum(map(bool, outcomes)) / len(outcomes) if outcomes else None
