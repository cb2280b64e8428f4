"""A faculty is one ability of a mind, with state of its own. docs/architecture.md shows how to add one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self, get_args, get_origin, get_type_hints

from pydantic import PydanticSchemaGenerationError, TypeAdapter

from agents.core.intentions import Thought
from agents.core.percepts import Claim, Mention, Percept, View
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

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        """Works out what something new means for the resident, before they next act or speak."""
        yield from ()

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

    def relies_on(self) -> Iterable[int | None]:
        """Memories that must not be forgotten yet."""
        return ()

    def save(self) -> Any:
        """Its fields, as numbers, strings, lists, sets and dicts."""
        return _adapter(type(self)).dump_python(self)

    @classmethod
    def restored(cls, saved: Any) -> Self:
        """A field that was not saved has its default. Raises ValueError for one of the wrong type."""
        faculty: Self = _adapter(cls).validate_python(saved)
        return faculty


def equip(mind: Mind, kinds: Sequence[type[Faculty]], saved: Mapping[str, Any]) -> None:
    """Gives a mind its faculties, in place of any that it had. One that is not in `saved` starts afresh."""
    if len(names := [kind.name for kind in kinds]) > len(set(names)):
        raise TypeError(f"Two faculties have the name '{max(names, key=names.count)}'.")
    mind.faculties = {kind: kind.restored(saved.get(kind.name, {})) for kind in kinds}
    mind.thinking = set()
    for faculty in mind.faculties.values():
        faculty.mind = mind


def saved_faculties(mind: Mind) -> dict[str, Any]:
    return {faculty.name: faculty.save() for faculty in mind.faculties.values()}


def _checked_adapter(kind: type) -> TypeAdapter[Any]:
    """Refuses at the start of a run what would otherwise fail, or be lost, at its first checkpoint."""
    if "__dataclass_fields__" not in vars(kind):
        raise TypeError(f"The faculty {kind.__name__} needs @dataclass.")
    hints = get_type_hints(kind)
    for name, value in vars(kind).items():
        if name.islower() and not (name in hints or name.startswith("__") or hasattr(value, "__get__")):
            raise TypeError(f"{kind.__name__}.{name} needs a type annotation, or it would not be saved.")
    with suppress(PydanticSchemaGenerationError):
        if all(map(_has_plain_keys, hints.values())):
            return TypeAdapter(kind)
    raise TypeError(
        f"A field of {kind.__name__} cannot be saved. Use numbers, strings, dataclasses, and lists, "
        "tuples, sets or dicts of those. A dict's keys must be strings or whole numbers."
    )


def _has_plain_keys(hint: Any) -> bool:
    inner = get_args(hint)
    return (get_origin(hint) is not dict or inner[0] in (str, int)) and all(map(_has_plain_keys, inner))


_adapter: Callable[[type], TypeAdapter[Any]] = cache(_checked_adapter)
