"""Runs a mind's thought as a SimPy process, in which each question takes its simulated time."""

from collections.abc import Callable
from typing import Any, TypeVar

from agents.core.clock import iso
from agents.core.intentions import Intention, Thought
from agents.core.questions import ATTEMPTS, Check, Question, Together, Write
from agents.mind import Mind
from town.engine.clock import Process
from town.engine.stage import Stage
from town.runfile.calls import Call, as_recorded

T = TypeVar("T")


class Thinker:
    def __init__(self, mind: Mind, rank: int, stage: Stage, asker: str | None = None) -> None:
        """`asker` is whose calls these are, if not the resident's."""
        self._mind, self._rank, self._name = mind, rank, asker or mind.persona.name
        self._clock, self._dispatcher, self._story = stage.clock, stage.dispatcher, stage.story
        self._judged = stage.judged

    def think(
        self,
        thought: Thought[T],
        perform: Callable[[Question | Together | Intention], Process[Any]] | None = None,
    ) -> Process[T]:
        """Only a resident's main loop is given `perform`: thoughts in the background may only ask."""
        result: object = None
        while True:
            self._mind.now = self._clock.now
            try:
                wanted = thought.send(result)
            except StopIteration as finished:
                value: T = finished.value
                return value
            if isinstance(wanted, Check):
                result = self._judged(wanted.inferences)
            else:
                result = yield from (perform or self.ask)(wanted)

    def ask(self, question: Question | Together | Intention) -> Process[Any]:
        if isinstance(question, Together):
            return (yield from self._ask_together(question))
        assert isinstance(question, Question), f"a background thought cannot {question}"
        name = self._name
        if question.habit is not None and (usual := question.read(question.habit, 0)) is not None:
            asked = (iso(self._clock.now), name, question.purpose, as_recorded(question.request(0)))
            self._story.add("habits", *asked, question.habit)
            yield self._clock.after(question.takes, self._rank)
            return usual
        for attempt in range(ATTEMPTS):
            now = self._clock.now
            call = self._dispatcher.ask(
                name, question.purpose, attempt, question.request(attempt), now, now + question.takes
            )
            yield self._clock.after(question.takes, self._rank)
            self._mind.now = self._clock.now
            if (value := self._read(question, call)) is not None:
                self._dispatcher.conclude(call, "ok")
                return value
            self._dispatcher.conclude(call, "retried" if attempt + 1 < ATTEMPTS else "default")
        return None

    def _ask_together(self, together: Together) -> Process[list[Any]]:
        """It counts as one default if no answer is usable, and one was needed."""
        questions = together.questions
        name, now, takes = self._name, self._clock.now, max(each.takes for each in questions)
        calls = [self._dispatcher.ask(name, q.purpose, 0, q.request(0), now, now + takes) for q in questions]
        yield self._clock.after(takes, self._rank)
        self._mind.now, values = self._clock.now, []
        for question, call in zip(questions, calls, strict=True):
            values.append(value := self._read(question, call))
            hopeless = call is calls[-1] and not together.optional and all(each is None for each in values)
            self._dispatcher.conclude(
                call, "ok" if value is not None else "default" if hopeless else "retried"
            )
        return values

    def _read(self, question: Question, call: Call) -> Any:
        assert call.reply is not None
        if (onlooker := self._dispatcher.control.onlooker) and isinstance(question, Write):
            onlooker(call.id, question, self._judged)
        return question.read(call.reply.text, call.attempt)
