"""Checks the names in a scenario against its map and cast, and gives each its proper spelling."""

from collections import defaultdict

from town.scenario.affair_checks import check_affairs
from town.scenario.events import Event
from town.scenario.fields import Location, Problem
from town.scenario.finder import Finder
from town.scenario.names import Names, name_key
from town.scenario.schema import FORMAT, ResidentSpec, Scenario
from town.scenario.stocktaking import unobtainable
from town.scenario.wordings import overridden
from town.world.atlas import Atlas, Room
from town.world.tileset import picture_of


def resolve(scenario: Scenario, atlas: Atlas) -> list[Problem]:
    """Corrects `scenario` in place, and lists what is wrong with it."""
    checker = _Checker(scenario, atlas)
    if scenario.format > FORMAT:
        checker.problems.append((("format",), "this file is from a newer release. Upgrade generative-town."))
    if scenario.until and scenario.until <= scenario.start:
        checker.problems.append((("until",), "this must be after 'start'."))
    for i, resident in enumerate(scenario.residents):
        checker.resident(resident, ("residents", i), scenario)
    checker.goods()
    check_affairs(checker)
    for i, event in enumerate(scenario.events):
        checker.event(event, ("events", i))
    for name, override in scenario.prompts.items():
        try:
            overridden(name, override)
        except ValueError as error:
            checker.problems.append((("prompts", name), str(error)))
    return [*namesakes(scenario), *checker.problems, *unobtainable(scenario)]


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


class _Checker(Finder):
    def __init__(self, scenario: Scenario, atlas: Atlas) -> None:
        super().__init__(scenario, atlas)
        self._bedrooms: defaultdict[str, list[Room]] = defaultdict(list)  # by owner
        for room in atlas.rooms:
            for owner in room.owners if any(picture_of(each.name) == "bed" for each in room.things) else ():
                self._bedrooms[owner].append(room)

    def resident(self, resident: ResidentSpec, where: Location, scenario: Scenario) -> None:
        resident.home = self._home(resident, (*where, "home"))
        resident.work = resident.work and self.reachable(resident.work, (*where, "work"))
        resident.at = resident.at and self.reachable(resident.at, (*where, "at"))
        if resident.knows is not None:
            resident.knows = [
                self.find(self.places, name, (*where, "knows", i)) for i, name in enumerate(resident.knows)
            ]
        if resident.tile and resident.tile not in self.mainland:
            self.problems.append(((*where, "tile"), "this tile is a wall, or is cut off from the town."))
        earlier: set[str | None] = set()
        for i, memory in enumerate(resident.memories):
            if memory.time and memory.time > scenario.start:
                self.problems.append(((*where, "memories", i, "time"), "this is after the scenario's start."))
            for source in memory.sources:
                if source not in earlier:
                    self.problems.append(
                        ((*where, "memories", i, "sources"), f"no earlier memory has the id '{source}'.")
                    )
            earlier.add(memory.id)

    def goods(self) -> None:
        for i, store in enumerate(self.scenario.stores):
            store.thing = self.find(self.things, store.thing, ("stores", i, "thing"))
            store.owner = store.owner and self.find(self.cast, store.owner, ("stores", i, "owner"))
        for key in ("recipes", "verbs"):
            for i, verb in enumerate(getattr(self.scenario, key)):
                try:
                    verb.at = [thing for name in verb.at for thing in self.things.every(name)]
                except ValueError as error:
                    self.problems.append(((key, i, "at"), str(error)))

    def event(self, event: Event, where: Location) -> None:
        if event.at < self.scenario.start:
            self.problems.append(((*where, "at"), "this is before the scenario's start."))
        where = (*where, event.kind)
        if event.change:
            event.change.thing = self.find(self.things, event.change.thing, (*where, "thing"))
        if event.notice:
            event.notice.place = self.reachable(event.notice.place, (*where, "place"))
            if event.notice.until and event.notice.until <= event.at:
                self.problems.append(((*where, "until"), "this must be after 'at'."))
        if signed := event.notice or event.broadcast:
            signed.source = self.cast.exactly(signed.source) or signed.source  # it need not be a resident
        if order := event.errand:
            order.person = order.person and self.find(self.cast, order.person, (*where, "for"))
            order.at = order.at and self.reachable(order.at, (*where, "at"))
            order.into = order.into and self.store(order.into, (*where, "into"))
        if move := event.move:
            move.giver = self.holder(move.giver, (*where, "from"))
            move.to = self.holder(move.to, (*where, "to"))
        if event.request:
            counters = Names("counter", (each.name for each in self.scenario.counters))
            event.request.at = self.find(counters, event.request.at, (*where, "at"))
        if event.shut:
            event.shut.place = self.find(self.places, event.shut.place, (*where, "place"))
        if event.audience:
            self.audience(event.audience, (*where, "to"))
        if order and order.person and order.to.people == [order.person]:
            self.problems.append(((*where, "for"), "nobody delivers to themselves. Take 'for' out."))

    def _home(self, resident: ResidentSpec, where: Location) -> str:
        """A bedroom that the map gives them serves for no home, or for its building."""
        home = resident.home and self.reachable(resident.home, where)
        owned = [room for room in self._bedrooms[resident.name] if home in ("", room.building)]
        if not (home or owned):
            self.problems.append(
                (where, "this is required, as the map has no bedroom with them as its owner.")
            )
        return self.reachable(owned[0].address, where) if owned else home
