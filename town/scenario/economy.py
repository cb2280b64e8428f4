"""Turns what a scenario says about goods into the records that the world and minds go by."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from agents.core.errand import Errand
from agents.core.verbs import ITEM, PRICE, Economy, Move, Store, Verb
from agents.core.wares import COIN, Goods, Wares
from town.errors import nearest
from town.scenario.document import read_stock
from town.scenario.effects import sample_events
from town.scenario.events import Order
from town.scenario.fields import Location, Problem, Strict
from town.scenario.goods import Recipe, StoreSpec, VerbSpec
from town.scenario.schema import ResidentSpec, Scenario
from town.world.atlas import Atlas


class _UsualVerbs(Strict):
    verbs: list[VerbSpec]


@cache
def _usual_verbs() -> list[VerbSpec]:
    return read_stock("verbs.yaml", _UsualVerbs).verbs


def economy_of(scenario: Scenario) -> Economy | None:
    if (wares := wares_in(scenario)) is None:
        return None
    verbs = {verb.name: verb for verb in (*_usual_verbs(), *scenario.verbs)}
    return Economy(tuple(_verb(each, wares) for each in (*verbs.values(), *scenario.recipes)), wares)


def verb_names(scenario: Scenario) -> list[str]:
    return [*(each.name for each in (*_usual_verbs(), *scenario.verbs)), "make", "attempt"]


def store_of(spec: StoreSpec, wares: Wares) -> Store:
    place, _, thing = spec.thing.rpartition(":")
    return Store(place, thing, wares.spelt(spec.prices), spec.lid, spec.owner)


def first_holdings(scenario: Scenario, wares: Wares) -> dict[str, Goods]:
    stores = {store.thing: wares.spelt(store.holds) for store in scenario.stores}
    return {**stores, **{each.name: carried_by(each, wares) for each in scenario.residents}}


def carried_by(resident: ResidentSpec, wares: Wares) -> Goods:
    return Counter({COIN: resident.coins}) + Counter(wares.spelt(resident.carries))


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


def wares_in(scenario: Scenario) -> Wares | None:
    """None for a town with no goods, no money and no affairs."""
    mentions = [goods for _, goods, _ in _mentions(scenario) if goods]
    return Wares.of(mentions) if mentions or scenario.stores or any(scenario.affairs.values()) else None


def unobtainable(scenario: Scenario) -> Iterator[Problem]:
    """Goods that are called for and never supplied, as after a slip in spelling."""
    mentions = list(_mentions(scenario))
    supplied = Wares.of(goods for _, goods, supplies in mentions if supplies)
    for where, goods, _ in mentions:
        for name in (name for name in goods if not supplied.item(name)):
            yield where, f"nobody holds, brings or makes '{name}'. {nearest(name, supplied.plurals)}"


def _mentions(scenario: Scenario) -> Iterator[tuple[Location, Goods, bool]]:
    """Every mention of goods, with where it is, and whether the town can come to have them that way."""
    for i, store in enumerate(scenario.stores):
        yield ("stores", i, "holds"), store.holds, True
        yield ("stores", i, "prices"), dict.fromkeys(store.prices, 1), False
    for i, resident in enumerate(scenario.residents):
        money = {COIN: 1} if resident.coins else {}
        yield ("residents", i, "carries"), resident.carries | money, True
    for key, listed in (("recipes", scenario.recipes), ("verbs", scenario.verbs)):
        for i, verb in enumerate(listed):
            for part in ("makes", "uses", "tools"):
                yield (key, i, part), getattr(verb, part), part == "makes"
            moves = verb.moves if isinstance(verb, VerbSpec) else []
            named = {move.what: move.count for move in moves if move.what not in (ITEM, PRICE)}
            yield (key, i, "moves"), named, False
    for i, action in enumerate(scenario.actions):
        for part in ("makes", "uses", "tools"):
            yield ("actions", i, part), getattr(action, part), part == "makes"
    scheduled = ((("events", i), event) for i, event in enumerate(scenario.events))
    for where, event in (*scheduled, *sample_events(scenario)):
        if event.errand:
            yield (*where, "errand", "get"), event.errand.get, False
        if event.move:
            yield (*where, "move", "goods"), event.move.goods, not event.move.giver
    for i, organisation in enumerate(scenario.organisations):
        for n, step in enumerate(organisation.procedure):
            items = [*step.get, *(each.count for each in step.fields.values() if each.count)]
            yield ("organisations", i, "procedure", n), dict.fromkeys(items, 2), False
