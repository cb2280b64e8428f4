"""Lays a study's changes over its scenario. A fault in the result is reported where the study caused it."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from town.scenario.document import Given
from town.scenario.events import EVERYONE
from town.scenario.fields import Location
from town.scenario.names import Names

Layer = tuple[Location, dict[str, Any]]  # where in the study, and the scenario's keys that are given there


class Overlay(Given):
    """Mappings are merged key by key, `events` are added, and anything else is replaced."""

    def __init__(self, scenario: Given, cast: Names, study: Given, layers: Sequence[Layer]) -> None:
        self._scenario, self._cast, self._study, self._last = scenario, cast, study, layers[-1][0]
        self._origins: dict[Location, Location] = {}  # from the scenario to the study
        self._value: dict[str, Any] = deepcopy(scenario.value)
        for where, changes in layers:
            for key, given in changes.items():
                self._change(key, deepcopy(given), (*where, key))
        super().__init__(self._value)
        self.source = self.source if self._origins else scenario.source

    def place(self, where: Location) -> str:
        for depth in range(len(where), 0, -1):
            if origin := self._origins.get(where[:depth]):
                return self._study.place((*origin, *where[depth:]))
        return self._study.place(self._last) + self._scenario.place(where)

    def _change(self, key: str, given: Any, origin: Location) -> None:
        if key == "seed":
            raise self._study.refusal([(origin, "conditions share the study's 'seeds'.")])
        if key == "events" and isinstance(given, list):
            events = self._value["events"] = self._value.get("events") or []
            self._origins |= {("events", len(events) + i): (*origin, i) for i in range(len(given))}
            events += given
        elif key == "residents" and isinstance(given, dict):
            for name, changes in given.items():
                for number in self._numbers(name, (*origin, name)):
                    cast = self._value["residents"]
                    cast[number] = self._merged(cast[number], changes, ("residents", number), (*origin, name))
        else:
            key = "events" if key == "only_events" else key
            self._value.pop({"map": "places", "places": "map"}.get(key, ""), None)
            self._value[key] = self._merged(self._value.get(key), given, (key,), origin)

    def _merged(self, old: Any, new: Any, where: Location, origin: Location) -> Any:
        if isinstance(old, dict) and isinstance(new, dict):
            return old | {k: self._merged(old.get(k), v, (*where, k), (*origin, k)) for k, v in new.items()}
        self._origins = {at: was for at, was in self._origins.items() if at[: len(where)] != where}
        self._origins[where] = origin
        return new

    def _numbers(self, name: str, origin: Location) -> list[int]:
        cast = self._value["residents"]
        if ("residents",) in self._origins:
            raise self._study.refusal(
                [(origin, "'shared' replaces the cast, so give the whole cast here too.")]
            )
        if name in EVERYONE:
            return list(range(len(cast)))
        try:
            return [list(self._cast).index(self._cast.find(name))]
        except ValueError as error:
            raise self._study.refusal([(origin, str(error))]) from None
