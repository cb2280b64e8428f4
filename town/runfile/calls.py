"""Model calls in the run file: finds a recorded reply, and writes a new one."""

import json
from contextlib import closing
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from agents.core.clock import from_iso, iso
from agents.core.requests import Request
from agents.models.interface import Reply
from town.errors import Diverged
from town.runfile.file import RunFile
from town.runfile.story import Story, difference

REFEREE = "Referee"  # in place of a resident


@dataclass
class Call:
    id: int
    time: int
    due: int
    resident: str
    purpose: str
    attempt: int
    model: str
    key: str
    request: Request
    reply: Reply | None = None
    outcome: str = "pending"  # as recorded
    fresh: bool = False  # paid for by this process

    def __str__(self) -> str:
        return f"call {self.id} ({self.resident}, {self.purpose})"


class CallLog:
    def __init__(self, run: RunFile) -> None:
        self._run, self._db = run, run.db

    def spent(self) -> tuple[int, int, int]:
        """The calls, tokens in and tokens out that this run has paid for."""
        paid = "SELECT count(*), total(tokens_in), total(tokens_out) FROM calls WHERE NOT reused"
        calls, tokens_in, tokens_out = self._db.execute(paid).fetchone()
        return calls, int(tokens_in), int(tokens_out)

    def spent_by_model(self) -> dict[str, tuple[int, int, int]]:
        rows = self._db.execute(
            "SELECT answered_by, count(*), total(tokens_in), total(tokens_out) FROM calls "
            "WHERE NOT reused GROUP BY answered_by"
        )
        return {str(name): (calls, int(read), int(written)) for name, calls, read, written in rows}

    def asked_between(self, time: int, call: int) -> list[tuple[Any, ...]]:
        """The time, resident, purpose and request, without its seed, of each from `time` up to `call`."""
        query = "SELECT time, resident, purpose, request FROM calls WHERE id < ? ORDER BY id DESC"
        with closing(self._db.execute(query, (call,))) as latest_first, self._run.undamaged():
            rows = takewhile(lambda row: from_iso(row[0]) >= time, latest_first)
            return [(from_iso(t), name, why, json.loads(asked) | {"seed": 0}) for t, name, why, asked in rows]

    def replay(self, call: Call, story: Story) -> bool:
        """Gives `call` its recorded reply, if it has one, after checking that it is the same question."""
        found = self._db.execute(
            "SELECT resident, purpose, time, due, request, key, outcome, reply FROM calls WHERE id = ?",
            (call.id,),
        )
        if (row := found.fetchone()) is None:
            return False
        asked = (
            call.resident,
            call.purpose,
            iso(call.time),
            iso(call.due),
            as_recorded(call.request),
            call.key,
        )
        if row[: len(asked)] != asked:
            story.compare(call.time, str(call), found.description, row, asked)
        call.outcome, call.reply = row[-2], Reply(str(row[-1]), 0, 0)
        return True

    def reuse(self, call: Call) -> bool:
        """Gives `call` the reply that the run this was forked from got to the same question, if any."""
        row = self._db.execute(
            "SELECT reply, tokens_in, tokens_out, note FROM spare_answers WHERE key = ? AND answered_by = ?",
            (call.key, call.model),
        ).fetchone()
        if row:
            self.record(call, Reply(str(row[0]), *row[1:]), call.model, reused=True)
        return row is not None

    def record(self, call: Call, reply: Reply, answered_by: str, *, reused: bool) -> None:
        call.reply, call.fresh = reply, not reused
        asked = (call.id, iso(call.time), iso(call.due), call.resident, call.purpose, call.attempt)
        answered = (
            answered_by,
            call.key,
            as_recorded(call.request),
            reply.text,
            reply.tokens_in,
            reply.tokens_out,
            reply.note,
        )
        row = (*asked, *answered, reused, "pending", reply.tokens_cached)
        self._db.execute(f"INSERT INTO calls VALUES ({', '.join('?' * len(row))})", row)

    def conclude(self, call: Call, outcome: str) -> None:
        self._db.execute("UPDATE calls SET outcome = ? WHERE id = ?", (outcome, call.id))

    def confirm(self, call: Call, outcome: str) -> None:
        if outcome != call.outcome:
            raise difference(call.due, str(call), "outcome", call.outcome, outcome)

    def missing(self, call: Call) -> Diverged:
        return Diverged(call.time, f"{call} is asked, and is not recorded")


def as_recorded(request: Request) -> str:
    return json.dumps(request.plain(), ensure_ascii=False)
