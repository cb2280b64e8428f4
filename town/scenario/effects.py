"""The effects of a rule or an action, which are events with no time, and with blanks."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from town.scenario import expressions
from town.scenario.events import Event
from town.scenario.fields import Location
from town.scenario.schema import Scenario

TIMING = ("at", "every", "days")
FREE_TEXT = ("text", "state", "says", "asks", "about", "traits", "routine", "questions")
SAMPLE = "2"  # stands for any blank, where an effect is checked


def effects_in(scenario: Scenario) -> Iterator[tuple[Location, dict[str, Any]]]:
    for key, listed in ((key, getattr(scenario, key)) for key in ("rules", "actions")):
        for i, each in enumerate(listed):
            yield from (((key, i, "do", n), effect) for n, effect in enumerate(each.do))


def as_event(
    effect: Mapping[str, Any], at: object, value_of: Callable[[str], object], named: Mapping[str, object]
) -> dict[str, Any]:
    """Still to be checked. A word of `named`, such as "me", needs no braces where a name belongs."""

    def fill(given: Any, key: str) -> Any:
        if isinstance(given, dict):
            return {
                name: fill(each, key if key in FREE_TEXT else str(name).casefold())
                for name, each in given.items()
            }
        if isinstance(given, list):
            return [fill(each, key) for each in given]
        if not isinstance(given, str):
            return given
        if key not in FREE_TEXT and given.casefold() in named:
            return expressions.written(named[given.casefold()])
        return expressions.filled(given, value_of)

    keys = {str(key).casefold(): each for key, each in effect.items()}
    return {key: each if key == "set" else fill(each, key) for key, each in keys.items() if key != "if"} | {
        "at": at
    }


def sample_events(scenario: Scenario) -> Iterator[tuple[Location, Event]]:
    """Each sound effect, as it might turn out."""
    for where, effect in effects_in(scenario):
        with suppress(ValidationError, ValueError):
            yield where, Event.model_validate(as_event(effect, scenario.start, lambda _: SAMPLE, {}))


def texts_in(given: Any, where: Location = ()) -> Iterator[tuple[Location, str]]:
    if isinstance(given, str):
        yield where, given
    for key, each in (
        given.items() if isinstance(given, dict) else enumerate(given) if isinstance(given, list) else ()
    ):
        yield from texts_in(each, (*where, key))
