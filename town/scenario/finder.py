"""Looks up the names in one scenario, and collects what is wrong with them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from agents.core.persona import first_name
from town.errors import nearest
from town.scenario.events import Audience, matches
from town.scenario.fields import Location, Problem
from town.scenario.names import Names, cast_names, thing_names
from town.scenario.schema import Scenario
from town.world.atlas import Atlas
from town.world.routes import Routes


class Finder:
    """A method's `keys` lead to the value that it checks, from the part of the file that it is `within`.

    A name comes back in its proper spelling, or as it was given if there is no such name.
    """

    def __init__(self, scenario: Scenario, atlas: Atlas) -> None:
        self.problems: list[Problem] = []
        self.scenario, self.atlas, self.mainland = scenario, atlas, Routes(atlas)
        rooms = ((room.name, room.address) for room in atlas.rooms)
        self.places = Names("place", [*atlas.buildings, *atlas.by_address], rooms)
        self.things, self.cast = thing_names(atlas), cast_names(scenario)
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

    def refuse(self, cause: str, *keys: str | int) -> None:
        self.problems.append(((*self._where, *keys), cause))

    def find(self, names: Names, name: str, *keys: str | int) -> str:
        with self.within(*keys):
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
