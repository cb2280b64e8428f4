"""Runs a mind's thought as a SimPy process, in which each question takes its simulated time."""

from collections.abc import Callable
from typing import Any, TypeVar

from agents.intentions import Intention, Thought
from agents.mind import Mind
from agents.questions import ATTEMPTS, Question
from town.engine.clock import Clock, Process
from town.engine.desk import Desk

T = TypeVar("T")


class Thinker:
    def __init__(self, mind: Mind, rank: int, clock: Clock, desk: Desk) -> None:
        self._mind, self._rank, self._clock, self._desk = mind, rank, clock, desk

    def think(
        self, thought: Thought[T], perform: Callable[[Question | Intention], Process[Any]] | None = None
    ) -> Process[T]:
        """Only a resident's main loop is given `perform`: thoughts in the background may only ask."""
        result = None
        while True:
            self._mind.now = self._clock.now
            try:
                wanted = thought.send(result)
            except StopIteration as finished:
                value: T = finished.value
                return value
            result = yield from (perform or self.ask)(wanted)

    def ask(self, question: Question | Intention) -> Process[Any]:
        assert isinstance(question, Question), f"a background thought cannot {question}"
        for attempt in range(ATTEMPTS):
            now, name = self._clock.now, self._mind.persona.name
            call = self._desk.ask(
                name, question.purpose, attempt, question.request(attempt), now, now + question.takes
            )
            call.habit = None if attempt else question.habit
            yield self._clock.after(question.takes, self._rank)
            assert call.reply is not None
            self._mind.now = self._clock.now
            value = question.read(call.reply.text, attempt)
            if value is not None:
                self._desk.conclude(call, "ok")
                return value
            self._desk.conclude(call, "retried" if attempt + 1 < ATTEMPTS else "default")
        return None
