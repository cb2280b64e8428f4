"""Turns what a scenario says about goods into the records that the world and minds go by."""

from collections import Counter
from functools import cache

from agents.core.errand import Errand
from agents.core.verbs import ITEM, PRICE, Move, Rules, Store, Verb
from agents.core.wares import COIN, Goods, Wares
from town.scenario.document import read_stock
from town.scenario.events import Order
from town.scenario.fields import Strict
from town.scenario.goods import Recipe, StoreSpec, VerbSpec
from town.scenario.schema import Scenario
from town.scenario.stocktaking import wares_in
from town.world.atlas import Atlas


class _UsualVerbs(Strict):
    verbs: list[VerbSpec]


@cache
def _usual_verbs() -> list[VerbSpec]:
    return read_stock("verbs.yaml", _UsualVerbs).verbs


def rules_of(scenario: Scenario) -> Rules | None:
    if (wares := wares_in(scenario)) is None:
        return None
    verbs = {verb.name: verb for verb in (*_usual_verbs(), *scenario.verbs)}
    return Rules(tuple(_verb(each, wares) for each in (*verbs.values(), *scenario.recipes)), wares)


def store_of(spec: StoreSpec, wares: Wares) -> Store:
    place, _, thing = spec.thing.rpartition(":")
    return Store(place, thing, wares.spelt(spec.prices), spec.lid, spec.owner)


def first_holdings(scenario: Scenario, wares: Wares) -> dict[str, Goods]:
    stores = {store.thing: wares.spelt(store.holds) for store in scenario.stores}
    carried = {r.name: Counter({COIN: r.coins}) + Counter(wares.spelt(r.carries)) for r in scenario.residents}
    return {**stores, **carried}


def errand_of(order: Order, start: int, by: int, wares: Wares, atlas: Atlas) -> Errand:
    place, _, thing = (order.into or "").rpartition(":")
    place = atlas.rooms_of(order.at)[0].address if order.at else place
    return Errand(wares.spelt(order.get), start, by, order.person, place or None, thing or None, order.steps)


def _verb(spec: Recipe, wares: Wares) -> Verb:
    tools, uses, makes = map(wares.spelt, (spec.tools, spec.uses, spec.makes))
    name, needs, moves, opens = "make", [], [], False
    if isinstance(spec, VerbSpec):
        name, needs, opens = spec.name, spec.needs, spec.opens
        for each in spec.moves:
            what = each.what if each.what in (ITEM, PRICE) else wares.item(each.what)
            moves.append(Move(what or each.what, each.giver, each.to, each.count))
    return Verb(name, spec.says, (*spec.at,), (*needs,), tools, (*moves,), uses, makes, opens, spec.minutes)
