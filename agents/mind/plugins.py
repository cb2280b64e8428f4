"""Plug-ins: the parts of a mind that a researcher may replace from Python, and what they are given.

`Block`, `Insight`, `Resident` and the protocols are in `town.__all__`, and so can only grow.
"""

import random
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol, TypeAlias, TypeVar

from agents.core.clock import moment
from agents.core.intentions import Thought
from agents.core.places import building_of
from agents.core.questions import REACTION, Choose, Question, Write
from agents.core.requests import Prompt
from agents.core.text import without_markdown
from agents.mind.mind import Mind
from agents.mind.surroundings import Surroundings
from memory.failure import ModelError
from memory.records import Memory

T = TypeVar("T")
# A part's result, or a generator that yields questions for the model on its way to it.
Eventually: TypeAlias = T | Generator[Question, Any, T]


@dataclass(frozen=True)
class Block:
    start: datetime
    end: datetime
    activity: str  # such as "baking bread"
    place: str  # one of `Resident.places`


@dataclass(frozen=True)
class Insight:
    text: str
    evidence: Sequence[Memory] = ()


class Resident:
    """What one resident knows, for a part to read."""

    def __init__(self, mind: Mind, role: str) -> None:
        self._mind, self._role, persona = mind, role, mind.persona
        self.name, self.age, self.traits = persona.name, persona.age, persona.traits
        self.about, self.routine = persona.about, persona.routine
        self.random: random.Random = mind.dice(role)

    @property
    def now(self) -> datetime:
        return moment(self._mind.now)

    @property
    def places(self) -> list[str]:
        """ "home", and the other buildings that they know and may enter."""
        places = self._mind[Surroundings].places.values()
        known = (self._mind.name_of(place.address) for place in places if not place.barred)
        return list(dict.fromkeys(["home", *known]))

    @property
    def work(self) -> str | None:
        return building_of(self._mind.persona.work or "") or None

    @property
    def memories(self) -> list[Memory]:
        return list(self._mind.stream)

    def importance(self, memory: Memory) -> int:
        return self._mind.stream.importance(memory.id)

    def recall(self, query: str, count: int = 5) -> list[Memory]:
        cue, most = str(query), max(int(count), 1)
        with sparing_the_part():
            return self._mind.recall(self._role, cue, most)

    def write(self, prompt: str, opening: str = "", max_tokens: int = 40) -> Question:
        """Yield this for one line of text that goes on from `opening`, or None."""
        asked = Prompt(self._mind.persona.sketch, str(prompt), str(opening))
        return Write(
            self._role,
            asked,
            asked,
            lambda text, _: without_markdown(text) or None,
            int(max_tokens),
            REACTION,
        )

    def choose(self, prompt: str, options: Iterable[str], opening: str = "") -> Question:
        """Yield this for one of the options, or None."""
        if not (distinct := tuple(dict.fromkeys(map(str, options)))) or not all(distinct):
            raise ValueError("a choice needs options, and none may be empty")
        opening = str(opening) or f"{self._mind.persona.first} picks:"
        return Choose(self._role, Prompt(self._mind.persona.sketch, str(prompt), opening), distinct, REACTION)


class Rater(Protocol):
    def rate(self, resident: Resident, texts: Sequence[str]) -> Eventually[Sequence[int]]:
        """The importance of each new memory, from 1 to 10."""


class Planner(Protocol):
    def plan(self, resident: Resident, wake: datetime, bed: datetime) -> Eventually[Sequence[Block]]:
        """Blocks of the coming day. Time that they leave open is planned in the usual way."""


class Reflector(Protocol):
    def reflect(self, resident: Resident, recent: Sequence[Memory]) -> Eventually[Sequence[Insight]]:
        """What to conclude from the memories made since the last reflection."""


class PartFailed(ModelError):
    """Like a dead model, this stops a run resumably and never becomes a default."""


class _NotThePart(BaseException):
    """Carries the engine's own exception through a part's code, past any `except Exception` there."""


@contextmanager
def sparing_the_part() -> Iterator[None]:
    """Around the engine's own work, where a part has called for it."""
    try:
        yield
    except Exception as error:
        raise _NotThePart(error) from None


@contextmanager
def blaming(role: str, resident: str) -> Iterator[None]:
    try:
        yield
    except _NotThePart as carried:
        raise carried.args[0] from carried.args[0].__cause__
    except Exception as error:
        forgot = " A question must be yielded." * bool(re.search(r"'(Write|Choose)'", str(error)))
        raise PartFailed(
            f"The {role} of {resident} failed: {type(error).__name__}: {error}.{forgot}"
        ) from error


def consult(mind: Mind, role: str, call: Callable[[Resident], Any], read: Callable[[Any], T]) -> Thought[T]:
    """Runs a part, putting its questions to the model. `read` checks its result, and may raise anything."""
    name, answer = mind.persona.name, None
    with blaming(role, name):
        if not isinstance(result := call(Resident(mind, role)), Generator):
            return read(result)
    while True:
        with blaming(role, name):
            try:
                question = result.send(answer)
            except StopIteration as finished:
                return read(finished.value)
            if not isinstance(question, Question):
                raise TypeError("it may yield only what resident.write or resident.choose gives")
        answer = yield question
