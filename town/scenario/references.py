"""Checks the names in a scenario against its map and cast, and gives each its proper spelling."""

from collections.abc import Iterable

from agents.persona import first_name
from town.errors import nearest
from town.scenario.schema import FORMAT, Resident, Scenario
from town.world.atlas import Atlas
from town.world.routes import mainland

Location = tuple[str | int, ...]  # keys and indexes, from the top of the file
Problem = tuple[Location, str]


class Names:
    """The valid names of one kind, found in any letter case and by their short forms."""

    def __init__(self, kind: str, names: Iterable[str], short: Iterable[tuple[str, str]] = ()) -> None:
        self._kind, self._names = kind, {_key(name): name for name in names}
        self._short: dict[str, list[str]] = {}
        for form, name in short:
            self._short.setdefault(_key(form), []).append(name)

    def find(self, name: str) -> str:
        """Raises ValueError, with the nearest valid name."""
        found = [self._names[_key(name)]] if _key(name) in self._names else self._short.get(_key(name), [])
        if len(found) > 1:
            raise ValueError(f"'{name}' could be '{found[0]}' or '{found[1]}'. Give the full name.")
        if not found:
            raise ValueError(
                f"there is no {self._kind} called '{name}'. {nearest(name, self._names.values())}"
            )
        return found[0]


def cast_names(scenario: Scenario) -> Names:
    cast = [resident.name for resident in scenario.residents]
    return Names("resident", cast, ((first_name(name), name) for name in cast))


def thing_names(atlas: Atlas) -> Names:
    things = [(room, t.name, f"{room.address}:{t.name}") for room in atlas.rooms for t in room.things]
    short = [(form, full) for room, name, full in things for form in (name, f"{room.building}:{name}")]
    return Names("thing", (full for _, _, full in things), short)


def resolve(scenario: Scenario, atlas: Atlas) -> list[Problem]:
    """Corrects `scenario` in place, and lists what is wrong with it."""
    checker = _Checker(atlas)
    if scenario.format > FORMAT:
        checker.problems.append((("format",), "this file is from a newer release. Upgrade generative-town."))
    if scenario.until and scenario.until <= scenario.start:
        checker.problems.append((("until",), "this must be after 'start'."))
    seen = set()
    for i, resident in enumerate(scenario.residents):
        if _key(resident.name) in seen:
            checker.problems.append(
                (("residents", i, "name"), f"there are two residents called '{resident.name}'.")
            )
        seen.add(_key(resident.name))
        checker.resident(resident, ("residents", i), scenario)
    cast = cast_names(scenario)
    for i, event in enumerate(scenario.events):
        if event.at < scenario.start:
            checker.problems.append((("events", i, "at"), "this is before the scenario's start."))
        if event.whisper:
            event.whisper.to = checker.find(cast, event.whisper.to, ("events", i, "whisper", "to"))
        if event.change:
            event.change.thing = checker.find(
                checker.things, event.change.thing, ("events", i, "change", "thing")
            )
    return checker.problems


class _Checker:
    def __init__(self, atlas: Atlas) -> None:
        self.problems: list[Problem] = []
        self._atlas, self._mainland = atlas, mainland(atlas)
        self._places = Names("place", [*atlas.buildings, *atlas.by_address])
        self.things = thing_names(atlas)

    def find(self, names: Names, name: str, where: Location) -> str:
        try:
            return names.find(name)
        except ValueError as error:
            self.problems.append((where, str(error)))
            return name

    def resident(self, resident: Resident, where: Location, scenario: Scenario) -> None:
        resident.home = self._reachable(resident.home, (*where, "home"))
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

    def _reachable(self, name: str, where: Location) -> str:
        name = self.find(self._places, name, where)
        for room in self._atlas.rooms_of(name):
            if self._mainland.isdisjoint(room.tiles):
                self.problems.append(
                    (where, f"nobody can walk to '{room.address}'. Leave a gap in its walls.")
                )
        return name


def _key(name: str) -> str:
    return ":".join(" ".join(part.split()) for part in name.casefold().replace("’", "'").split(":"))
