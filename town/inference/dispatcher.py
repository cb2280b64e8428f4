"""Gets each question its reply by its due time: from the record, from a fork's source, or from the model."""

import hashlib
import json
from collections import Counter
from concurrent.futures import Future
from dataclasses import dataclass, replace
from heapq import heappop, heappush

from agents.core.clock import DAY
from agents.core.requests import Request
from agents.models.interface import Model, OutOfRoom, Reply
from agents.models.routing import members, model_for
from memory.failure import ModelError
from town.errors import Spent, Stopped
from town.inference.budget import Budget
from town.inference.control import RunControl
from town.inference.defaults import RecentAnswers
from town.inference.headroom import Headroom
from town.inference.load import Load
from town.inference.spending import spent_by
from town.runfile.calls import Call, CallLog
from town.runfile.checkpoints import night_after
from town.runfile.file import RunFile
from town.runfile.segments import Segment, segment_at
from town.runfile.story import Story

REPETITIONS_A_DAY = 10**6  # of one question, which no resident reaches
# Calls to a server, before the clock is looked at again. Each costs milliseconds of processor time, and
# those that are not urgent should spend it while the clock is waiting anyway.
SENT_AT_ONCE = 8


@dataclass(frozen=True)
class _Sent:
    model: Model
    calls: list[Call]
    load: Load  # the most that they can come to
    room: int


