"""Finds every mention of goods in a scenario, and so which kinds there are."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.core.verbs import ITEM, PRICE
from agents.core.wares import COIN, Goods, Wares
from town.errors import nearest
from town.scenario.fields import Location, Problem
from town.scenario.goods import VerbSpec
from town.scenario.schema import Scenario


@dataclass(frozen=True)
class _Mention:
    where: Location
    goods: Goods
    supplies: bool  # whether the town can come to have them this way


def wares_in(scenario: Scenario) -> Wares | None:
    """None for a town with no goods, no money and no affairs."""
    mentions = [each.goods for each in _mentions(scenario) if each.goods]
    return Wares.of(mentions) if mentions or scenario.stores or any(scenario.affairs.values()) else None


def unobtainable(scenario: Scenario) -> Iterator[Problem]:
    """Goods that are called for and never supplied, as after a slip in spelling."""
    mentions = list(_mentions(scenario))
    supplied = Wares.of(each.goods for each in mentions if each.supplies)
    for each in mentions:
        for name in (name for name in each.goods if not supplied.item(name)):
            yield each.where, f"nobody holds, brings or makes '{name}'. {nearest(name, supplied.plurals)}"


def _mentions(scenario: Scenario) -> Iterator[_Mention]:
    for i, store in enumerate(scenario.stores):
        yield _Mention(("stores", i, "holds"), store.holds, True)
        yield _Mention(("stores", i, "prices"), dict.fromkeys(store.prices, 1), False)
    for i, resident in enumerate(scenario.residents):
        money = {COIN: 1} if resident.coins else {}
        yield _Mention(("residents", i, "carries"), resident.carries | money, True)
    for key, listed in (("recipes", scenario.recipes), ("verbs", scenario.verbs)):
        for i, verb in enumerate(listed):
            for part in ("makes", "uses", "tools"):
                yield _Mention((key, i, part), getattr(verb, part), part == "makes")
            moves = verb.moves if isinstance(verb, VerbSpec) else []
            named = {move.what: move.count for move in moves if move.what not in (ITEM, PRICE)}
            yield _Mention((key, i, "moves"), named, False)
    for i, event in enumerate(scenario.events):
        if event.errand:
            yield _Mention(("events", i, "errand", "get"), event.errand.get, False)
        if event.move:
            yield _Mention(("events", i, "move", "goods"), event.move.goods, not event.move.giver)
    for i, organisation in enumerate(scenario.organisations):
        for n, step in enumerate(organisation.procedure):
            items = [*step.get, *(each.count for each in step.fields.values() if each.count)]
            yield _Mention(("organisations", i, "procedure", n), dict.fromkeys(items, 2), False)
