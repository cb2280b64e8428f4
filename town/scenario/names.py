"""Finds residents, places and things by the names that people type."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches

from agents.core.persona import first_name, last_name
from town.errors import nearest
from town.scenario.schema import Scenario
from town.world.atlas import Atlas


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
