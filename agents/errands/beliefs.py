"""What one resident takes to be where. It is what they last saw, and so may be out of date."""

from dataclasses import dataclass, field

from agents.core.clock import midnight
from agents.core.percepts import View
from agents.core.verbs import Store
from agents.core.wares import Goods
from agents.mind.journal import Journal

PLENTY = 1_000_000  # of whatever a shop sells, until its shelf has been seen that day


@dataclass
class Beliefs:
    carrying: Goods = field(default_factory=dict)
    stores: dict[str, Store] = field(default_factory=dict)  # by address
    contents: dict[str, Goods] = field(default_factory=dict)  # of those that they have seen into
    seen: dict[str, int] = field(default_factory=dict)  # when each room and store was last looked at
    opened: frozenset[str] = frozenset()  # the stores whose contents are in sight
    whereabouts: dict[str, str] = field(default_factory=dict)  # the room that each person was last in

    def see(self, view: View, now: int, journal: Journal) -> None:
        self.carrying = view.carrying
        self.opened = frozenset(each.store.address for each in view.stores if each.holds is not None)
        for each in view.stores:
            self.stores[each.store.address] = each.store
            if each.holds is not None:
                self.see_into(each.store.address, each.holds, now, journal)
        if view.place:
            self.seen[view.place] = now
            elsewhere = {name: place for name, place in self.whereabouts.items() if place != view.place}
            self.whereabouts = elsewhere | {person.name: view.place for person in view.people}

    def see_into(self, address: str, holds: Goods, now: int, journal: Journal) -> None:
        if self.contents.get(address) != holds or self.seen[address] < midnight(now):
            journal.believed(address, holds)
        self.contents[address], self.seen[address] = holds, now

    def expected(self, now: int) -> dict[str, Goods]:
        """What each store should hold. Shops are taken to fill their shelves overnight."""
        return {
            address: {
                **self.contents.get(address, {}),
                **dict.fromkeys(store.prices if self.seen.get(address, 0) < midnight(now) else (), PLENTY),
            }
            for address, store in self.stores.items()
        }
