"""Runs a method's hooks, each question counted against that method's budget."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any, TypeVar

from agents.core.errand import Undertaking
from agents.core.intentions import Thought
from agents.core.questions import Question
from agents.mind.plugins import blaming
from agents.mind.settings import Method

T = TypeVar("T")


class OutOfCalls(Exception):
    """A method's budget for this errand is spent, and the resident goes on without it."""


@dataclass(frozen=True)
class HandedBack:
    """Work that a method leaves to the mind. It is neither charged to the method nor blamed on it."""

    thought: Thought[Any]


def handing_back(thought: Thought[T]) -> Generator[Any, Any, T]:
    result: T = yield HandedBack(thought)
    return result


def run_hook(
    method: Method, undertaking: Undertaking, resident: str, call: Callable[[], Any], read: Callable[[Any], T]
) -> Thought[T]:
    """A hook may yield a generator in place of yielding from it. `read` checks its result."""
    role, answer = f"method '{method.name}'", None
    with blaming(role, resident):
        if not isinstance(result := call(), Generator):
            return read(result)
    stack = [result]
    while True:
        with blaming(role, resident):
            try:
                wanted = stack[-1].send(answer)
            except StopIteration as finished:
                stack.pop()
                if not stack:
                    return read(finished.value)
                answer = finished.value
                continue
            if not isinstance(wanted, Generator | HandedBack | Question):
                raise TypeError("it may yield only what the task and its resident give")
        if isinstance(wanted, Generator):
            stack.append(wanted)
            answer = None
        elif isinstance(wanted, HandedBack):
            answer = yield from wanted.thought
        elif undertaking.asked[method.name] >= method.budget:
            raise OutOfCalls
        else:
            undertaking.asked[method.name] += 1
            answer = yield wanted
