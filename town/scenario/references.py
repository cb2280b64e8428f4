"""Checks the names in a scenario against its map and cast, and gives each its proper spelling."""

from collections import defaultdict

from town.scenario.affair_checks import check_affairs
from town.scenario.events import Event
from town.scenario.fields import Problem
from town.scenario.finder import Finder
from town.scenario.names import Names, name_key
from town.scenario.schema import FORMAT, ResidentSpec, Scenario
from town.scenario.stocktaking import unobtainable
from town.scenario.wordings import overridden
from town.world.atlas import Atlas, Room
from town.world.tileset import picture_of


def resolve(scenario: Scenario, atlas: Atlas) -> list[Problem]:
    """Corrects `scenario` in place, and lists what is wrong with it."""
    finder, bedrooms = Finder(scenario, atlas), _bedrooms(atlas)
    if scenario.format > FORMAT:
        finder.refuse("this file is from a newer release. Upgrade generative-town.", "format")
    if scenario.until and scenario.until <= scenario.start:
        finder.refuse("this must be after 'start'.", "until")
    for i, resident in enumerate(scenario.residents):
        with finder.within("residents", i):
            _resident(finder, resident, bedrooms[resident.name])
    _goods(finder)
    check_affairs(finder)
    for i, event in enumerate(scenario.events):
        if event.at < scenario.start:
            finder.refuse("this is before the scenario's start.", "events", i, "at")
        with finder.within("events", i, event.kind):
            _event(finder, event)
    for name, override in scenario.prompts.items():
        with finder.within("prompts", name):
            overridden(name, override)
    return [*namesakes(scenario), *finder.problems, *unobtainable(scenario)]


def namesakes(scenario: Scenario) -> list[Problem]:
    problems: list[Problem] = []
    for group, key, what in (
        ("residents", "name", "residents called"),
        ("residents", "id", "residents with the id"),
        ("places", "name", "places called"),
        ("stores", "thing", "stores at"),
        ("verbs", "name", "verbs called"),
    ):
        seen = set()
        for i, name in enumerate(getattr(each, key) for each in getattr(scenario, group)):
            if name and name_key(name) in seen:
                problems.append(((group, i, key), f"there are two {what} '{name}'."))
            seen.add(name_key(name or ""))
    return problems


def _bedrooms(atlas: Atlas) -> defaultdict[str, list[Room]]:
    """By owner."""
    bedrooms = defaultdict(list)
    for room in atlas.rooms:
        for owner in room.owners if any(picture_of(each.name) == "bed" for each in room.things) else ():
            bedrooms[owner].append(room)
    return bedrooms


def _resident(finder: Finder, resident: ResidentSpec, bedrooms: list[Room]) -> None:
    """A bedroom that the map gives them is their home, if they name none, or only its building."""
    resident.home = resident.home and finder.reachable(resident.home, "home")
    if owned := [room for room in bedrooms if resident.home in ("", room.building)]:
        resident.home = finder.reachable(owned[0].address, "home")
    if not resident.home:
        finder.refuse("this is required, as the map has no bedroom with them as its owner.", "home")
    resident.work = resident.work and finder.reachable(resident.work, "work")
    resident.at = resident.at and finder.reachable(resident.at, "at")
    if resident.knows:
        resident.knows = [finder.find(finder.places, at, "knows", i) for i, at in enumerate(resident.knows)]
    if resident.tile and resident.tile not in finder.mainland:
        finder.refuse("this tile is a wall, or is cut off from the town.", "tile")
    earlier: set[str | None] = set()
    for i, memory in enumerate(resident.memories):
        if memory.time and memory.time > finder.scenario.start:
            finder.refuse("this is after the scenario's start.", "memories", i, "time")
        for source in memory.sources:
            if source not in earlier:
                finder.refuse(f"no earlier memory has the id '{source}'.", "memories", i, "sources")
        earlier.add(memory.id)


def _goods(finder: Finder) -> None:
    for i, store in enumerate(finder.scenario.stores):
        store.thing = finder.find(finder.things, store.thing, "stores", i, "thing")
        store.owner = store.owner and finder.resident(store.owner, "stores", i, "owner")
    for key in ("recipes", "verbs"):
        for i, verb in enumerate(getattr(finder.scenario, key)):
            with finder.within(key, i, "at"):
                verb.at = [thing for name in verb.at for thing in finder.things.every(name)]


def _event(finder: Finder, event: Event) -> None:
    if event.change:
        event.change.thing = finder.find(finder.things, event.change.thing, "thing")
    if event.notice:
        event.notice.place = finder.reachable(event.notice.place, "place")
        if event.notice.until and event.notice.until <= event.at:
            finder.refuse("this must be after 'at'.", "until")
    if signed := event.notice or event.broadcast:
        signed.source = finder.cast.exactly(signed.source) or signed.source  # it need not be a resident
    if order := event.errand:
        order.person = order.person and finder.resident(order.person, "for")
        order.at = order.at and finder.reachable(order.at, "at")
        order.into = order.into and finder.store(order.into, "into")
    if move := event.move:
        move.giver = move.giver and finder.holder(move.giver, "from")
        move.to = move.to and finder.holder(move.to, "to")
    if event.request:
        counters = Names("counter", (each.name for each in finder.scenario.counters))
        event.request.at = finder.find(counters, event.request.at, "at")
    if event.shut:
        event.shut.place = finder.find(finder.places, event.shut.place, "place")
    if event.audience:
        finder.audience(event.audience, "to")
    if order and order.person and order.to.people == [order.person]:
        finder.refuse("nobody delivers to themselves. Take 'for' out.", "for")
