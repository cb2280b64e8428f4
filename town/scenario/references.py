"""Checks the names in a scenario against its map and cast, and gives each its proper spelling."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from agents.persona import first_name
from town.errors import nearest
from town.scenario.events import Audience, Event, matches
from town.scenario.fields import Location, Problem
from town.scenario.schema import FORMAT, Resident, Scenario
from town.scenario.stocktaking import unobtainable
from town.scenario.wordings import overridden
from town.world.atlas import Atlas, Room
from town.world.routes import Routes
from town.world.tileset import picture_of


class Names:
    """The valid names of one kind, found in any letter case and by their short forms."""

    def __init__(self, kind: str, names: Iterable[str], short: Iterable[tuple[str, str]] = ()) -> None:
        self._kind, self._names = kind, {_key(name): name for name in names}
        self._short: dict[str, list[str]] = {}
        for form, name in short:
            self._short.setdefault(_key(form), []).append(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def exactly(self, name: str) -> str | None:
        found = self._found(name)
        return found[0] if len(found) == 1 else None

    def _found(self, name: str) -> list[str]:
        return [self._names[_key(name)]] if _key(name) in self._names else self._short.get(_key(name), [])

    def every(self, name: str) -> list[str]:
        """Raises ValueError if there is none."""
        return self._found(name) or [self.find(name)]

    def find(self, name: str) -> str:
        """Raises ValueError, with the nearest valid name."""
        found = self._found(name)
        if len(found) > 1:
            raise ValueError(f"'{name}' could be '{found[0]}' or '{found[1]}'. Give the full name.")
        if not found:
            short = get_close_matches(_key(name), self._short, 1, 0.75)
            offer = nearest(self._short[short[0]][0] if short else name, self._names.values())
            raise ValueError(f"there is no {self._kind} called '{name}'. {offer}")
        return found[0]


def cast_names(scenario: Scenario) -> Names:
    cast = scenario.residents
    short = [(form, each.name) for each in cast for form in {first_name(each.name), each.id or each.name}]
    return Names("resident", (each.name for each in cast), short)


def thing_names(atlas: Atlas) -> Names:
    things = [(room, t.name, f"{room.address}:{t.name}") for room in atlas.rooms for t in room.things]
    short = [(form, full) for room, name, full in things for form in (name, f"{room.building}:{name}")]
    return Names("thing", (full for _, _, full in things), short)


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
            if name and _key(name) in seen:
                problems.append(((group, i, key), f"there are two {what} '{name}'."))
            seen.add(_key(name or ""))
    return problems


class _Checker:
    def __init__(self, scenario: Scenario, atlas: Atlas) -> None:
        self.problems: list[Problem] = []
        self._scenario, self._atlas, self._mainland = scenario, atlas, Routes(atlas)
        self._places = Names(
            "place",
            [*atlas.buildings, *atlas.by_address],
            ((room.name, room.address) for room in atlas.rooms),
        )
        self._things, self._cast = thing_names(atlas), cast_names(scenario)
        self._bedrooms: defaultdict[str, list[Room]] = defaultdict(list)  # by owner
        for room in atlas.rooms:
            for owner in room.owners if any(picture_of(each.name) == "bed" for each in room.things) else ():
                self._bedrooms[owner].append(room)

    def find(self, names: Names, name: str, where: Location) -> str:
        try:
            return names.find(name)
        except ValueError as error:
            self.problems.append((where, str(error)))
            return name

    def resident(self, resident: Resident, where: Location, scenario: Scenario) -> None:
        resident.home = self._home(resident, (*where, "home"))
        resident.work = resident.work and self._reachable(resident.work, (*where, "work"))
        resident.at = resident.at and self._reachable(resident.at, (*where, "at"))
        if resident.knows is not None:
            resident.knows = [
                self.find(self._places, name, (*where, "knows", i)) for i, name in enumerate(resident.knows)
            ]
        if resident.tile and resident.tile not in self._mainland:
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
        for i, store in enumerate(self._scenario.stores):
            store.thing = self.find(self._things, store.thing, ("stores", i, "thing"))
            store.owner = store.owner and self.find(self._cast, store.owner, ("stores", i, "owner"))
        for key in ("recipes", "verbs"):
            for i, verb in enumerate(getattr(self._scenario, key)):
                try:
                    verb.at = [thing for name in verb.at for thing in self._things.every(name)]
                except ValueError as error:
                    self.problems.append(((key, i, "at"), str(error)))

    def _store(self, name: str, where: Location) -> str:
        thing = self.find(self._things, name, where)
        if self._things.exactly(thing) and thing not in (store.thing for store in self._scenario.stores):
            self.problems.append((where, f"'{thing}' holds nothing. List it under 'stores'."))
        return thing

    def _holder(self, name: str | None, where: Location) -> str | None:
        if not name or self._cast.exactly(name):
            return name and self._cast.exactly(name)
        people = [form for person in self._cast for form in (person, first_name(person))]
        if not self._things.exactly(name) and get_close_matches(name.title(), people, 1, 0.75):
            return self.find(self._cast, name, where)
        return self._store(name, where)

    def event(self, event: Event, where: Location) -> None:
        if event.at < self._scenario.start:
            self.problems.append(((*where, "at"), "this is before the scenario's start."))
        where = (*where, event.kind)
        if event.change:
            event.change.thing = self.find(self._things, event.change.thing, (*where, "thing"))
        if event.notice:
            event.notice.place = self._reachable(event.notice.place, (*where, "place"))
            if event.notice.until and event.notice.until <= event.at:
                self.problems.append(((*where, "until"), "this must be after 'at'."))
        if signed := event.notice or event.broadcast:
            signed.source = self._cast.exactly(signed.source) or signed.source  # it need not be a resident
        if order := event.errand:
            order.person = order.person and self.find(self._cast, order.person, (*where, "for"))
            order.at = order.at and self._reachable(order.at, (*where, "at"))
            order.into = order.into and self._store(order.into, (*where, "into"))
        if move := event.move:
            move.giver = self._holder(move.giver, (*where, "from"))
            move.to = self._holder(move.to, (*where, "to"))
        if event.shut:
            event.shut.place = self.find(self._places, event.shut.place, (*where, "place"))
        if event.audience:
            self._audience(event.audience, (*where, "to"))
        if order and order.person and order.to.people == [order.person]:
            self.problems.append(((*where, "for"), "nobody delivers to themselves. Take 'for' out."))

    def _audience(self, audience: Audience, where: Location) -> None:
        audience.people = [self.find(self._cast, name, where) for name in audience.people]
        audience.place = audience.place and self.find(self._places, audience.place, (*where, "place"))
        if audience.rest and not audience.draw:
            self.problems.append(((*where, "rest"), "give the 'draw' of the event that has the others."))
        cast = [each.covariates for each in self._scenario.residents] if audience.where else []
        for key, wanted in audience.where.items():
            values = sorted({each[key] for each in cast if key in each})
            if not values:
                known = {name for each in cast for name in each}
                self.problems.append(((*where, "where", key), f"nobody has this. {nearest(key, known)}"))
            for each in wanted if values else ():
                if ".." in each and (odd := [v for v in values if v and not matches(v, [".."])]):
                    self.problems.append(
                        ((*where, "where", key), f"a range needs plain numbers, and one is '{odd[0]}'.")
                    )
                elif not any(matches(value, [each]) for value in values):
                    cause = f"nobody has '{each}'. {nearest(each, values)}"
                    self.problems.append(((*where, "where", key), cause))

    def _home(self, resident: Resident, where: Location) -> str:
        """A bedroom that the map gives them serves for no home, or for its building."""
        home = resident.home and self._reachable(resident.home, where)
        owned = [room for room in self._bedrooms[resident.name] if home in ("", room.building)]
        if not (home or owned):
            self.problems.append(
                (where, "this is required, as the map has no bedroom with them as its owner.")
            )
        return self._reachable(owned[0].address, where) if owned else home

    def _reachable(self, name: str, where: Location) -> str:
        name = self.find(self._places, name, where)
        for room in self._atlas.rooms_of(name):
            if not any(tile in self._mainland for tile in room.tiles):
                self.problems.append(
                    (where, f"nobody can walk to '{room.address}'. Leave a gap in its walls.")
                )
        return name


def _key(name: str) -> str:
    return ":".join(" ".join(part.split()) for part in name.casefold().replace("’", "'").split(":"))
