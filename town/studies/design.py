"""A study as it has been read and checked: its runs, which of them share a past, and their likely cost."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from agents.core.clock import seconds, stamp
from town.inference.budget import Caps
from town.inference.estimate import estimate, load_of
from town.inference.limits import Limits
from town.inference.load import NOTHING, Load
from town.inference.options import ModelOptions
from town.runfile.segments import Segment
from town.scenario.setting import Setting
from town.studies.measuring import PlannedMeasure, likely_questions, time_of

CALLS_PER_QUESTION, TOKENS_IN, TOKENS_OUT = 1.2, 130, 8  # in interviews. The tokens are for each call.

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

    @property
    def segment(self) -> Segment:
        """Its models and their settings, with no time or seed."""
        return self.first_segment(0, 0)[0]

    def first_segment(self, start: int, seed: int) -> tuple[Segment, tuple[str, bool]]:
        return self.models.first_segment(start, seed, self.setting.scenario.residents)


@dataclass(frozen=True)
class Fork:
    source: str  # a condition
    time: int


@dataclass(frozen=True)
class PlannedRun:
    """One run, with its measuring."""

    condition: Condition
    seed: int
    fork: Fork | None

    @property
    def stem(self) -> str:
        return stem_of(self.condition.name, self.seed)

    @property
    def source(self) -> str | None:
        return stem_of(self.fork.source, self.seed) if self.fork else None

    @property
    def first(self) -> int:
        """The first second that is its own."""
        return self.fork.time if self.fork else self.condition.setting.start

    @property
    def setting(self) -> Setting:
        shared = self.condition.setting
        return replace(shared, scenario=shared.scenario.model_copy(update={"seed": self.seed}))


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


def stem_of(condition: str, seed: int) -> str:
    """Of the names of a run's files."""
    signed = re.sub(r"(?<!\w)-(?=\d)", "minus ", condition)
    return "-".join([*re.findall(r"\w+", signed), str(seed)])


def planned_runs(design: Design) -> list[PlannedRun]:
    """Seed by seed, so that a study which stops early has whole pairs to compare."""
    forks = [_fork(each, design.conditions[:i]) for i, each in enumerate(design.conditions)]
    pairs = list(zip(design.conditions, forks, strict=True))
    return [PlannedRun(condition, seed, fork) for seed in design.seeds for condition, fork in pairs]


def likely_load(planned: PlannedRun, design: Design) -> Load:
    setting, until = planned.condition.setting, planned.condition.until
    detail, routes = (segment := planned.condition.segment).tuning.detail, segment.routes
    shared = estimate(setting, {}, planned.fork.time, detail, routes) if planned.fork else NOTHING
    lived = estimate(setting, {}, until, detail, routes) - shared
    questions = sum(
        likely_questions(each, len(setting.cast)) * len(each.times(setting.start, until))
        for each in design.measures
    )
    users = Counter(map(routes.spec_for, setting.cast))
    calls = {
        spec: CALLS_PER_QUESTION * questions * (count / len(setting.cast)) for spec, count in users.items()
    }
    return lived + load_of(calls, TOKENS_IN, TOKENS_OUT)


def doubts(design: Design) -> Iterator[str]:
    """What is allowed, and is probably not meant. Several conditions may raise the same doubt."""
    for condition in design.conditions:
        start, end = condition.setting.start, condition.until
        for each in design.measures:
            if late := [at for at in each.at if time_of(at, start, end) > end]:
                yield f"Runs end at {stamp(end)}, before {late[0]}, so '{each.name}' is taken at their end."
        if missed := [event for event in condition.setting.scenario.events if seconds(event.at) > end]:
            yield f"'{condition.name}' ends before its {missed[0].kind} at {stamp(seconds(missed[0].at))}."


def _fork(condition: Condition, earlier: list[Condition]) -> Fork | None:
    forks = [Fork(other.name, _parting(condition, other)) for other in earlier]
    latest = max(forks, key=lambda fork: fork.time, default=None)
    return latest if latest and latest.time > condition.setting.start else None


def _parting(one: Condition, other: Condition) -> int:
    """The first second in which their runs could differ. An event's place in the list is part of it."""
    if _before_events(one) != _before_events(other):
        return one.setting.start
    pairs = zip_longest(one.setting.scenario.events, other.setting.scenario.events)
    times = [seconds(event.at) for pair in pairs if pair[0] != pair[1] for event in pair if event]
    return min(one.until, other.until, *times)


def _before_events(condition: Condition) -> object:
    setting = condition.setting
    scenario = setting.scenario.model_copy(update={"events": [], "until": None})
    return condition.models, dict(scenario), setting.atlas
