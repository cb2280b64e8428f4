"""The server's side of a counter: whom to attend to, and the words for the owner and the till."""

from dataclasses import asdict, dataclass
from typing import Any

from agents.core.clock import spoken_hour
from agents.core.dealings import TILL
from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.persona import first_name
from agents.core.talk import Exchange, Meaning
from agents.core.text import series
from agents.core.wares import COIN, Goods
from agents.institutions.affair import Affair
from agents.institutions.counter import Counter, Deed
from agents.mind import Mind, Surroundings
from agents.prompts import institutions as prompts


@dataclass
class Frame:
    """A customer's task that is under way."""

    task: str  # the intent that began it
    node: str
    goods: Goods
    held: bool = False  # for the owner's ruling
    approved: bool | None = None
    rung: bool = False
    failure: str | None = None  # why the till would not do it


class Serving(Affair):
    def __init__(self, mind: Mind, counter: Counter, usual: object) -> None:
        """`usual` has the hook `serve`, for a resident with no method that does."""
        super().__init__(mind, counter.name)
        self.counter = counter
        self._method: Any = own.hooks if (own := mind.method_with("serve")) else usual

    def attend(self) -> Thought[bool]:
        """Takes a question to the owner, and the answer back to the customer."""
        for customer in self.customers():
            top = self.stack(customer)[-1]
            name = self.counter.owner if top.approved is None else customer
            if top.held and name in self.mind[Surroundings].in_sight and self.may_approach(name):
                return (yield from self.approach(name))
        return False

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        meaning: Meaning | None = None if exchange.floor else (yield from self._method.serve(self, exchange))
        return meaning

    def customers(self) -> list[str]:
        """Those with a task under way."""
        latest = {each["customer"]: each["frames"] for each in self.dealings("stack")}
        return [name for name, frames in latest.items() if frames]

    def stack(self, customer: str) -> list[Frame]:
        """A copy, which lasts only once it is kept."""
        kept = self.dealings("stack", customer=customer)
        return [Frame(**frame) for frame in kept[-1]["frames"]] if kept else []

    def keep(self, customer: str, frames: list[Frame]) -> None:
        if frames != self.stack(customer):
            text = f"{customer}: {', '.join(frame.node for frame in frames) or 'served'}"
            self.resolve("stack", text, customer=customer, frames=[*map(asdict, frames)])

    def customer_line(self, exchange: Exchange) -> Line | None:
        """The last line, if it is from a customer or a visitor, at the counter."""
        last = exchange.last
        visiting = (
            last
            and last.typed
            and last.to == self.me
            and self.mind[Surroundings].here == self.counter.store.place
        )
        return last if visiting or self.put_to_me(exchange, "line", "answer") else None

    def goods_in(self, text: str) -> Goods:
        return {
            item: count
            for item, count in self.wares.mentioned(text).items()
            if item in self.counter.store.prices
        }

    def blanks(self, customer: str, goods: Goods) -> dict[str, str]:
        counter, wares, hours = self.counter, self.wares, self.counter.place.hours
        span = hours and f"from {spoken_hour(hours.opens)} to {spoken_hour(hours.closes)}"
        return {
            "customer": first_name(customer),
            "owner": first_name(counter.owner),
            "goods": wares.tallied(goods),
            "total": wares.counted(COIN, counter.worth(goods)),
            "prices": series(f"{item} {price}" for item, price in counter.store.prices.items()),
            "hours": span or "at all hours",
        }

    def to_till(self, customer: str, deed: Deed, goods: Goods) -> Meaning:
        words = self.phrase(prompts.RING_UP, deed=deed, **self.blanks(customer, goods))
        ringing = self.dealing("ring", customer=customer, deed=deed, goods=goods)
        return Meaning("serve", TILL, dealing=ringing, words=words)

    def to_owner(self, customer: str, deed: Deed, goods: Goods) -> Meaning:
        words = self.phrase(prompts.MAY_I, deed=deed, **self.blanks(customer, goods))
        asking = self.dealing("may I", customer=customer, deed=deed, goods=goods)
        return Meaning("ask", self.counter.owner, dealing=asking, words=words)
