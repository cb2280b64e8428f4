"""What a resident has to get done, as plain records."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from agents.core.wares import Goods

USUAL_STEPS = 12

TREE_KINDS = ("search", "chosen", "weighed")  # of the notes that make up a search tree

Progress = Literal["open", "begun", "done", "failed"]


@dataclass(frozen=True)
class Errand:
    """To get so many more of some goods, within a span of time."""

    wants: Goods
    start: int
    by: int
    person: str | None = None  # whom they are for
    place: str | None = None  # where that person is said to be, or the room of `thing`
    thing: str | None = None  # the store that they are for
    steps: int = USUAL_STEPS  # actions, after which the resident gives up


@dataclass
class Undertaking:
    """An errand that someone has taken on."""

    errand: Errand
    text: str  # such as "get 2 eggs for Walter"
    memory: int
    missing: Goods
    standing: Progress = "open"
    leaves: int | None = None  # when they mean to set out, once they have decided
    asked: Counter[str] = field(default_factory=Counter)  # questions, by method


@dataclass(frozen=True)
class Note:
    """Something that a method thought, or a step and how it went."""

    errand: int  # its memory
    method: str
    kind: str
    text: str
    parent: int | None = None  # in a search tree
    value: float | None = None
    visits: int | None = None
