"""A faculty is one ability of a mind, with state of its own. docs/architecture.md shows how to add one."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import TypeAdapter

from agents.core.intentions import Thought
from agents.core.percepts import Percept, View
from agents.core.talk import Exchange, Meaning
from agents.mind.context import Cue, Section
from agents.mind.mind import Mind


class Due(NamedTuple):
    """Thinking that goes on beside whatever the resident is doing. It may ask, and may not act."""

    kind: str  # only one thought of a kind is under way at a time
    thought: Thought[None]
    pressing: bool = False  # otherwise it waits for a lull, so that residents' questions go in batches


class Urgency(IntEnum):
    """Any whole number will do, and the highest is tried first."""

    PLAN = 0
    ERRAND = 10
    COMPANY = 20
    DUTY = 30
    WASHING = 40
    EMERGENCY = 50


class Proposal(NamedTuple):
    urgency: int
    action: Thought[bool]  # it returns False if there was nothing to do after all, and the next is tried


class Faculty:
    """A subclass is a dataclass whose fields are its state, each with a default. Only it writes them.

    Other faculties read its fields and call its methods. It overrides only the hooks that it needs.
    """

    name: ClassVar[str]  # under which it is saved, so it never changes
    mind: Mind

    def perceive(self, percept: Percept) -> None:
        """Takes in what has reached the mind, or what another faculty has made known."""

    def thinking_due(self) -> Iterable[Due]:
        return ()

    def propose(self, view: View, look_again: int) -> Proposal | None:
        """What to do next. An action that can wait should end by `look_again`, when a thought is due."""
        return None

    def say(self, exchange: Exchange) -> Thought[Meaning | None]:
        """What to say on the resident's turn. With None, the next faculty is asked."""
        yield from ()
        return None

    def context(self, cue: Cue) -> Iterable[tuple[Section, str]]:
        """Sentences for a prompt, about the resident in the third person."""
        return ()

    def save(self) -> Any:
        """Its fields, as numbers, strings, lists, sets and dicts."""
        return _adapter(type(self)).dump_python(self)

    @classmethod
    def restored(cls, saved: Any) -> Self:
        """A field that was not saved has its default. Raises ValueError for one of the wrong type."""
        faculty: Self = _adapter(cls).validate_python(saved)
        return faculty


def equip(mind: Mind, kinds: Iterable[type[Faculty]], saved: Mapping[str, Any]) -> None:
    """Gives a mind its faculties, in place of any that it had. One that is not in `saved` starts afresh."""
    mind.faculties = {
        kind: kind.restored(saved[kind.name]) if kind.name in saved else kind() for kind in kinds
    }
    mind.thinking = set()
    for faculty in mind.faculties.values():
        faculty.mind = mind


def saved_faculties(mind: Mind) -> dict[str, Any]:
    return {faculty.name: faculty.save() for faculty in mind.faculties.values()}


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
