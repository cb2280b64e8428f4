"""Runs a scenario's own rules, on their schedules and on what happens."""

from collections import defaultdict
from collections.abc import Iterator

from agents.core.clock import DAY, MINUTE, weekday
from agents.core.places import lies_in
from agents.core.week import read_days
from town.engine.clock import OUTSIDE, Process
from town.engine.effects import Effects
from town.engine.failures import blamed_on
from town.engine.occurrences import Occurrence
from town.engine.stage import Stage
from town.engine.values import Values
from town.scenario.functions import Functions
from town.scenario.rules import RuleSpec
from town.scenario.scope import WORLD, Holder
from town.scenario.times import length_of, next_time

TOGETHER_EVERY = 10 * MINUTE


class Rulebook:
    """It keeps nothing: what is due follows from the clock, and all else is in the values."""

    def __init__(self, stage: Stage, values: Values, effects: Effects, functions: Functions) -> None:
        self._stage, self._values, self._effects, self._functions = stage, values, effects, functions
        self._rules = stage.setting.scenario.rules
        self._by_trigger = defaultdict(list)
        for number, rule in enumerate(self._rules):
            self._by_trigger[rule.when].append(number)
        if self._rules:
            stage.on_occurrence.append(self._hear)
            stage.clock.env.process(
                self._keep_time(sorted(self._by_trigger[None] + self._by_trigger["together"]))
            )

    def _hear(self, occurrence: Occurrence) -> None:
        if occurrence.kind in ("change", "decided") or occurrence.holder in self._stage.bodies:
            for number in self._by_trigger.get(occurrence.kind, ()):
                rule = self._rules[number]
                if (rule.action or rule.value) in (None, *occurrence.subjects):
                    self._try(number, occurrence.holder, occurrence.other, **occurrence.given)

    def _keep_time(self, numbers: list[int]) -> Process[None]:
        clock, start = self._stage.clock, self._stage.setting.start
        due = {n: time for n in numbers if (time := _next(self._rules[n], start, clock.now)) is not None}
        while due:
            yield clock.after(min(due.values()) - clock.now, OUTSIDE)
            for number in [n for n, time in due.items() if time == clock.now]:
                for holder, other in self._subjects(self._rules[number]):
                    self._try(number, holder, other)
                if (following := _next(self._rules[number], start, clock.now + 1)) is None:
                    del due[number]
                else:
                    due[number] = following

    def _subjects(self, rule: RuleSpec) -> Iterator[tuple[str, str | None]]:
        stage, values = self._stage, self._values
        if rule.when:
            for name in (each for each in values.present() if each in stage.world.tiles):
                near = stage.in_order(stage.world.in_sight(name))
                yield from ((name, each.name) for each in near if each.name in stage.bodies)
        else:
            holders = {"world": [WORLD], "residents": values.present(), "places": [*values.buildings]}
            yield from ((each, None) for each in holders[rule.each])

    def _try(self, number: int, holder: str, other: str | None, /, **given: object) -> None:
        stage, values, rule = self._stage, self._values, self._rules[number]
        where = stage.world.place_of(holder) if holder in stage.bodies else holder
        if (rule.days and weekday(stage.clock.now) not in read_days(rule.days)) or (
            rule.place and not lies_in(where, rule.place)
        ):
            return
        if other is not None:
            given["other"] = Holder(values, other)
        purpose = f"{rule.name or number}|{other}|{given.get('was', '')}"
        scope = values.scope(purpose, holder, **given)
        with blamed_on(stage, "rules", number, "if"):
            if not scope.value_of(rule.condition):
                return
        self._effects.carry_out(rule.do, scope, ("rules", number))
        if rule.python:
            with blamed_on(stage, "rules", number, "python"):
                self._effects.send(self._functions.events(rule.python, scope), scope, ("rules", number))


def _next(rule: RuleSpec, start: int, now: int) -> int | None:
    """The first time from `now` on at which it is due."""
    period = length_of(rule.every, 0) if rule.every else TOGETHER_EVERY
    first = next_time(rule.at, start - 1) if rule.at else start + period
    if rule.at and not rule.every:
        if next_time(rule.at, first) == first:  # it has a date
            return first if first >= now else None
        period = DAY
    return first if first >= now else now + (first - now) % period
