"""What one resident takes to be where. It is what they last saw, and so may be out of date."""

from dataclasses import dataclass, field

from agents.core.clock import midnight
from agents.core.percepts import Percept, View
from agents.core.verbs import Store
from agents.core.wares import Goods
from agents.mind import Faculty

PLENTY = 1_000_000  # of whatever a shop sells, until its shelf has been seen that day


@dataclass
class Beliefs(Faculty):
    name = "beliefs"
    carrying: Goods = field(default_factory=dict)
    stores: dict[str, Store] = field(default_factory=dict)  # by address
    contents: dict[str, Goods] = field(default_factory=dict)  # of those that they have seen into
    seen: dict[str, int] = field(default_factory=dict)  # when each room and store was last looked at
    opened: frozenset[str] = frozenset()  # the stores whose contents are in sight
    whereabouts: dict[str, str] = field(default_factory=dict)  # the room that each person was last in

    def perceive(self, percept: Percept) -> None:
        if not (isinstance(percept, View) and self.mind.settings.economy):
            return
        self.carrying, here = percept.carrying, percept.place
        self.opened = frozenset(each.store.address for each in percept.stores if each.holds is not None)
        for each in percept.stores:
            self.learn_of(each.store)
            if each.holds is not None:
                self.see_into(each.store.address, each.holds, self.mind.now)
        if here:
            self.seen[here] = self.mind.now
            elsewhere = {name: place for name, place in self.whereabouts.items() if place != here}
            self.whereabouts = elsewhere | {person.name: here for person in percept.people}

    def carry(self, goods: Goods) -> None:
        self.carrying = goods

    def learn_of(self, store: Store) -> None:
        self.stores[store.address] = store

    def locate(self, person: str, place: str) -> None:
        self.whereabouts[person] = place

    def see_into(self, address: str, holds: Goods, time: int) -> None:
        if self.contents.get(address) != holds or self.seen[address] < midnight(time):
            self.mind.journal.believed(address, holds)
        self.contents[address], self.seen[address] = holds, time

    def expected(self) -> dict[str, Goods]:
        """What each store should hold. Shops are taken to fill their shelves overnight."""
        today = midnight(self.mind.now)
        return {
            address: {
                **self.contents.get(address, {}),
                **dict.fromkeys(store.prices if self.seen.get(address, 0) < today else (), PLENTY),
            }
            for address, store in self.stores.items()
        }