class Dispatcher:
    """A server is sent each call as soon as there is room. A local model is sent everything that is pending
    when the clock reaches a call with no reply, since one pass serves many calls.
    Each of a run's models is treated so by itself.

    A call keeps its place in flight until its reply is committed, so a kill loses only those in flight.
    """

    def __init__(
        self,
        run: RunFile,
        story: Story,
        model: Model,
        segments: list[Segment],
        segment: Segment,
        control: RunControl,
    ) -> None:
        self.segment, self._latest = segment, segment_at(segments, story.recorded_until + 1).tuning
        self._db, self._story, self._model = run.db, story, model
        self._meanwhile = control.meanwhile
        self.control = replace(control, meanwhile=self._keep)  # for whoever waits on anything
        self._log = CallLog(run)
        self.budget = Budget(control.caps, spent_by(run), control.tally)
        (self._residents,) = run.db.execute("SELECT count(*) FROM residents").fetchone()
        # A run begins with one kind of question from everyone, and a resume may begin with their retries.
        self._recent = RecentAnswers(tolerated=self._residents)
        self._first_night, self._night = night_after(run.time("start")), night_after(story.first)
        self._repetitions = Counter(  # of each question, since the night before `_night`
            _digest([segment_at(segments, time).seed, *question])
            for time, *question in self._log.asked_between(self._night - DAY, story.next_id("calls"))
        )
        self._new: list[Call] = []  # not yet looked for in the record
        self._unsent: dict[Model, list[tuple[int, int, Call]]] = {
            each: [] for each in members(model)
        }  # heaps
        self._in_flight: dict[Future[list[Reply]], _Sent] = {}
        self._rooms = {each: Headroom() for each in members(model)}
        self._by_due: dict[int, list[Call]] = {}

    def ask(self, resident: str, purpose: str, attempt: int, request: Request, now: int, due: int) -> Call:
        segment = self.segment
        request = segment.tuning.applied(request)
        content = _digest([segment.seed, resident, purpose, request.plain()])
        instance = _digest([content, self._repetition(content, now)])
        request = replace(request, seed=int(instance[:7], 16), resident=resident)
        name = segment.routes.spec_for(resident, purpose).name
        key = _digest([name, *segment.manner, instance])
        call = Call(self._story.take_id("calls"), now, due, resident, purpose, attempt, name, key, request)
        self._by_due.setdefault(due, []).append(call)
        self._new.append(call)
        return call

    @property
    def has_pending(self) -> bool:
        return bool(self._by_due)

    def settle_all(self, time: int) -> None:
        """Before a checkpoint drops the calls that are not yet due, so that what is recorded never varies."""
        self._by_due = {time: [call for calls in self._by_due.values() for call in calls]}
        self.settle(time)

    def settle(self, time: int) -> None:
        """Returns once every call due at `time` has its reply. Call it before each second is run."""
        due = self._by_due.pop(time, [])
        self.look_up()
        if time <= self._story.recorded_until:  # nothing is paid for until the record has been checked
            if missing := [call for call in due if call.reply is None]:
                raise self._log.missing(missing[0])
            return
        owed: dict[Model, list[Call]] = {}
        for call in due:
            owed.setdefault(self._model_for(call), []).append(call)
        self._collect()
        self._send_some(awaited := _awaited(owed))
        while awaited:
            self._collect()
            if (awaited := _awaited(owed)) and not self._send_some(awaited):
                self._db.commit()
                self.control.await_any(list(self._in_flight))

    def look_up(self) -> None:
        """Answers the calls asked since last time from the run file, where it can."""
        for call in self._new:
            if self._log.replay(call, self._story):
                continue
            is_new = call.time > self._story.recorded_until
            if not (is_new and self._log.reuse(call)):
                self._queue(call)
        self._new.clear()

    def conclude(self, call: Call, outcome: str) -> None:
        if call.due <= self._story.recorded_until:
            self._log.confirm(call, outcome)
            return
        self._log.conclude(call, outcome)
        if call.fresh and call.reply and outcome != "retried":
            self._recent.note(call.model, outcome == "default", call.reply.note, self._residents)

    def close(self) -> None:
        """Keeps what has been paid for. Calls in flight are waited for, unless the user has asked to stop."""
        while self._in_flight:
            try:
                self._collect()
                self.control.await_any(list(self._in_flight))
            except ModelError:
                continue
            except Stopped:
                return

    def _repetition(self, content: str, now: int) -> int:
        """A number that differs each time a question is asked. It needs only the calls of one day."""
        if now >= self._night:
            self._night, self._repetitions = night_after(now), Counter()
        self._repetitions[content] += 1
        return (self._night - self._first_night) // DAY * REPETITIONS_A_DAY + self._repetitions[content]

    def _model_for(self, call: Call) -> Model:
        return model_for(self._model, call.resident, call.purpose)

    def _queue(self, call: Call) -> None:
        heappush(self._unsent[self._model_for(call)], (call.due, call.id, call))

    def _send_some(self, awaited: list[Model]) -> bool:
        """Whether anything was sent. Raises `Spent` if what is awaited can never come."""
        before = len(self._in_flight)
        shortfalls = [self._send(model) for model in self._unsent if model in awaited or not model.batched]
        if awaited and not self._in_flight:
            raise Spent(next(filter(None, shortfalls)))
        return len(self._in_flight) > before

    def _send(self, model: Model) -> str | None:
        """Sends the most urgent calls that there is room for. Returns why the budget holds back the rest."""
        unsent, room = self._unsent[model], self._rooms[model]
        slots = 1 if model.batched else self.control.concurrency
        free = slots - sum(sent.model is model for sent in self._in_flight.values())
        for _ in range(min(free, len(unsent), SENT_AT_ONCE)):
            batch = [call for _, _, call in (sorted(unsent) if model.batched else unsent[:1])]
            requests = [room.around(self._to_send(call)) for call in batch]
            load = Load.at_most(model, requests, self._latest)
            if shortfall := self.budget.shortfall(load):
                return shortfall
            self.budget.promise(load)
            for _ in batch:
                heappop(unsent)
            self._in_flight[self.control.begin(model.answer, requests)] = _Sent(
                model, batch, load, room.tokens
            )
        return None

    def _to_send(self, call: Call) -> Request:
        """A question left over from before a resume may be the very one that was too long for the server."""
        left_over = call.time <= self._story.recorded_until
        return self._latest.fitted(call.request) if left_over else call.request

    def _collect(self) -> None:
        """Records the replies that have come in, and then raises the first failure."""
        finished = {future: self._in_flight.pop(future) for future in list(self._in_flight) if future.done()}
        for future, sent in finished.items():
            self._record(sent, [] if future.exception() else future.result())
        if finished:
            self._db.commit()
        for future, sent in finished.items():
            try:
                future.result()
            except OutOfRoom as failure:
                self._rooms[sent.model].outgrow(sent.room, failure)
                for call in sent.calls:
                    self._queue(call)

    def _keep(self) -> None:
        """Records the replies that come in while the engine is waiting. A failure waits for `_collect`."""
        for future in [each for each in self._in_flight if each.done() and not each.exception()]:
            self._record(self._in_flight.pop(future), future.result())
        self._db.commit()
        self._meanwhile()

    def _record(self, sent: _Sent, replies: list[Reply]) -> None:
        self.budget.settle(sent.load, replies)
        for call, reply in zip(sent.calls, replies, strict=bool(replies)):
            self._log.record(call, reply, sent.model.name, reused=False)


def _awaited(owed: dict[Model, list[Call]]) -> list[Model]:
    """Those that still owe a reply. Answered calls are dropped, so that a long wait stays cheap."""
    for calls in owed.values():
        while calls and calls[-1].reply is not None:
            calls.pop()
    return [model for model, calls in owed.items() if calls]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:32]
