"""Finds residents, places and things by the names that people type."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from agents.core.dealings import TOOLS
from agents.core.persona import first_name, last_name
from town.errors import nearest
from town.scenario.audience import Audience, matches
from town.scenario.fields import Location, Problem
from town.scenario.schema import Scenario
from town.scenario.vocabulary import Vocabulary
from town.scenario.weeks import RoutinePart
from town.world.atlas import Atlas
from town.world.routes import Routes


class Names:
    """The valid names of one kind, found in any letter case and by their short forms."""

    def __init__(self, kind: str, names: Iterable[str], short: Iterable[tuple[str, str]] = ()) -> None:
        self._kind, self._names = kind, {name_key(name): name for name in names}
        self._short: dict[str, list[str]] = {}
        for key, name in dict.fromkeys((name_key(form), name) for form, name in short):
            self._short.setdefault(key, []).append(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names.values())

    def exactly(self, name: str) -> str | None:
        found = self._found(name)
        return found[0] if len(found) == 1 else None

    def knows(self, name: str) -> bool:
        return bool(self._found(name))

    def _found(self, name: str) -> list[str]:
        key = name_key(name)
        return [self._names[key]] if key in self._names else self._short.get(key, [])

    def every(self, name: str) -> list[str]:
        """Raises ValueError if there is none."""
        return self._found(name) or [self.find(name)]

    def find(self, name: str) -> str:
        """Raises ValueError, with the nearest valid name."""
        found = self._found(name)
        if len(found) > 1:
            raise ValueError(f"'{name}' could be '{found[0]}' or '{found[1]}'. Give the full name.")
        if not found:
            short = get_close_matches(name_key(name), self._short, 1, 0.75)
            offer = nearest(self._short[short[0]][0] if short else name, self._names.values())
            raise ValueError(f"there is no {self._kind} called '{name}'. {offer}")
        return found[0]


def cast_names(scenario: Scenario) -> Names:
    cast = scenario.residents
    short = [(form, each.name) for each in cast for form in short_forms(each.name, each.id)]
    return Names("resident", (each.name for each in cast), short)


def short_forms(name: str, id: str | None) -> set[str]:
    """What else a resident may be called: "Dov", "Dov Levi" and "Levi, Dov" for "Dr. Dov Levi"."""
    first, last = first_name(name), last_name(name)
    both = {f"{first} {last}", f"{last}, {first}"} if last and first != name else set()
    return {first, id or name, *both}


def thing_names(atlas: Atlas) -> Names:
    things = [(room, t.name, f"{room.address}:{t.name}") for room in atlas.rooms for t in room.things]
    short = [(form, full) for room, name, full in things for form in (name, f"{room.building}:{name}")]
    return Names("thing", (full for _, _, full in things), short)


def name_key(name: str) -> str:
    return ":".join(" ".join(part.split()) for part in name.casefold().replace("’", "'").split(":"))


def refusal_of(name: str, taken: Iterable[str]) -> str | None:
    """Why a visitor may not have a name, if so. Residents go by first names, so theirs must be their own."""
    if not 0 < len(name) <= 60:
        return "A name has 1 to 60 characters."
    if first_name(name).casefold() in {first_name(each).casefold() for each in (*taken, *TOOLS)}:
        return f"There is already someone called {first_name(name)}. Pick another name."
    return None


class Finder:
    """Looks up the names in one scenario, and collects what is wrong with them.

    A method's `keys` lead to the value that it checks, from the part of the file that it is `within`.
    A name comes back in its proper spelling, or as it was given if there is no such name.
    """

    def __init__(self, scenario: Scenario, atlas: Atlas) -> None:
        self.problems: list[Problem] = []
        self.scenario, self.atlas, self.mainland = scenario, atlas, Routes(atlas)
        rooms = ((room.name, room.address) for room in atlas.rooms)
        self.places = Names("place", [*atlas.buildings, *atlas.by_address], rooms)
        self.things, self.cast = thing_names(atlas), cast_names(scenario)
        self.buildings = buildings = Names("building", atlas.buildings)
        self.vocabulary = Vocabulary(
            scenario, lambda name: buildings.exactly(name) or name == "Outdoors" or self.cast.every(name)
        )
        self._where: Location = ()

    @contextmanager
    def within(self, *keys: str | int) -> Iterator[None]:
        """A ValueError in the block becomes a problem at that part of the file."""
        outer, self._where = self._where, (*self._where, *keys)
        try:
            yield
        except ValueError as error:
            self.refuse(str(error))
        finally:
            self._where = outer

    def tried(self, check: Callable[[], None]) -> list[Problem]:
        """What `check` finds wrong, apart from all else."""
        outer, self.problems, self._where = (self.problems, self._where), [], ()
        try:
            check()
            return self.problems
        finally:
            self.problems, self._where = outer

    def refuse(self, cause: str, *keys: str | int) -> None:
        self.problems.append(((*self._where, *keys), cause))

    def find(self, names: Names, name: str, *keys: str | int) -> str:
        with self.within(*keys):
            if names is self.things and not names.knows(name) and (place := self.places.exactly(name)):
                things = dict.fromkeys(t.name for room in self.atlas.rooms_of(place) for t in room.things)
                raise ValueError(f"'{place}' is a place. Name a thing in it. {nearest(name, things)}")
            name = names.find(name)
        return name

    def among(self, kind: str, names: Iterable[str | None], known: Iterable[str], *keys: str | int) -> None:
        """For names that the scenario itself makes up, such as roles, and that must match exactly."""
        valid = sorted(known)
        for name in names:
            if name is not None and name not in valid:
                self.refuse(f"there is no {kind} called '{name}'. {nearest(name, valid)}", *keys)

    def resident(self, name: str, *keys: str | int) -> str:
        return self.find(self.cast, name, *keys)

    def reachable(self, name: str, *keys: str | int) -> str:
        name = self.find(self.places, name, *keys)
        for room in self.atlas.rooms_of(name):
            if not any(tile in self.mainland for tile in room.tiles):
                self.refuse(f"nobody can walk to '{room.address}'. Leave a gap in its walls.", *keys)
        return name

    def own_place(self, name: str, work: str | None, *keys: str | int) -> str:
        """It may be "home" or "work"."""
        if name.casefold() == "work" and not work:
            self.refuse("they have no 'work'. Name the place.", *keys)
        return name.casefold() if name.casefold() in ("home", "work") else self.reachable(name, *keys)

    def routine(self, parts: list[RoutinePart], work: str | None) -> None:
        for i, part in enumerate(parts):
            part.place = part.place and self.own_place(part.place, work, "routine", i, "place")

    def store(self, name: str, key: str) -> str:
        thing = self.find(self.things, name, key)
        if self.things.exactly(thing) and thing not in (store.thing for store in self.scenario.stores):
            self.refuse(f"'{thing}' holds nothing. List it under 'stores'.", key)
        return thing

    def holder(self, name: str, key: str) -> str:
        """A resident or a store. A misspelt name is reported as whichever it is more like."""
        if resident := self.cast.exactly(name):
            return resident
        people = [form for person in self.cast for form in (person, first_name(person))]
        misspelt = not self.things.exactly(name) and get_close_matches(name.title(), people, 1, 0.75)
        return self.resident(name, key) if misspelt else self.store(name, key)

    def audience(self, audience: Audience, key: str) -> None:
        audience.people = [self.resident(name, key) for name in audience.people]
        audience.place = audience.place and self.find(self.places, audience.place, key, "place")
        if audience.rest and not audience.draw:
            self.refuse("give the 'draw' of the event that has the others.", key, "rest")
        for attribute, wanted in audience.where.items():
            with self.within(key, "where", attribute):
                self._condition(attribute, wanted)

    def _condition(self, attribute: str, wanted: list[str]) -> None:
        cast = [each.covariates for each in self.scenario.residents]
        if not (values := sorted({each[attribute] for each in cast if attribute in each})):
            self.refuse(f"nobody has this. {nearest(attribute, {name for each in cast for name in each})}")
        for each in wanted if values else ():
            if ".." in each and (odd := [v for v in values if v and not matches(v, [".."])]):
                self.refuse(f"a range needs plain numbers, and one is '{odd[0]}'.")
            elif not any(matches(value, [each]) for value in values):
                self.refuse(f"nobody has '{each}'. {nearest(each, values)}")
