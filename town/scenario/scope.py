"""What an expression or a user's own Python can see of a town: its values, residents, places and clock."""

import math
import random
from collections import UserList
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import fmean, pstdev
from typing import Any

from agents.core.clock import DAY, HOUR, WEEKDAYS, midnight, moment, weekday
from agents.core.places import building_of
from agents.core.wares import COIN
from town.errors import nearest
from town.scenario import expressions
from town.scenario.expressions import number_in
from town.scenario.fields import Named
from town.scenario.names import cast_names
from town.scenario.setting import Setting
from town.scenario.state import Value
from town.scenario.vocabulary import CONSTANTS, OBSERVED, OF_A_PLACE, OF_A_RESIDENT

WORLD = ""  # the holder of the world's values


def _mean(numbers: Sequence[float]) -> float:
    return fmean(numbers) if numbers else 0


_PLAIN: dict[str, Any] = {
    **{each.__name__: each for each in (min, max, abs, len, any, all)},
    **{name: getattr(math, name) for name in ("floor", "ceil", "sqrt", "exp", "log")},
    "mean": _mean,
    "sum": lambda numbers: math.fsum(numbers),
    "round": lambda number, digits=0: round(float(number), digits),
    "count": lambda each: sum(map(bool, each)),
    "spread": lambda numbers: pstdev(numbers) if numbers else 0,
}


class TownState:
    """The values at one moment. The engine's own adds where people are, and what they do and hold."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self.specs, self.start = setting, setting.scenario.state, setting.start
        self.buildings = dict.fromkeys(setting.atlas.buildings)
        self.values: dict[str, dict[str, Value]] = {name: {} for name in self.specs}  # and then by holder
        self.words = {word for each in self.specs.values() for word in each.values}
        self.time, self.living = setting.start, list(setting.cast)
        self._names = cast_names(setting.first.scenario)  # so that a newcomer takes nobody's first name

    @property
    def covariates(self) -> Mapping[str, Mapping[str, str]]:
        return self.setting.covariates

    def now(self) -> int:
        return self.time

    def present(self) -> list[str]:
        return self.living

    def proper(self, name: str) -> str | None:
        """The resident or building that it names."""
        if name in self.buildings or name in self.covariates:
            return name
        every = (*self.covariates, *self.buildings)
        return self._names.exactly(name) or next(
            (each for each in every if each.casefold() == name.casefold()), None
        )

    def observed(self, holder: "Holder", member: str) -> object:
        raise ValueError(f"'{member}' is known only while the town runs")

    def held(self, holder: str, item: str) -> int:
        """By a resident or a store."""
        return 0

    def holds(self, holder: str, item: str) -> int:
        """A building holds what is in its stores."""
        economy, name = self.setting.economy, self.proper(holder) or holder
        if not (known := COIN if item == COIN else economy and economy.wares.item(item)):
            raise ValueError(f"this town has no goods called '{item}'")
        stores = [each.thing for each in self.setting.scenario.stores if building_of(each.thing) == name]
        return sum(self.held(each, known) for each in (name, *stores))

    def value(self, name: str, holder: str) -> Value:
        """Someone who is no resident, such as a visitor, has its first word or 0."""
        spec = self.specs[name]
        return self.values[name].get(holder, spec.values[0] if spec.values else 0)


@dataclass(frozen=True, eq=False)
class Holder(Named):
    """A resident or a building. It equals its name."""

    town: TownState
    name: str
    is_place: bool = False

    def member(self, name: str) -> object:
        town, owner = self.town, "places" if self.is_place else "residents"
        if name in town.specs and town.specs[name].of == owner:
            return town.value(name, self.name)
        if name == "name":
            return self.name
        if name == "coins":
            return town.holds(self.name, COIN)
        if name in OBSERVED and (name == "people") == self.is_place:
            return town.observed(self, name)
        given = {} if self.is_place else town.covariates.get(self.name, {})
        if self.is_place or name in town.specs:
            raise ValueError(f"{self.name} has no '{name}'")
        return number_in(next((text for key, text in given.items() if key.casefold() == name), ""))

    def __getattr__(self, name: str) -> Any:
        own = (key.casefold() for given in self.town.covariates.values() for key in given)
        if name in self.town.specs or name in (*OF_A_RESIDENT, *OF_A_PLACE) or name in own:
            return self.member(name)
        raise AttributeError(f"no resident or place has '{name}'")

    def __eq__(self, other: object) -> bool:
        name = self.town.proper(other) or other if isinstance(other, str) else str(other)
        return self.name.casefold() == name.casefold()

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Scope:
    """For one working of a rule. To Python, each name that an expression has is an attribute."""

    town: TownState
    dice: str  # what its draws derive from
    given: Mapping[str, object] = field(
        default_factory=dict
    )  # such as `me`, `other` and an action's arguments

    @cached_property
    def random(self) -> random.Random:
        return random.Random(self.dice)

    @property
    def subjects(self) -> dict[str, object]:
        """What the occasion adds to an expression's names. Where there is a resident, there is a place."""
        return {**self.given, **({"place": self.named("place")} if "me" in self.given else {})}

    def about(self, name: str, *, is_place: bool = False) -> "Scope":
        holder = {"place" if is_place else "me": Holder(self.town, name, is_place)}
        return replace(self, dice=f"{self.dice}|{name}", given={**self.given, **holder})

    def value_of(self, expression: str) -> Any:
        """Raises ValueError."""
        if (word := expression.casefold()) in self.town.words:
            return word
        return expressions.evaluated(expression, self.named, self._functions)

    def filled(self, text: str) -> str:
        return expressions.filled(text, self.value_of)

    def holder_of(self, name: str) -> str:
        """Whose value a bare name means."""
        of = self.town.specs[name].of
        return WORLD if of == "world" else str(self.named("me" if of == "residents" else "place"))

    def named(self, name: str) -> object:
        town, now = self.town, self.town.now()
        if name in self.given:
            return self.given[name]
        if name in town.specs:
            return town.value(name, self.holder_of(name))
        if name in town.words or name in CONSTANTS:
            return name if name in town.words else CONSTANTS[name]
        match name:
            case "place" if isinstance(me := self.given.get("me"), Holder):
                return me.member("place")
            case "residents":
                return UserList(Holder(town, each) for each in town.present())
            case "places":
                return UserList(Holder(town, each, is_place=True) for each in town.buildings)
            case "day":
                return (midnight(now) - midnight(town.start)) // DAY + 1
            case "hour":
                return now % DAY / HOUR
            case "hours_passed":
                return (now - town.start) / HOUR
            case "weekday":
                return WEEKDAYS[weekday(now)]
            case "now":
                return moment(now)
        raise ValueError(f"'{name}' means nothing here")

    def __getattr__(self, name: str) -> Any:
        try:
            return self.named(name)
        except ValueError as error:
            raise AttributeError(str(error)) from None

    @cached_property
    def _functions(self) -> dict[str, Callable[..., object]]:
        return _PLAIN | {
            "chance": lambda share: self.random.random() < share,
            "uniform": lambda low, high: self.random.uniform(low, high),
            "normal": lambda mean, spread: self.random.gauss(mean, spread),
            "pick": lambda *among: self.random.choice(among if among[1:] else among[0]),
            "named": self._holder_called,
            "holds": lambda holder, item: self.town.holds(str(holder), str(item)),
        }

    def _holder_called(self, name: object) -> Holder:
        town = self.town
        if (found := town.proper(str(name))) is None:
            offer = nearest(str(name), [*town.covariates, *town.buildings])
            raise ValueError(f"no resident or building is called '{name}'. {offer}")
        return Holder(town, found, found not in town.covariates)
