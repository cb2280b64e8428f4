"""Stops a run, resumably, where one of the scenario's own rules cannot be carried out."""

from collections.abc import Iterator
from contextlib import contextmanager

from agents.core.clock import stamp
from town.engine.stage import Stage
from town.errors import BadInput, RuleFailed
from town.scenario.document import Recorded
from town.scenario.fields import Location

_CALLED = {"state": "value", "rules": "rule", "actions": "action", "events": "event"}


@contextmanager
def blamed_on(stage: Stage, *where: str | int) -> Iterator[None]:
    """`where` leads to it in the scenario. A ValueError is taken to be its fault."""
    try:
        yield
    except ValueError as error:
        raise stopped_by(stage, where, str(error)) from error.__cause__


def stopped_by(stage: Stage, where: Location, cause: str) -> RuleFailed:
    setting = stage.setting
    try:
        number = 1 if setting.source.startswith("{") else Recorded(setting.source).line_of(where)
    except BadInput:
        number = 1
    line = f" (line {number})" * (number > 1)
    return RuleFailed(f"At {stamp(stage.clock.now)}, {called(stage, where)}{line} failed: {cause}")


def called(stage: Stage, where: Location) -> str:
    """Such as "the rule 'regrowth'", or "rule 3"."""
    if not where[1:]:
        return f"the {where[0]}"
    kind, key = _CALLED[str(where[0])], where[1]
    name = (
        getattr(getattr(stage.setting.scenario, str(where[0]))[key], "name", None)
        if isinstance(key, int)
        else key
    )
    return f"the {kind} '{name}'" if name or isinstance(key, str) else f"{kind} {key + 1}"
