"""A user's own Python for rules and rankings. A scenario only names it, so a stranger's file runs no code."""

import math
from collections.abc import Callable, Iterator, Mapping
from importlib.metadata import entry_points
from itertools import islice
from numbers import Real
from typing import Any, TypeVar

from town.errors import BadInput, Stopped, nearest
from town.scenario.schema import Scenario
from town.scenario.scope import Scope

RULES, ROLE, GROUP = (
    "rules",
    "rule",
    "generative_town.rules",
)  # in `parts`, in its table, and for entry points
OBJECT = "object"  # the origin of a part that was given from Python
MOST_EVENTS = 100_000  # from one call

T = TypeVar("T")
Given = Mapping[str, object]


def function_names(scenario: Scenario) -> list[str]:
    return sorted({each.python for each in (*scenario.rules, scenario.feed) if each and each.python})


def function_rows(scenario: Scenario, given: Given) -> Iterator[tuple[str, str, str, str]]:
    """For the table `parts`."""
    names = function_names(scenario)
    installed = installed_functions() if names else {}  # which reads every package's metadata
    for name in (name for name in given if name not in names):
        raise BadInput(f"parts: no rule has 'python: {name}'. {nearest(name, names)}")
    for name in names:
        if name not in given and name not in installed:
            raise BadInput(
                f"The scenario has 'python: {name}', and no installed package has a rule of that name. "
                f'Install one, or give it from Python: parts={{"rules": {{"{name}": function}}}}.'
            )
        package = None if name in given else installed[name].dist
        yield "", ROLE, name, f"{package.name} {package.version}" if package else OBJECT


class Functions:
    """Each raises ValueError if the user's code fails, with that failure as its cause."""

    def __init__(self, origins: Mapping[str, str], given: Given) -> None:
        self._functions = {name: _found(name, origin, given) for name, origin in origins.items()}

    def events(self, name: str, scope: Scope) -> list[object]:
        def listed() -> list[object]:
            given = self._functions[name](scope)
            return [given] if isinstance(given, Mapping | str) else [*islice(given or (), MOST_EVENTS + 1)]

        if len(events := _called(name, listed)) > MOST_EVENTS:
            raise ValueError(f"{name} gives more than {MOST_EVENTS:,} events at once.")
        return events

    def score(self, name: str, scope: Scope) -> float:
        score = _called(name, lambda: self._functions[name](scope))
        if not (isinstance(score, Real) and math.isfinite(score)):
            raise ValueError(f"{name} must give a number, and gave {score!r}.")
        return float(score)


def installed_functions() -> dict[str, Any]:
    return {point.name.casefold(): point for point in entry_points(group=GROUP)}


def _found(name: str, origin: str, given: Given) -> Callable[[Scope], Any]:
    try:
        function: object = given.get(name) if origin == OBJECT else installed_functions()[name].load()
    except Exception as error:
        raise BadInput(f"Cannot load the rule '{name}', which came from {origin}: {error!r}") from error
    if not callable(function):
        raise BadInput(
            f"The rule '{name}' is a Python function, and a run file holds no code. "
            f'Give it from Python: parts={{"rules": {{"{name}": function}}}}.'
        )
    return function


def _called(name: str, work: Callable[[], T]) -> T:
    try:
        return work()
    except Stopped:
        raise
    except (Exception, SystemExit) as error:
        raise ValueError(f"{name} raised {type(error).__name__}: {error}") from error
