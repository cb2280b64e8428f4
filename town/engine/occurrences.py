"""What has just happened, as a scenario's rules are told of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from town.scenario.rules import Trigger


@dataclass(frozen=True)
class Occurrence:
    kind: Trigger
    holder: str = ""  # the resident, or for a change whoever has the value
    other: str | None = None
    subjects: tuple[str, ...] = ()  # the value or the action, or for a decision all its actions
    given: Mapping[str, object] = field(default_factory=dict)  # what else a rule can name


def action_done(
    resident: str,
    action: str,
    text: str,
    *,
    item: str = "",
    amount: object = 1,
    arguments: Mapping[str, object] | None = None,
) -> Occurrence:
    """A rule can name the same four things of every action, and a scenario's own has its arguments too."""
    given = {"action": action, "text": text, "item": item, "amount": amount, **(arguments or {})}
    return Occurrence("action", resident, subjects=(action,), given=given)
