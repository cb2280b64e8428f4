"""A scenario's own actions as a resident is offered them, and what they choose."""

from dataclasses import dataclass, field
from typing import Literal

ArgumentKind = Literal["number", "word", "person", "text"]


@dataclass(frozen=True)
class Argument:
    name: str
    kind: ArgumentKind
    options: tuple[str, ...] = ()  # numbers come in rising order, and a text has none


@dataclass(frozen=True)
class Offer:
    name: str
    says: str  # such as "catch {tons} tons of fish", with a blank for each argument
    arguments: tuple[Argument, ...] = ()
    asks: str = ""  # the question that settles the arguments
    place: str | None = None  # a room's address. With none, it can be done anywhere.
    thing: str | None = None
    minutes: int = 1


@dataclass(frozen=True)
class Choice:
    name: str
    text: str  # such as "catch 10 tons of fish"
    arguments: dict[str, str] = field(default_factory=dict)
