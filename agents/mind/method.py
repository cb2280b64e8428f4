"""A method, as one resident has it."""

from dataclasses import dataclass
from typing import Any

HOOKS = ("advise", "choose", "plan", "pursue", "review")  # for errands. docs/errands.md describes them.
SOLE_HOOKS = ("choose", "plan", "pursue")  # which only one of a resident's methods may have
SOCIAL_HOOKS = ("call_on", "persuade", "vet", "serve")  # these see the mind, and so are not public


@dataclass(frozen=True)
class Method:
    name: str
    hooks: object
    budget: int  # questions, for one errand or one person to be persuaded
    task: Any  # the class in which its hooks are given an errand


def is_ours(kind: type) -> bool:
    """Whether it is a bundled method or a trial's control, which may use what is not public."""
    return any(each.__module__.startswith(("agents.methods.", "town.trials.")) for each in kind.__mro__)
