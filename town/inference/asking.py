"""Answers the questions of residents' thoughts outside a town, as in interviews. No run is changed."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from agents.core.intentions import Thought
from agents.core.questions import ATTEMPTS, Check, Question, Together
from agents.core.requests import Inference, Request, Verdict
from agents.models.interface import Model, Reply
from agents.models.judge import SURVEY_JUDGE, Judge, LocalJudge
from agents.models.routing import members, model_for
from memory.failure import Misconfigured, ModelError
from town.errors import BadInput, Stopped
from town.inference.absent import Absent
from town.inference.budget import Budget
from town.inference.cache import Cache
from town.inference.control import RunControl
from town.inference.defaults import RecentAnswers
from town.inference.sending import Sender
from town.runfile.segments import Segment

T = TypeVar("T")


@dataclass(frozen=True)
class ResidentThought(Generic[T]):
    """A thought whose questions go to that resident's model. Those of a bare one go to the run's."""

    resident: str
    thought: Thought[T]


@dataclass
class _Waiting:
    question: Question
    model: Model
    attempt: int = 0


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        raise (BadInput if isinstance(error, Misconfigured) else Stopped)(str(error)) from None


def verdicts_of(judge: Judge, inferences: list[Inference]) -> list[Verdict]:
    """Raises `Stopped` or `BadInput`."""
    with _explained():
        return judge.judge(inferences)


def _one_at_a_time(thought: Thought[T]) -> Thought[T]:
    """With no clock, nothing is gained by asking one thought's questions side by side."""
    answer: object = None
    while True:
        try:
            wanted = thought.send(answer)
        except StopIteration as finished:
            result: T = finished.value
            return result
        if isinstance(wanted, Together):
            answer = answers = list[object]()
            for question in wanted.questions:
                answers.append((yield question))
        else:
            answer = yield wanted


class Asker:
    def __init__(
        self,
        model: Model,
        segment: Segment,
        control: RunControl,
        judge: Judge | None = None,
        budget: Budget | None = None,
    ) -> None:
        """By default it loads the usual judge if that is needed, and has a budget of `control`'s caps."""
        self.model, self.routes, self.judge = model, segment.routes, judge or LocalJudge(SURVEY_JUDGE)
        self.budget = budget or Budget(control.caps, tally=control.tally)
        self.detail = segment.tuning.allowances
        self._tuning, self._seed, self._control = segment.tuning, segment.seed, control
        self._sender, self.verdicts = Sender(self.budget, segment.tuning, control), Cache(self._judge)
        self._recent = RecentAnswers()

    def think(self, thoughts: Sequence[Thought[T] | ResidentThought[T]]) -> list[T]:
        """Carries each thought to its result. They go on side by side, so that calls can be batched."""
        whose = [
            each if isinstance(each, ResidentThought) else ResidentThought("", each) for each in thoughts
        ]
        running = [_one_at_a_time(each.thought) for each in whose]
        # A model that lacks its address goes first, so that it fails before the others are paid.
        models = sorted(members(self.model), key=lambda model: not isinstance(model, Absent))
        results: dict[int, T] = {}
        waiting: dict[int, _Waiting] = {}
        checks: dict[int, Check] = {}

        def go_on(number: int, value: object) -> None:
            waiting.pop(number, None)
            try:
                question = running[number].send(value)
            except StopIteration as finished:
                results[number] = finished.value
                return
            if isinstance(question, Check):
                checks[number] = question
            else:
                assert isinstance(question, Question)
                model = model_for(self.model, whose[number].resident, question.purpose)
                waiting[number] = _Waiting(question, model)

        for number in range(len(thoughts)):
            go_on(number, None)
        while waiting or checks:
            self.verdicts([each for check in checks.values() for each in check.inferences])  # in one batch
            for number in [*checks]:
                go_on(number, self.verdicts(checks.pop(number).inferences))
            for model in models:
                own = {n: w for n, w in waiting.items() if w.model is model}
                with _explained():
                    replies = self._answer(model, [*map(self._request, own.values())]) if own else []
                for (number, each), reply in zip(own.items(), replies, strict=True):
                    value = each.question.read(reply.text, each.attempt)
                    each.attempt += 1
                    if value is not None or each.attempt == ATTEMPTS:
                        self._recent.note(model.name, value is None, reply.note, len(thoughts))
                        go_on(number, value)
        return [results[number] for number in range(len(thoughts))]

    def close(self) -> None:
        self.model.close()
        self.judge.close()

    def _judge(self, inferences: list[Inference]) -> list[Verdict]:
        self._control.check()
        return verdicts_of(self.judge, inferences)

    def _request(self, waiting: _Waiting) -> Request:
        request = self._tuning.applied(waiting.question.request(waiting.attempt))
        return replace(request, seed=zlib.crc32(repr((self._seed, request)).encode()) // 16)

    def _answer(self, model: Model, requests: list[Request]) -> list[Reply]:
        self.budget.affordable(self._sender.most_for(model, requests))  # a part of them would be of no use
        replies: dict[int, Reply] = {}
        self._sender.send(model, requests, replies.update)
        return [replies[number] for number in range(len(requests))]
