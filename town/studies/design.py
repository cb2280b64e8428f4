"""A study as it has been read and checked: all that its runs need, wherever they are made."""

import re
from dataclasses import dataclass, field

from agents.core.clock import seconds
from town.analysis.questionnaire import Item
from town.inference.budget import Caps
from town.inference.limits import Limits
from town.inference.options import ModelOptions
from town.scenario.arguments import read_span
from town.scenario.setting import Setting
from town.scenario.times import read_time

# The columns of results.csv, apart from the figures, which come after the first of these groups.
RUN_COLUMNS = ("condition", "seed", "status")
USAGE_COLUMNS = ("calls", "tokens", "reused calls", "share of defaults", "share of habits")
ORIGIN_COLUMNS = ("until", "shares", "forked at", "cause", "file", "made by edition", "measured by edition")
COLUMNS = (*RUN_COLUMNS, *USAGE_COLUMNS, *ORIGIN_COLUMNS)


@dataclass(frozen=True)
class Condition:
    name: str
    changes: str  # as JSON, for people to read
    setting: Setting
    until: int
    models: ModelOptions


@dataclass(frozen=True)
class PlannedMeasure:
    """It holds what the files that it names held, so that it can be taken without them."""

    name: str
    kind: str
    subject: str = ""  # a topic, a claim, a building, or a function's name
    at: list[str] = field(default_factory=list)
    questions: list[Item] = field(default_factory=list)
    code: str = ""

    def times(self, start: int, end: int) -> dict[str, int]:
        """By label. A moment that the run does not reach is replaced by its end."""
        given = {label: time_of(label, start, end) for label in self.at or ["end"]}
        return {label if time <= end else "end": max(start, min(time, end)) for label, time in given.items()}


@dataclass(frozen=True)
class Design:
    name: str
    source: str  # the file as it was written
    conditions: list[Condition]
    seeds: list[int]
    measures: list[PlannedMeasure]
    limits: Limits  # for the whole study
    caps: Caps  # that those limits come to
    main_model: str | None  # the one that the pair of prices is for


def time_of(label: str, start: int, end: int) -> int:
    if label in ("start", "end"):
        return start if label == "start" else end
    return seconds(read_time(label)) if "-" in label else start + read_span(label)


def stem_of(condition: str, seed: int) -> str:
    """Of the names of a run's files."""
    signed = re.sub(r"(?<!\w)-(?=\d)", "minus ", condition)
    return "-".join([*re.findall(r"\w+", signed), str(seed)])
