"""Thinks one errand through, from setting out to looking back, with whatever methods the resident has.

With none that plans or chooses, they pick one action at a time among those that they believe would work.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from agents.core.clock import HOUR, spoken_hour
from agents.core.errand import Note, Undertaking
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Choose
from agents.core.text import tidy
from agents.core.verbs import Action
from agents.errands.attempt import Attempt, situation_of
from agents.errands.briefing import briefing, in_turn
from agents.errands.drafting import drafted
from agents.errands.hooks import OutOfCalls, run_hook
from agents.errands.situation import Situation, Step
from agents.errands.task import Task
from agents.mind import Mind
from agents.planning.day import DayPlanning
from agents.prompts import errands as prompts

T = TypeVar("T")

ROOMY = 3 * HOUR  # with this long to go, when to set out is a choice
DEPARTURES = 3


class _Over(Exception):
    """Ends whatever wanted to act on an errand that is over."""


@dataclass
class Pursuit:
    mind: Mind
    undertaking: Undertaking
    attempt: Attempt
    within: list[tuple[str, str]] = field(default_factory=list)  # methods and their hooks, innermost last

    def situation(self) -> Situation:
        return situation_of(self.mind, self.undertaking, self.attempt)

    def departure(self) -> Thought[int]:
        """A later time is offered only if whatever would work now would still work then."""
        start, book = self.situation(), self.mind.book
        now, last = start.time, min(self.undertaking.errand.by, self.mind[DayPlanning].bedtime or 0)
        later = [
            time
            for time in ((now + (last - now) * i // DEPARTURES) // HOUR * HOUR for i in range(1, DEPARTURES))
            if last - now >= ROOMY and not any(map(replace(start, time=time).obstacle, start.workable))
        ]
        if not later:
            return now
        times = {book.phrase(prompts.EARLY, hour=spoken_hour(now)): now}
        times |= {book.phrase(prompts.LATER, hour=spoken_hour(time)): time for time in later}
        notes = "\n".join((yield from self._advice()))
        prompt = book.fill(prompts.SET_OUT, situation=briefing(start), notes=notes, by=spoken_hour(last))
        return times.get((yield Choose(prompts.SET_OUT.name, prompt, tuple(times), AT_ONCE)), now)

    def carry_out(self) -> Thought[None]:
        """It yields an `Action` for each thing to be done, and is sent the `Step` that came of it."""
        with suppress(_Over):
            yield from self._hook("pursue", lambda _: None, self._as_usual)

    def look_back(self) -> Thought[None]:
        yield from self._each("review", lambda _: None)

    def do(self, action: Action) -> Generator[Any, Any, Step]:
        if self.situation().over:
            raise _Over
        step: Step = yield action
        return step

    def plan(self, notes: list[str]) -> Thought[list[Action]]:
        notes = [*(yield from self._advice()), *notes]
        plan = yield from self._hook("plan", _actions, partial(self._draft, notes), notes)
        self.note("plan", in_turn(plan))
        return plan

    def note(self, kind: str, text: str) -> None:
        self.mind.journal.noted(Note(self.undertaking.memory, "", kind, text))

    def _as_usual(self) -> Thought[None]:
        """Follows any method's plan, but for steps that are bound to fail, and then goes a step at a time."""
        planned = any(hasattr(method.hooks, "plan") for method in self.mind.methods)
        for action in (yield from self.plan([])) if planned and self.situation().options else ():
            if action in self.situation().workable and (yield from self.do(action)).failure:
                break
        while options := self.situation().workable:
            notes = (yield from self._advice()) if options[1:] else []
            if (chosen := (yield from self._choose(notes, self.situation(), options))) is None:
                return
            yield from self.do(chosen)

    def _draft(self, notes: list[str]) -> Thought[list[Action]]:
        """It has no step that they can already see would fail."""
        start = self.situation()
        end = yield from drafted(start, lambda now: self._choose(notes, now, now.workable))
        return end.since(start)

    def _choose(self, notes: list[str], now: Situation, options: list[Action]) -> Thought[Action | None]:
        usual = partial(Task(self).pick, now, options, notes)
        if not options[1:]:
            return (yield from usual())
        return (yield from self._hook("choose", partial(_one_of, options), usual, now, options, notes))

    def _advice(self) -> Thought[list[str]]:
        return [text for text in (yield from self._each("advise", lambda text: tidy(text or ""))) if text]

    def _hook(
        self, name: str, read: Callable[[Any], T], usual: Callable[[], Thought[T]], *given: Any
    ) -> Thought[T]:
        found = yield from self._each(name, read, *given)
        return found[0] if found else (yield from usual())

    def _each(self, name: str, read: Callable[[Any], T], *given: Any) -> Thought[list[T]]:
        """The results of the methods that have this hook and get through it within their budgets.

        A hook that asks for a plan is not called again in the making of it.
        """
        results = []
        for method in self.mind.methods:
            if (
                not hasattr(method.hooks, name)
                or method.name in self.attempt.spent
                or (method.name, name) in self.within
            ):
                continue
            task = method.task(self, method.name, method.budget)
            call = partial(getattr(method.hooks, name), task, *given)
            self.within.append((method.name, name))
            try:
                results.append(
                    (yield from run_hook(method, self.undertaking, self.mind.persona.name, call, read))
                )
            except OutOfCalls:
                self.attempt.spent.add(method.name)
                self.note("budget", f"{method.name} has used its {method.budget} calls")
            finally:
                self.within.pop()
        return results


def _one_of(options: Sequence[Action], chosen: Any) -> Action | None:
    if chosen is not None and chosen not in options:
        raise ValueError(f"{chosen!r} is not one of the options")
    return None if chosen is None else options[options.index(chosen)]


def _actions(plan: Any) -> list[Action]:
    actions = list(plan)
    if not all(isinstance(action, Action) for action in actions):
        raise ValueError("a plan is a list of actions, from situations' options")
    return actions
