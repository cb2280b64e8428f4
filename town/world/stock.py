"""Who holds what. Goods and money change hands only through here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from agents.core.percepts import SeenStore
from agents.core.verbs import Store
from agents.core.wares import Goods
from agents.errands.effects import Transfer, moved


class Stock:
    def __init__(self, stores: Iterable[Store]) -> None:
        self.stores = {store.address: store for store in stores}
        self.holdings: dict[str, Goods] = {}
        self.opened: defaultdict[str, set[str]] = defaultdict(set)  # by resident, until they leave the room
        self._by_room: defaultdict[str, list[Store]] = defaultdict(list)
        for store in self.stores.values():
            self._by_room[store.place].append(store)

    def held_by(self, holder: str) -> Goods:
        return self.holdings.get(holder, {})

    def transfer(self, transfers: Sequence[Transfer]) -> None:
        self.holdings |= moved(self.holdings, transfers)

    def in_room(self, address: str) -> list[Store]:
        return self._by_room.get(address, [])

    def seen_by(self, resident: str, address: str) -> tuple[SeenStore, ...]:
        stores = self.in_room(address)
        opened = self.opened[resident] = self.opened[resident] & {store.address for store in stores}
        return tuple(
            SeenStore(each, None if each.lid and each.address not in opened else self.held_by(each.address))
            for each in stores
        )
