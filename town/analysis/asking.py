"""Gets thoughts their answers with no town around them. Nothing is recorded in any run."""

import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from agents.intentions import Thought
from agents.models.interface import Model, Reply, Request
from agents.models.pair import members, model_for
from agents.models.tuning import Tuning, prompt_size
from agents.questions import ATTEMPTS, Question
from memory.failure import Misconfigured, ModelError
from town.engine.budget import Budget, Load
from town.engine.sitting import Sitting
from town.errors import BadInput, Spent, Stopped

T = TypeVar("T")


@dataclass
class _Waiting:
    question: Question
    attempt: int = 0


class Asker:
    def __init__(self, model: Model, tuning: Tuning, sitting: Sitting, seed: int) -> None:
        self.model, self.budget = model, Budget(sitting.caps, 0, 0, 0)
        self._tuning, self._concurrency, self._seed = tuning, sitting.concurrency, seed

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
        load = Load(
            len(requests), sum(map(prompt_size, requests)), sum(map(self._tuning.output_limit, requests))
        )
        if shortfall := self.budget.shortfall(load):
            raise Spent(shortfall)
        try:
            if model.batched:
                replies = model.answer(requests)
            else:
                with ThreadPoolExecutor(self._concurrency) as pool:
                    replies = [reply for (reply,) in pool.map(model.answer, ([each] for each in requests))]
        except ModelError as error:
            raise (BadInput if isinstance(error, Misconfigured) else Stopped)(str(error)) from None
        for reply in replies:
            self.budget.pay(reply)
        return replies
