"""Looks up the names in one scenario, and collects what is wrong with them."""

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
    def __init__(self, scenario: Scenario, atlas: Atlas) -> None:
        self.problems: list[Problem] = []
        self.scenario, self.atlas, self.mainland = scenario, atlas, Routes(atlas)
        self.places = Names(
            "place",
            [*atlas.buildings, *atlas.by_address],
            ((room.name, room.address) for room in atlas.rooms),
        )
        self.things, self.cast = thing_names(atlas), cast_names(scenario)

    def find(self, names: Names, name: str, where: Location) -> str:
        try:
            return names.find(name)
        except ValueError as error:
            self.problems.append((where, str(error)))
            return name

    def reachable(self, name: str, where: Location) -> str:
        name = self.find(self.places, name, where)
        for room in self.atlas.rooms_of(name):
            if not any(tile in self.mainland for tile in room.tiles):
                self.problems.append(
                    (where, f"nobody can walk to '{room.address}'. Leave a gap in its walls.")
                )
        return name

    def store(self, name: str, where: Location) -> str:
        thing = self.find(self.things, name, where)
        if self.things.exactly(thing) and thing not in (store.thing for store in self.scenario.stores):
            self.problems.append((where, f"'{thing}' holds nothing. List it under 'stores'."))
        return thing

    def holder(self, name: str | None, where: Location) -> str | None:
        if not name or self.cast.exactly(name):
            return name and self.cast.exactly(name)
        people = [form for person in self.cast for form in (person, first_name(person))]
        if not self.things.exactly(name) and get_close_matches(name.title(), people, 1, 0.75):
            return self.find(self.cast, name, where)
        return self.store(name, where)

    def audience(self, audience: Audience, where: Location) -> None:
        audience.people = [self.find(self.cast, name, where) for name in audience.people]
        audience.place = audience.place and self.find(self.places, audience.place, (*where, "place"))
        if audience.rest and not audience.draw:
            self.problems.append(((*where, "rest"), "give the 'draw' of the event that has the others."))
        cast = [each.covariates for each in self.scenario.residents] if audience.where else []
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
