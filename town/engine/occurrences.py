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
