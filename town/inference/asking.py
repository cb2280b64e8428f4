"""Gets thoughts their answers with no town around them. Nothing is recorded in any run."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from agents.core.intentions import Thought
from agents.core.questions import ATTEMPTS, Check, Question
from agents.core.requests import Inference, Request, Verdict
from agents.models.interface import Model, OutOfRoom, Reply
from agents.models.judge import SURVEY_JUDGE, Judge, LocalJudge
from agents.models.pair import members, model_for
from memory.failure import Misconfigured, ModelError
from town.errors import BadInput, Spent, Stopped
from town.inference.budget import Budget
from town.inference.cache import Cache
from town.inference.control import RunControl
from town.inference.headroom import Headroom
from town.inference.load import Load
from town.runfile.segments import Segment

T = TypeVar("T")


@dataclass
class _Waiting:
    question: Question
    attempt: int = 0


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        raise (BadInput if isinstance(error, Misconfigured) else Stopped)(str(error)) from None


class Asker:
    def __init__(
        self, model: Model, segment: Segment, control: RunControl, judge: Judge | None = None
    ) -> None:
        """Unless it is given a `judge`, it loads the usual one if that is needed."""
        self.model, self.served, self.judge = model, segment.served, judge or LocalJudge(SURVEY_JUDGE)
        self.budget, self._verdicts = Budget(control.caps, tally=control.tally), Cache(self._judge)
        self._tuning, self._concurrency, self._seed = segment.tuning, control.concurrency, segment.seed
        self._rooms: defaultdict[Model, Headroom] = defaultdict(Headroom)

    def think(self, thoughts: Sequence[Thought[T]]) -> list[T]:
        """They go on side by side, so that their calls can be batched."""
        results: dict[int, T] = {}
        waiting: dict[int, _Waiting] = {}
        checks: dict[int, Check] = {}

        def go_on(number: int, value: object) -> None:
            waiting.pop(number, None)
            try:
                question = thoughts[number].send(value)
            except StopIteration as finished:
                results[number] = finished.value
                return
            if isinstance(question, Check):
                checks[number] = question
            else:
                assert isinstance(question, Question)
                waiting[number] = _Waiting(question)

        for number in range(len(thoughts)):
            go_on(number, None)
        while waiting or checks:
            self._verdicts([each for check in checks.values() for each in check.inferences])  # in one batch
            for number in [*checks]:
                go_on(number, self._verdicts(checks.pop(number).inferences))
            for model in members(self.model):
                own = {n: w for n, w in waiting.items() if model_for(self.model, w.question.purpose) is model}
                replies = self._answer(model, [self._request(each) for each in own.values()]) if own else []
                for (number, each), reply in zip(own.items(), replies, strict=True):
                    value = each.question.read(reply.text, each.attempt)
                    each.attempt += 1
                    if value is not None or each.attempt == ATTEMPTS:
                        self.budget.judge(model.name, value is None, reply.note)
                        go_on(number, value)
        return [results[number] for number in range(len(thoughts))]

    def close(self) -> None:
        self.model.close()
        self.judge.close()

    def _judge(self, inferences: list[Inference]) -> list[Verdict]:
        with _explained():
            return self.judge.judge(inferences)

    def _request(self, waiting: _Waiting) -> Request:
        request = self._tuning.applied(waiting.question.request(waiting.attempt))
        return replace(request, seed=zlib.crc32(repr((self._seed, request)).encode()) // 16)

    def _answer(self, model: Model, requests: list[Request]) -> list[Reply]:
        replies: dict[int, Reply] = {}
        room = self._rooms[model]
        with _explained():
            while unsent := {n: room.around(each) for n, each in enumerate(requests) if n not in replies}:
                try:
                    self._send(model, unsent, replies)
                except OutOfRoom as failure:
                    room.outgrow(room.tokens, failure)
        return [replies[number] for number in range(len(requests))]

    def _send(self, model: Model, requests: dict[int, Request], replies: dict[int, Reply]) -> None:
        """Adds to `replies`, and pays for, those that come in, even if another fails."""

        def send(numbers: list[int]) -> None:
            replies.update(zip(numbers, model.answer([requests[n] for n in numbers]), strict=True))

        load = Load.at_most(model, list(requests.values()), self._tuning)
        if shortfall := self.budget.shortfall(load):
            raise Spent(shortfall)
        self.budget.promise(load)
        try:
            if model.batched:
                send(list(requests))
            else:
                with ThreadPoolExecutor(self._concurrency) as pool:
                    list(pool.map(send, ([number] for number in requests)))
        finally:
            self.budget.settle(load, [replies[number] for number in requests if number in replies])
