"""The actions that bear on an errand, found by working back from what is missing."""

import re
from collections.abc import Iterator

from agents.core.persona import first_name
from agents.core.places import MAIN_ROOM
from agents.core.verbs import ITEM, LOOK, Action, Store, Verb
from agents.core.wares import COIN, Goods, less
from agents.errands.situation import Situation
from agents.prompts.templates import filled

_ON_A_SURFACE = re.compile(r"\bin (the .*\b(?:counter|shelf|table|desk|bench|rack))$")


def options_in(now: Situation) -> list[Action]:
    """A search is among them only for a person or an item that they know of no way to.

    What has failed is left out for one step, and then for as long as they know that it would fail again.
    """
    known = now.outlook
    found = list(_deliveries(now))
    wanted = dict(now.missing if known.target == known.me else less(now.missing, now.carrying))
    lost = bool(known.errand.person) and not found and wanted != now.missing
    found, untraced = _with_sources(now, found, wanted)
    unsourced = any(all(item not in store.prices for store in known.stores.values()) for item in untraced)
    if lost or unsourced:
        searches = [*(_lids(now) if unsourced else ()), *_rooms(now, lost)]
        searches = [a for a in searches if known.places[a.place].open_during(now.time, now.time + 1)]
        found += _with_sources(now, searches, {})[0]
    failed = {step.action.text for step in now.steps if step.failure}
    distinct = {action.text: action for action in reversed(found) if action.place not in now.refused}
    if now.steps and now.steps[-1].failure:
        distinct.pop(now.steps[-1].action.text, None)
    return [
        action for text, action in reversed(distinct.items()) if not (text in failed and now.obstacle(action))
    ]


def _with_sources(now: Situation, actions: list[Action], wanted: Goods) -> tuple[list[Action], list[str]]:
    """Adds the ways to what is wanted, and to what any action needs. Also gives the items with none."""
    traced, untraced = {COIN} - set(wanted), list[str]()
    while True:
        for action in actions:
            wanted = {**now.shortfall(action), **wanted}
        if (item := next((item for item in wanted if item not in traced), None)) is None:
            return actions, untraced
        traced.add(item)
        sources = list(_sources(now, item, wanted[item]))
        actions, untraced = [*actions, *sources], untraced + [item] * (not sources)


def _deliveries(now: Situation) -> Iterator[Action]:
    known, errand = now.outlook, now.outlook.errand
    store, place = known.stores.get(known.target), known.whereabouts.get(errand.person or "")
    for item, count in now.missing.items():
        count = min(count, now.carrying.get(item, 0))
        for verb in known.economy.verbs if count else ():
            if store and verb.carries(item, "me", "thing"):
                yield from _at_store(now, verb, store, item, count)
            elif place and place in known.places and verb.carries(item, "me", "person"):
                yield _action(now, verb, place, None, item, count, errand.person)


def _sources(now: Situation, item: str, count: int) -> Iterator[Action]:
    known = now.outlook
    for verb in known.economy.verbs:
        if item in verb.makes:
            for place, _, thing in (address.rpartition(":") for address in verb.at):
                if place in known.places and thing in known.places[place].things:
                    yield _action(now, verb, place, thing, item, verb.makes[item])
            if not verb.at and now.here in known.places:
                yield _action(now, verb, now.here, None, item, verb.makes[item])
        elif move := verb.carries(item, "thing", "me"):
            for store in known.stores.values():
                held = now.holdings.get(store.address, {}).get(item, 0)
                sale = "not for sale" if store.price(item, known.me) is not None else "for sale"
                if held and store.address != known.target and sale not in verb.needs:
                    yield from _at_store(now, verb, store, item, min(count, held) if move.what == ITEM else 1)


def _at_store(now: Situation, verb: Verb, store: Store, item: str, count: int) -> Iterator[Action]:
    """The action, or what would open the store for it."""
    if "open" in verb.needs and store.lid and store.address not in now.opened:
        yield from _openings(now, store) if _serves(verb, store) else ()
    elif _serves(verb, store):
        yield _action(now, verb, store.place, store.thing, item, count)


def _openings(now: Situation, store: Store) -> Iterator[Action]:
    """A verb for this very store, such as one that needs its key, comes in place of those for any."""
    verbs = [verb for verb in now.outlook.economy.verbs if verb.opens and _serves(verb, store)]
    for verb in [verb for verb in verbs if verb.at] or verbs:
        yield _action(now, verb, store.place, store.thing)


def _serves(verb: Verb, store: Store) -> bool:
    return not verb.at or store.address in verb.at


def _lids(now: Situation) -> Iterator[Action]:
    for store in now.outlook.stores.values():
        if store.lid and store.address not in now.searched:
            yield from _openings(now, store)


def _rooms(now: Situation, for_a_person: bool) -> Iterator[Action]:
    """Nobody looks for goods in a room of their own home that has nowhere to keep any."""
    known = now.outlook
    furnished = {store.place for store in known.stores.values()}
    for address, place in known.places.items():
        if address not in now.searched and (
            for_a_person or place.building != known.home or address in furnished
        ):
            yield _action(now, LOOK, address)


def _action(
    now: Situation,
    verb: Verb,
    place: str,
    thing: str | None = None,
    item: str | None = None,
    count: int = 1,
    person: str | None = None,
) -> Action:
    known, room = now.outlook, now.outlook.places[place]
    blanks = {
        "item": item and known.economy.wares.named(item, count),
        "person": person and first_name(person),
    }
    where = f"at {room.building}"
    if room.building == known.home:
        where = "at home" if room.room == MAIN_ROOM else f"in the {room.room}"
    text = _ON_A_SURFACE.sub(r"on \1", filled(verb.says, blanks | {"thing": thing}))
    return Action(f"{text} {where}", verb, place, thing, item, count, person)
