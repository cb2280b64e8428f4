"""Gets thoughts their answers with no town around them. Nothing is recorded in any run."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from agents.intentions import Thought
from agents.models.interface import Model, OutOfRoom, Reply, Request
from agents.models.pair import members, model_for
from agents.models.tuning import Tuning
from agents.questions import ATTEMPTS, Question
from memory.failure import Misconfigured, ModelError
from town.engine.budget import Budget, Load
from town.engine.room import Room
from town.engine.sitting import Sitting
from town.errors import BadInput, Spent, Stopped

T = TypeVar("T")


@dataclass
class _Waiting:
    question: Question
    attempt: int = 0


class Asker:
    def __init__(self, model: Model, tuning: Tuning, sitting: Sitting, seed: int) -> None:
        self.model, self.budget = model, Budget(sitting.caps, 0, 0, 0, sitting.tally)
        self._tuning, self._concurrency, self._seed = tuning, sitting.concurrency, seed
        self._rooms: defaultdict[Model, Room] = defaultdict(Room)

    def think(self, thoughts: Sequence[Thought[T]]) -> list[T]:
        """They go on side by side, so that their calls can be batched."""
        results: dict[int, T] = {}
        waiting: dict[int, _Waiting] = {}

        def go_on(number: int, value: object) -> None:
            try:
                question = thoughts[number].send(value)
                assert isinstance(question, Question)
                waiting[number] = _Waiting(question)
            except StopIteration as finished:
                results[number] = finished.value
                waiting.pop(number, None)

        for number in range(len(thoughts)):
            go_on(number, None)
        while waiting:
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

    def _request(self, waiting: _Waiting) -> Request:
        request = self._tuning.applied(waiting.question.request(waiting.attempt))
        return replace(request, seed=zlib.crc32(repr((self._seed, request)).encode()) // 16)

    def _answer(self, model: Model, requests: list[Request]) -> list[Reply]:
        replies: dict[int, Reply] = {}
        room = self._rooms[model]
        try:
            while unsent := {n: room.around(each) for n, each in enumerate(requests) if n not in replies}:
                try:
                    self._send(model, unsent, replies)
                except OutOfRoom as failure:
                    room.outgrow(room.tokens, failure)
        except ModelError as error:
            raise (BadInput if isinstance(error, Misconfigured) else Stopped)(str(error)) from None
        return [replies[number] for number in range(len(requests))]

    def _send(self, model: Model, requests: dict[int, Request], replies: dict[int, Reply]) -> None:
        """Adds to `replies`, and pays for, those that come in, even if another fails."""

        def send(numbers: list[int]) -> None:
            replies.update(zip(numbers, model.answer([requests[n] for n in numbers]), strict=True))

        load = Load.at_most(list(requests.values()), self._tuning)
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
