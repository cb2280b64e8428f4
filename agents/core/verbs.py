"""Stores, verbs and actions, as plain records."""

from dataclasses import dataclass, field
from typing import Literal

from agents.core.wares import Goods, Wares

Need = Literal["open", "shut", "for sale", "not for sale"]
Giver = Literal["me", "thing"]
Taker = Literal["me", "thing", "person", "owner"]
ITEM, PRICE = "item", "price"  # in a move: whatever the action is about, and what that costs


@dataclass(frozen=True)
class Store:
    """A thing that holds goods."""

    place: str
    thing: str
    prices: Goods = field(default_factory=dict)
    lid: bool = False  # what is in it shows only to someone who has opened it
    owner: str | None = None  # who is paid. With none, the building keeps its takings.

    @property
    def address(self) -> str:
        return f"{self.place}:{self.thing}"

    def price(self, item: str | None, to: str) -> int | None:
        return None if to == self.owner else self.prices.get(item or "")


@dataclass(frozen=True)
class Move:
    what: str  # ITEM, PRICE, or an item
    giver: Giver
    taker: Taker
    count: int = 1  # of an item that is named here


@dataclass(frozen=True)
class Verb:
    name: str
    says: str  # with any of the blanks {item}, {thing} and {person}
    at: tuple[str, ...] = ()  # addresses of things. With none, any store will do.
    needs: tuple[Need, ...] = ()
    tools: Goods = field(default_factory=dict)  # carried, and kept
    moves: tuple[Move, ...] = ()
    uses: Goods = field(default_factory=dict)
    makes: Goods = field(default_factory=dict)
    opens: bool = False
    minutes: int = 1

    def carries(self, item: str, giver: Giver, taker: Taker) -> Move | None:
        """Its move that could take `item` that way."""
        fitting = (m for m in self.moves if m.what in (ITEM, item) and (m.giver, m.taker) == (giver, taker))
        return next(fitting, None)


LOOK = Verb("look", "look around")


@dataclass(frozen=True)
class Economy:
    """What goods there are, and what can be done with them."""

    verbs: tuple[Verb, ...]
    wares: Wares


@dataclass(frozen=True)
class Action:
    """A verb with its objects. The walk to its place is part of it."""

    text: str  # such as "buy 2 eggs at Corner Shop"
    verb: Verb
    place: str
    thing: str | None = None
    item: str | None = None
    count: int = 1
    person: str | None = None

    @property
    def address(self) -> str:
        return f"{self.place}:{self.thing}"
