"""Gets each question its reply by its due time, from the record or from the model, and records it."""

import hashlib
import json
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import asdict, dataclass, replace
from threading import Event

from agents.clock import iso
from agents.models.interface import Model, Reply, Request
from town.engine.budget import Budget, Caps
from town.errors import Stopped
from town.runfile.file import RunFile
from town.runfile.story import Story

HEARTBEAT = 0.2  # real seconds between looks at the stop signal while waiting for a model


@dataclass
class Call:
    id: int
    time: int
    due: int
    resident: str
    purpose: str
    attempt: int
    key: str
    request: Request
    reply: str | None = None
    fresh: bool = False  # answered in this sitting


class Desk:
    """A server is sent each call as it is asked. A local model is sent everything that is pending when the
    clock reaches a call with no reply. Recorded calls count as pending too, so that a resumed run's batches
    are those of an unbroken one.
    """

    def __init__(
        self, run: RunFile, story: Story, model: Model, seed: int, concurrency: int, caps: Caps, stop: Event
    ) -> None:
        self._db, self._story, self._model, self._seed, self._stop = run.db, story, model, seed, stop
        spent = self._db.execute("SELECT count(*), total(tokens_in), total(tokens_out) FROM calls").fetchone()
        self.budget = Budget(caps, *map(int, spent))
        self._pool = ThreadPoolExecutor(1 if model.batched else concurrency, "model")
        self._asked = 0
        self._repetitions: Counter[str] = Counter()
        self._unsent: list[Call] = []
        self._in_flight: dict[Future[list[Reply]], list[Call]] = {}
        self._by_due: dict[int, list[Call]] = {}

    def ask(self, resident: str, purpose: str, attempt: int, request: Request, now: int, due: int) -> Call:
        content = _digest([self._seed, resident, purpose, asdict(request)])
        self._repetitions[content] += 1
        occasion = _digest([content, self._repetitions[content]])
        self._asked += 1
        request = replace(request, seed=int(occasion[:7], 16))
        call = Call(
            self._asked, now, due, resident, purpose, attempt, _digest([self._model.name, occasion]), request
        )
        self._by_due.setdefault(due, []).append(call)
        self._unsent.append(call)
        return call

    def settle(self, time: int) -> None:
        """Returns once every call due at `time` has its reply. Call it before each second is run."""
        due = self._by_due.pop(time, [])
        self._collect([future for future in self._in_flight if future.done()])
        if not self._model.batched or any(call.reply is None for call in due):
            self._send(time, due)
        while any(call.reply is None for call in due):
            self._db.commit()
            if self._stop.is_set():
                raise Stopped("Interrupted.")
            self._collect(list(wait(self._in_flight, HEARTBEAT, FIRST_COMPLETED).done))

    def conclude(self, call: Call, outcome: str) -> None:
        self._db.execute("UPDATE calls SET outcome = ? WHERE id = ?", (outcome, call.id))
        if call.fresh and outcome != "retried":
            self.budget.judge(outcome == "default")

    def close(self) -> None:
        """Keeps the replies that have come in, which were paid for, and abandons the rest."""
        self._pool.shutdown(wait=False, cancel_futures=True)
        self._collect([f for f in self._in_flight if f.done() and not f.cancelled() and not f.exception()])

    def _send(self, time: int, due: list[Call]) -> None:
        self._unsent = [call for call in self._unsent if not self._replayed(call)]
        if time <= self._story.recorded_until:  # nothing is paid for until the record has been checked
            if missing := [call for call in due if call.reply is None]:
                raise self._story.divergence(f"call {missing[0].id}")
            return
        self._unsent.sort(key=lambda call: (call.due, call.id))
        while self._unsent:
            batch = self._unsent[: None if self._model.batched else 1]
            if cause := self.budget.shortfall(len(batch)):
                if batch[0].due <= time:
                    self._collect(list(wait(self._in_flight).done))
                    raise Stopped(cause)
                return
            del self._unsent[: len(batch)]
            self.budget.calls += len(batch)
            self._in_flight[self._pool.submit(self._model.answer, [call.request for call in batch])] = batch

    def _replayed(self, call: Call) -> bool:
        row = self._db.execute("SELECT key, reply FROM calls WHERE id = ?", (call.id,)).fetchone()
        if row and row[0] != call.key:
            raise self._story.divergence(f"call {call.id}")
        call.reply = row and row[1]
        return row is not None

    def _collect(self, finished: list[Future[list[Reply]]]) -> None:
        for future in sorted(finished, key=lambda future: future.exception() is not None):
            for call, reply in zip(self._in_flight.pop(future), future.result(), strict=True):
                call.reply, call.fresh = reply.text.encode(errors="replace").decode(), True
                self.budget.tokens_in += reply.tokens_in
                self.budget.tokens_out += reply.tokens_out
                asked = (call.id, iso(call.time), iso(call.due), call.resident, call.purpose, call.attempt)
                request = json.dumps(asdict(call.request), ensure_ascii=False)
                self._db.execute(
                    "INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'pending')",
                    (
                        *asked,
                        self._model.name,
                        call.key,
                        request,
                        call.reply,
                        reply.tokens_in,
                        reply.tokens_out,
                    ),
                )


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]
