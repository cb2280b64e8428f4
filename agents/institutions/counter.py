"""A counter and its task graph, and the sides of its owner and its customers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from agents.core.clock import HOUR
from agents.core.intentions import Thought
from agents.core.places import Place
from agents.core.questions import AT_ONCE, Choose
from agents.core.talk import Exchange, Meaning
from agents.core.text import series
from agents.core.verbs import Store
from agents.core.wares import COIN, Goods
from agents.errands.beliefs import Beliefs
from agents.institutions.affair import Affair
from agents.language.quoting import quoted
from agents.mind import Cue, Mind, Surroundings, Timetable, context_for
from agents.prompts import institutions as prompts

Deed = Literal["sale", "refund", "gift"]
START = "start"
BLANKS = ("customer", "owner", "goods", "total", "prices", "hours")  # of what a node says
BETWEEN_ORDERS = 4 * HOUR
PATIENCE = 3  # times that a customer answers the same question
WISH_LASTS = 2 * HOUR


@dataclass(frozen=True)
class CounterNode:
    say: str = ""
    needs_goods: bool = False
    deed: Deed | None = None
    next: str | None = None
    edges: Mapping[str, str] = field(default_factory=dict)  # by intent


@dataclass(frozen=True)
class Counter:
    name: str
    store: Store
    place: Place
    server: str
    owner: str
    authority: int  # coins that the server may give away or back, unasked
    nodes: Mapping[str, CounterNode]
    intents: Mapping[str, tuple[str, ...]]  # with examples

    def worth(self, goods: Goods) -> int:
        return sum(self.store.prices[item] * count for item, count in goods.items())


class Owning(Affair):
    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        if not (asked := self.put_to_me(exchange, "may I")):
            return None
        notes, heard = (
            context_for(self.mind, Cue("dealing", asked["customer"])).text,
            quoted(asked.by, exchange.lines[-1].text),
        )
        prompt = self.mind.book.fill(
            prompts.RULING, notes=notes, heard=heard, options=self.mind.either("approve", "refuse")
        )
        approved = (yield Choose(prompts.RULING.name, prompt, ("approve", "refuse"), AT_ONCE)) == "approve"
        ruling = self.dealing("ruling", **asked.terms, approved=approved)
        words = self.phrase(prompts.GRANTED if approved else prompts.WITHHELD)
        return Meaning("agree" if approved else "refuse", asked.by, dealing=ruling, words=words)


class Customer(Affair):
    """A customer says their lines in order, and then answers what they are asked."""

    def __init__(self, mind: Mind, counter: Counter) -> None:
        super().__init__(mind, counter.name)
        self._counter = counter

    def wish(self, lines: list[str]) -> None:
        if self._counter.place.address not in self.mind[Surroundings].places:
            self.mind[Surroundings].learn(self._counter.place)
        self.resolve("wish", " ".join(lines), lines=lines)

    def attend(self) -> Thought[bool]:
        mind, store, server = self.mind, self._counter.store, self._counter.server
        wished = max((each.time for each in self.dealings("wish")), default=None)
        served = mind[Surroundings].here == store.place and server in mind[Surroundings].in_sight
        if self._unsaid():
            if served and self.may_approach(server):
                return (yield from self.approach(server))
            return mind[Surroundings].here != store.place and self.visit(
                store.place, store.thing, "waiting to be served"
            )
        staying = (
            (block := mind[Timetable].current)
            and block.place == mind[Surroundings].here
            and not mind[Timetable].pressed()
        )
        if not (served and staying) or self.me == self._counter.owner or mind.within(BETWEEN_ORDERS, wished):
            return False
        fancy = yield from self._fancy()
        self.wish([self.phrase(prompts.WOULD_LIKE, goods=fancy)] if fancy else [])
        return True

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        yield from ()
        server, wishes = self._counter.server, self.dealings("wish")
        if exchange.floor or server not in exchange.company or not wishes:
            return None
        if (unsaid := self._unsaid()) and self.mind[Surroundings].here == self._counter.store.place:
            return Meaning("order", server, dealing=self.dealing("line"), words=unsaid[0])
        asked, said = self.put_to_me(exchange, "question"), [line.text for line in exchange.lines]
        if not asked or said.count(said[-1]) >= PATIENCE:
            return None
        wanted = self.wares.mentioned(" ".join(wishes[-1]["lines"]))
        if asked["goods"]:
            words = self.phrase(prompts.YES if asked["goods"] == wanted else prompts.NO)
        elif wanted:
            words = self.phrase(prompts.WOULD_LIKE, goods=self.wares.listed(wanted))
        else:
            return None
        return Meaning("order", server, dealing=self.dealing("answer"), words=words)

    def _fancy(self) -> Thought[str | None]:
        """Of what they can see and afford."""
        store, beliefs = self._counter.store, self.mind[Beliefs]
        coins, shelf = beliefs.carrying.get(COIN, 0), beliefs.contents.get(store.address, {})
        menu = [f"a {item}" for item, price in store.prices.items() if price <= coins and item in shelf]
        if not menu:
            return None
        prompt = self.mind.book.fill(
            prompts.FANCY, place=self._counter.place.building, options=series(self.mind.shuffled(menu))
        )
        chosen: str | None = yield Choose(prompts.FANCY.name, prompt, (*menu, "nothing"), AT_ONCE)
        return chosen if chosen in menu else None

    def _unsaid(self) -> list[str]:
        """Of the latest wish, while that lasts."""
        wishes = self.dealings("wish")
        if not (wishes and self.mind.within(WISH_LASTS, wishes[-1].time)):
            return []
        said = [each for each in self.dealings("line", by=self.me) if each.time >= wishes[-1].time]
        return list(wishes[-1]["lines"][len(said) :])
