"""All that a mind keeps about goods and errands."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from agents.core.errand import Note, Undertaking
from agents.core.verbs import Rules
from agents.errands.beliefs import Beliefs

if TYPE_CHECKING:
    from agents.errands.outing import Outing


@dataclass
class Agenda:
    rules: Rules
    beliefs: Beliefs = field(default_factory=Beliefs)
    waiting: list[Undertaking] = field(default_factory=list)  # all that have not ended
    failed: set[int] = field(default_factory=set)  # memories of errands
    outing: "Outing | None" = None
    notes: list[Note] = field(default_factory=list)  # of methods, without their search trees
    provided: set[int] = field(default_factory=set)  # memories of gatherings whose supplies are settled
