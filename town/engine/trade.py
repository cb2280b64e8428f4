"""Carries out what is done with goods, and records each change of hands."""

from collections.abc import Sequence
from dataclasses import replace

from agents.core.clock import DAY, iso
from agents.core.dealings import Dealing
from agents.core.intentions import Outcome
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.verbs import Action, Economy, Verb
from agents.core.wares import COIN, Goods, less
from agents.errands.beliefs import Beliefs
from agents.errands.effects import Failure, Transfer, obstacles, outlay, transfers
from agents.institutions.counter import Deed
from agents.mind import Mind, Surroundings
from town.engine.clock import OUTSIDE, Process
from town.engine.stage import Stage
from town.scenario.economy import carried_by, first_holdings, store_of
from town.scenario.schema import ResidentSpec, Scenario
from town.scenario.times import next_time
from town.world.stock import Stock

VISITORS_COINS = 20  # coins


class Trade:
    """An action is checked and done in one go, so that two cannot both have the last of something."""

    def __init__(self, stage: Stage, scenario: Scenario, economy: Economy) -> None:
        self._stage, self.economy = stage, economy
        self.stock = Stock(store_of(plan, economy.wares) for plan in scenario.stores)
        self._first = first_holdings(scenario, economy.wares)
        stage.on_dealing.append(self._donate)
        for plan in scenario.stores:
            if plan.restock:
                stage.clock.env.process(self._restock(plan.thing, plan.restock))

    def begin(self) -> None:
        for holder, goods in self._first.items():
            self.ship("start", goods, None, holder)

    def equip(self, resident: ResidentSpec) -> None:
        """Of someone who is added during the run."""
        self.ship("start", carried_by(resident, self.economy.wares), None, resident.name)

    def acquaint(self, mind: Mind) -> None:
        """Residents know the stores of the rooms that they know, and what is in them if they have a key."""
        world, beliefs, name = self._stage.world, mind[Beliefs], mind.persona.name
        beliefs.carry(self.stock.held_by(name))
        rooms = (place.address for place in mind[Surroundings].places.values() if place.things)
        for store in (store for room in rooms for store in self.stock.in_room(room)):
            beliefs.learn_of(store)
            if name in world.access.keyholders(world.atlas.by_address[store.place]):
                beliefs.see_into(store.address, self.stock.held_by(store.address), mind.now - 1)

    def handle(self, name: str, action: Action, refusal: Outcome | None) -> Failure | None:
        """`refusal` is what the room's door would now say to them."""
        stage, stock = self._stage, self.stock
        store, company = stock.stores.get(action.address), stage.world.occupants(action.place)
        found = obstacles(
            action, name, store, stock.holdings, stock.opened[name], company, self.economy.wares
        )
        if refusal is Outcome.CLOSED:
            return Failure(refusal.value, f"{building_of(action.place)} is closed")
        if failure := next(found, None):
            return failure
        stock.opened[name] |= {action.address} if action.verb.opens else set()
        self._transfer(action.verb.name, name, transfers(action, name, store))
        if action.person:
            self._note_gift(
                name, action.person, {m.item: m.count for m in transfers(action, name, store) if m.taker}
            )
        return None

    def lacks(self, name: str, verb: Verb) -> bool:
        """Whether they are short of what it needs and uses."""
        return bool(less(outlay(Action("", verb, ""), name, name, None), self.stock.held_by(name)))

    def _donate(self, dealing: Dealing) -> None:
        giver, taker, offered = dealing.by, dealing.to, dealing["coins"] if dealing.kind == "give" else 0
        if coins := min(offered, self.stock.held_by(giver).get(COIN, 0)):
            self._transfer("give", giver, [Transfer(COIN, coins, giver, taker)])
            self._note_gift(giver, taker, {COIN: coins})

    def ring_up(self, server: str, deed: Deed, goods: Goods, address: str, customer: str) -> str:
        """Does all of it, or returns why not."""
        store, wares = self.stock.stores[address], self.economy.wares
        payee, total = (
            store.owner or building_of(store.place),
            sum(store.prices[i] * n for i, n in goods.items()),
        )
        moves = [Transfer(item, count, address, customer) for item, count in goods.items()]
        moves += (
            [Transfer(COIN, total, customer, payee)] if deed != "gift" and total and customer != payee else []
        )
        moves = [replace(m, giver=m.taker, taker=m.giver) for m in moves] if deed == "refund" else moves
        if customer not in self._stage.world.occupants(store.place):
            return f"{first_name(customer)} is not here"
        for each in moves:
            if (held := self.stock.held_by(each.giver or "").get(each.item, 0)) < each.count:
                has = f"{first_name(customer)} has" if each.giver == customer else "we have"
                return f"{has} {'only ' * bool(held)}{wares.counted(each.item, held)}"
        self._transfer(deed, server, moves)
        return ""

    def welcome(self, visitor: str) -> None:
        if visitor not in self.stock.holdings:
            self.ship("move", {COIN: VISITORS_COINS}, None, visitor)

    def ship(self, why: str, goods: Goods, giver: str | None, taker: str | None) -> None:
        """With no resident's doing, as many of `goods` as the giver has."""
        there = less(goods, less(goods, self.stock.held_by(giver)) if giver else {})
        self._transfer(why, None, [Transfer(item, count, giver, taker) for item, count in there.items()])

    def _note_gift(self, giver: str, taker: str, goods: Goods) -> None:
        stage, listed = self._stage, self.economy.wares.listed(goods)
        gift = Dealing("", "gift", {"goods": goods}, giver, taker)
        stage.deal(gift, f"{giver} gives {taker} {listed}.", [stage.people[giver], stage.people[taker]])
        if body := stage.bodies.get(taker):
            body.mind.remember(f"{giver} gave me {listed}.", "observation")

    def _transfer(self, verb: str, by: str | None, moves: Sequence[Transfer]) -> None:
        stage = self._stage
        self.stock.transfer(moves)
        for each in moves:
            row = (by, verb, each.item, each.count, each.giver, each.taker)
            stage.story.add("transfers", iso(stage.clock.now), *row)
        holders = {holder for each in moves for holder in (each.giver, each.taker) if holder}
        rooms = {self.stock.stores[holder].place for holder in holders if holder in self.stock.stores}
        for body in (stage.bodies[name] for name in holders if name in stage.bodies):
            body.mind[Beliefs].carry(self.stock.held_by(body.name))
        watching = {name for room in rooms for name in stage.world.occupants(room)}
        stage.catch_eyes(watching | (holders & set(stage.bodies)))

    def _restock(self, store: str, hour: str) -> Process[None]:
        clock, full = self._stage.clock, {**self._first[store], COIN: 0}
        wait = next_time(hour, clock.now - 1) - clock.now
        while True:
            yield clock.after(wait, OUTSIDE)
            self.ship("restock", less(full, self.stock.held_by(store)), None, store)
            wait = DAY
