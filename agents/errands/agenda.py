"""All that a mind keeps about goods and errands."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from agents.errands.errand import Note, Undertaking
from agents.goods.beliefs import Beliefs
from agents.goods.verbs import Rules

if TYPE_CHECKING:
    from agents.errands.outing import Outing


@dataclass(frozen=True)
class Method:
    """A way of going about errands, as one resident has it."""

    name: str
    hooks: object  # has any of advise, choose, plan, pursue and review
    budget: int  # questions for one errand


@dataclass
class Agenda:
    rules: Rules
    methods: tuple[Method, ...] = ()
    beliefs: Beliefs = field(default_factory=Beliefs)
    waiting: list[Undertaking] = field(default_factory=list)  # all that have not ended
    outing: "Outing | None" = None
    notes: list[Note] = field(default_factory=list)  # of methods, without their search trees
    provided: set[int] = field(default_factory=set)  # memories of gatherings whose supplies are settled
