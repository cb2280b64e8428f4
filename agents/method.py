"""A method, as one resident has it."""

from dataclasses import dataclass

# What a method may define. The first five are public, and docs/errands.md describes them.
HOOKS = ("advise", "choose", "plan", "pursue", "review", "call_on", "persuade", "vet", "serve")
SOLE_HOOKS = ("choose", "plan", "pursue", "persuade")  # which only one of a resident's methods may have


@dataclass(frozen=True)
class Method:
    name: str
    hooks: object
    budget: int  # questions, for one errand or one person to be persuaded
