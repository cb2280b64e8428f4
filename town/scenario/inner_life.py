"""What a scenario may say of needs, mood, goals and forgetting. docs/inner-life.md is the reference."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError

from town.scenario.fields import LOWERED, Name, Strict, Text, short_for, such_that
from town.scenario.times import length_of

MOST_NEEDS, MOST_GOALS = 20, 3
_SWITCH = TypeAdapter(bool)

Length = Annotated[Name, such_that(length_of)]
Share = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]
Feeling = Annotated[Literal["calm", "glad", "sad", "angry", "anxious"], LOWERED]


class Switchable(Strict):
    enabled: bool = True


def _switched(given: object) -> object:
    """`on` or `off` stands for a mapping with only `enabled`."""
    if isinstance(given, dict | Switchable):
        return given
    try:
        return {"enabled": _SWITCH.validate_python(given)}
    except ValidationError:
        raise ValueError(
            "give 'off', or settings. A resident's own mood and goals go under that resident."
        ) from None


def switch(kind: type[Switchable]) -> BeforeValidator:
    return BeforeValidator(_switched, bool | str | kind)


class NeedSpec(Switchable):
    lasts: Length | None = None
    """How long it takes to press, such as 6h or 2d."""
    level: Share | None = None
    """At the start, from 0 to 1. It presses at 0.25."""
    met_by: Text = ""
    """An -ing phrase. Any activity that means much the same meets it."""
    at: Name | None = None
    """Where they go to meet it."""
    feeling: Text = ""
    """What they are when it presses, such as: thirsty."""


def _need(given: object) -> object:
    if isinstance(given, str) and any(map(str.isdigit, given)):
        return {"level": float(given[:-1]) / 100 if given.endswith("%") else given}
    return _switched(given)


def _needs(given: Any) -> object:
    if isinstance(given, dict):
        return {str(name).strip().casefold(): {} if each is None else each for name, each in given.items()}
    try:
        return {} if _SWITCH.validate_python(given) else dict.fromkeys(("food", "rest", "company"), False)
    except ValidationError:
        raise ValueError(
            "give 'off', or each need with its level or settings, such as {food: 0.2}."
        ) from None


_Need = Annotated[NeedSpec, BeforeValidator(_need, float | bool | str | NeedSpec)]
Needs = Annotated[
    dict[Name, _Need], BeforeValidator(_needs, bool | str | dict[str, _Need]), Field(max_length=MOST_NEEDS)
]


class MoodSpec(Switchable):
    fades: Length = "6h"
    """The time in which a mood halves."""


class GoalsSpec(Switchable):
    steps: Annotated[int, Field(ge=1, le=1000)] = 8
    """After which a goal is reached."""
    patience: Length = "7d"
    """With no step, after which one is given up."""


class ForgettingSpec(Switchable):
    after: Length = "2d"
    """For which a trivial memory is kept."""


class GoalSpec(Strict):
    text: Name
    """In the first person."""
    at: Name | None = None
    """Where they work at it."""
    steps: Annotated[int, Field(ge=1, le=1000)] | None = None


Goals = Annotated[
    list[Annotated[GoalSpec, short_for(GoalSpec, "text")]],
    BeforeValidator(lambda v: [v] if isinstance(v, str | dict) else v, str | GoalSpec | list[str | GoalSpec]),
    Field(max_length=MOST_GOALS),
]
