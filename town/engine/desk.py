"""Gets each question its reply by its due time: from the record, from a fork's source, or from the model."""

import hashlib
import json
from collections import Counter
from concurrent.futures import Future
from dataclasses import replace

from agents.models.interface import Model, Reply, Request
from agents.models.tuning import prompt_size
from memory.failure import ModelError
from town.engine.budget import Budget, Load
from town.engine.sitting import Sitting
from town.errors import Stopped
from town.runfile.calls import HABIT, Call, CallLog
from town.runfile.file import RunFile
from town.runfile.legs import Leg, leg_at
from town.runfile.story import Story


class Desk:
    """A server is sent each call as soon as there is room. A local model is sent everything that is pending
    when the clock reaches a call with no reply, and such a batch is recorded whole or not at all, so a
    resumed run's batches are those of an unbroken one.

    A call keeps its place in flight until its reply is committed, so a kill loses only those in flight.
    """

    def __init__(
        self, run: RunFile, story: Story, model: Model, legs: list[Leg], leg: Leg, sitting: Sitting
    ) -> None:
        self.leg, self._latest = leg, leg_at(legs, story.recorded_until + 1).tuning
        self._db, self._story, self._model, self._sitting = run.db, story, model, sitting
        self._log = CallLog(run)
        self.budget = Budget(sitting.caps, *self._log.spent())
        self._repetitions = Counter(
            _digest([leg_at(legs, time).seed, *question])
            for time, *question in self._log.asked_before(story.next_id("calls"))
        )
        self._new: list[Call] = []  # not yet looked for in the record
        self._unsent: list[Call] = []
        self._in_flight: dict[Future[list[Reply]], list[Call]] = {}
        self._by_due: dict[int, list[Call]] = {}

    def ask(self, resident: str, purpose: str, attempt: int, request: Request, now: int, due: int) -> Call:
        leg = self.leg
        request = leg.tuning.applied(request)
        content = _digest([leg.seed, resident, purpose, request.plain()])
        self._repetitions[content] += 1
        occasion = _digest([content, self._repetitions[content]])
        request = replace(request, seed=int(occasion[:7], 16))
        key = _digest([*leg.answerer, occasion])
        call = Call(
            self._story.take_id("calls"), now, due, resident, purpose, attempt, leg.model, key, request
        )
        self._by_due.setdefault(due, []).append(call)
        self._new.append(call)
        return call

    def settle(self, time: int) -> None:
        """Returns once every call due at `time` has its reply. Call it before each second is run."""
        due = self._by_due.pop(time, [])
        self.look_up()
        if time <= self._story.recorded_until:  # nothing is paid for until the record has been checked
            if missing := [call for call in due if call.reply is None]:
                raise self._log.missing(missing[0])
            return
        while True:
            self._collect()
            waiting = any(call.reply is None for call in due)
            shortfall = self._send() if waiting or not self._model.batched else None
            if not waiting:
                return
            if shortfall and not self._in_flight:
                raise Stopped(shortfall)
            self._db.commit()
            self._sitting.await_any(self._in_flight)

    def look_up(self) -> None:
        """Answers the calls asked since last time from the run file, where it can."""
        for call in self._new:
            if self._log.replay(call):
                continue
            is_new = call.time > self._story.recorded_until
            if call.habit is not None and call.due > self._story.recorded_until:
                self._log.record(call, Reply(call.habit, 0, 0), HABIT, reused=False)
            elif not (is_new and self._log.reuse(call)):
                self._unsent.append(call)
        self._new.clear()

    def conclude(self, call: Call, outcome: str) -> None:
        if call.due <= self._story.recorded_until:
            self._log.confirm(call, outcome)
            return
        self._log.conclude(call, outcome)
        if call.fresh and call.reply and outcome != "retried":
            self.budget.judge(outcome == "default", call.reply.note)

    def close(self) -> None:
        """Keeps what has been paid for. Calls in flight are waited for, unless the user has asked to stop."""
        while self._in_flight:
            try:
                self._collect()
                self._sitting.await_any(self._in_flight)
            except ModelError:
                continue
            except Stopped:
                return

    def _send(self) -> str | None:
        """Sends what there is room for, most urgent first, and returns why the budget holds back the rest."""
        self._unsent.sort(key=lambda call: (call.due, call.id))
        while self._unsent and len(self._in_flight) < (
            1 if self._model.batched else self._sitting.concurrency
        ):
            batch = self._unsent[: None if self._model.batched else 1]
            flying = [call for calls in self._in_flight.values() for call in calls]
            if shortfall := self.budget.shortfall(self._load([*flying, *batch])):
                return shortfall
            del self._unsent[: len(batch)]
            # A question left over from before a resume may be the very one that was too long for the server.
            requests = [self._latest.fitted(call.request) for call in batch]
            self._in_flight[self._sitting.begin(self._model.answer, requests)] = batch
        return None

    def _load(self, calls: list[Call]) -> Load:
        requests = [call.request for call in calls]
        return Load(
            len(calls), sum(map(prompt_size, requests)), sum(map(self._latest.output_limit, requests))
        )

    def _collect(self) -> None:
        """Records the replies that have come in, and then raises the first failure."""
        finished = [future for future in self._in_flight if future.done()]
        for future in sorted(finished, key=lambda future: future.exception() is not None):
            batch = self._in_flight.pop(future)
            for call, reply in zip(batch, future.result(), strict=True):
                self._log.record(call, reply, self._model.name, reused=False)
                self.budget.pay(reply)
            self._db.commit()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]
