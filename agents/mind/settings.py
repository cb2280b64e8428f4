"""How a scenario sets a resident's mind: which abilities it has, and which methods."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from agents.core.inner_life import Need, Persistence
from agents.core.messages import FeedHabits
from agents.core.routine import Usual
from agents.core.verbs import Economy

HOOKS = ("advise", "choose", "plan", "pursue", "review")  # for errands. docs/errands.md describes them.
SOLE_HOOKS = ("choose", "plan", "pursue")  # which only one of a resident's methods may have
# These see the mind, and so are not public.
AFFAIR_HOOKS = ("call_on", "persuade", "vet", "serve", "experiment", "repair", "look_up")


@dataclass(frozen=True)
class MindSettings:
    memory: bool = True  # without it, what they perceive is recorded and never comes to mind again
    reflection: bool = True  # insights, and opinions of other people
    planning: bool = True  # without it, each hour is decided as it begins
    chat: bool = True
    habits: bool = False
    reflect_after: int = 0  # summed importance
    economy: Economy | None = None  # what can be done with goods, in a town that has any
    holidays: Mapping[int, str] = field(default_factory=dict)  # their names, by midnight
    mood_fades: int | None = None  # the time in which a mood halves. Without it they have none.
    goals: Persistence | None = None  # without it they have none
    forgets_after: int | None = None  # for what is trivial. Without it they forget nothing.
    actions: Mapping[str, int] = field(default_factory=dict)  # that they may choose, each with its pause
    attempts: bool = False  # with a free hand, they may try what no rule covers
    messages: bool = False
    feed: FeedHabits | None = None
    # The rest differ from one resident to another.
    routine: str = ""  # the part that is in plain words
    usual: tuple[Usual, ...] = ()  # and the part that needs no reading
    needs: tuple[Need, ...] = ()
    sociability: float | None = None


@dataclass(frozen=True)
class Method:
    name: str
    hooks: object
    budget: int  # questions, for one errand or one person to be persuaded
    task: Any  # the class in which its hooks are given an errand


def is_ours(kind: type) -> bool:
    """Whether it is a bundled method, a trial's control or a learner's, which may use what is not public."""
    return any(
        each.__module__.startswith(("agents.methods.", "town.trials.", "town.learning."))
        for each in kind.__mro__
    )
