"""Whom an event or an affair is for."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from math import floor
from typing import Annotated

from pydantic import BeforeValidator, Field

from town.scenario.fields import ONE_OR_MORE, Name, Strict, Text

EVERYONE = ("everyone", "everybody", "all")
_NUMBER = r"-?\d{1,18}(?:\.\d{1,18})?"


def _share(given: object) -> object:
    if found := re.fullmatch(rf"({_NUMBER}) ?%", str(given).strip()):
        return float(found[1]) / 100
    if re.fullmatch(_NUMBER, str(given)) and float(str(given)) > 1:
        raise ValueError(f"a share is from 0 to 1. For a percentage, write {given}%.")
    return given


class Audience(Strict):
    """Those who meet every condition that is given."""

    people: Annotated[list[Name], ONE_OR_MORE] = []
    """Names or ids."""
    place: Name | None = None
    """Whoever is in this building or room at that moment."""
    where: dict[Name, Annotated[list[Text], ONE_OR_MORE]] = {}
    """For each attribute, a value, a list of values, or a range such as 18..30."""
    share: Annotated[float, BeforeValidator(_share, float | str), Field(ge=0, le=1)] = 1.0
    """A seeded random share of those, such as 30%."""
    draw: Name | None = None
    """A label. Events with the same one draw people in the same order."""
    rest: bool = False
    """Takes those whom the share leaves out."""

    def among(
        self, cast: Mapping[str, Mapping[str, str]], is_in: Callable[[str, str], bool], dice: str
    ) -> list[str]:
        """`cast` has each resident's attributes. `dice` is what the draw derives from, besides names."""
        named = set(self.people)
        fitting = [
            name
            for name, attributes in cast.items()
            if (not named or name in named) and (not self.place or is_in(name, self.place))
            if all(matches(attributes.get(key, ""), wanted) for key, wanted in self.where.items())
        ]
        order = sorted(fitting, key=lambda name: random.Random(f"{dice}|{name}").random())
        drawn = set(order[: floor(self.share * len(fitting) + 0.5)])
        return [name for name in fitting if (name in drawn) != self.rest]


def matches(value: str, wanted: Sequence[str]) -> bool:
    for each in wanted:
        span = re.fullmatch(rf"({_NUMBER})? ?\.\. ?({_NUMBER})?", each)
        low, high = span.groups() if span else (each, each) if re.fullmatch(_NUMBER, each) else ("", "")
        if (span or low) and re.fullmatch(_NUMBER, value):
            if float(low or "-inf") <= float(value) <= float(high or "inf"):
                return True
        elif value.casefold() == each.casefold():
            return True
    return False


def _audience(given: object) -> object:
    if isinstance(given, str) and given.strip().casefold() in EVERYONE:
        return {}
    if given == []:
        raise ValueError("this list is empty. Name someone, or write 'everyone'.")
    return {"people": given} if isinstance(given, str | list) else given


To = Annotated[Audience, BeforeValidator(_audience, str | list[Text] | Audience)]
