"""Turns the effects of rules and actions into events, and stops a rule that loops or floods the town."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from agents.core.clock import HOUR, moment
from town.choices import MOST_RULE_LIMIT
from town.engine.events import Events
from town.engine.failures import blamed_on, called
from town.engine.stage import Stage
from town.errors import BadInput
from town.scenario import effects
from town.scenario.document import Given
from town.scenario.event_references import checked_event
from town.scenario.fields import Location
from town.scenario.scope import Scope

DEEPEST = 20  # rules that are set off by each other's effects, in a row
# In one simulated hour, for each resident, in a town that counts as having at least `SMALLEST`
MOST_EVENTS, MOST_DELIVERIES, SMALLEST = 1000, 60, 10
RAISE_IT = "If that is meant, resume with a higher --rule-limit, such as 10."


class Effects:
    def __init__(self, stage: Stage, events: Events) -> None:
        self._stage, self._events = stage, events
        self._depth, self._hour, self._sent, self._delivered = 0, 0, 0, 0

    def carry_out(self, listed: Iterable[Mapping[str, Any]], scope: Scope, where: Location) -> None:
        """`where` leads to the rule or the action in the scenario."""
        for n, effect in enumerate(listed):
            with self._within((*where, "do", n)):
                if scope.value_of(str(next((v for k, v in effect.items() if k.casefold() == "if"), "true"))):
                    event = effects.as_event(
                        effect, moment(self._stage.clock.now), scope.value_of, scope.subjects
                    )
                    self._send(event, scope, where, n)

    def send(self, given: Iterable[object], scope: Scope, where: Location) -> None:
        """Events from a user's own Python, which have no blanks."""
        for n, each in enumerate(given):
            with self._within(where):
                if not isinstance(each, Mapping):
                    raise ValueError(f"it gives events, each of them a dict, and not {each!r}.")
                try:
                    plain = Given({**each, "at": moment(self._stage.clock.now)}, "event").value
                except BadInput as error:
                    raise ValueError(str(error)) from None
                self._send(plain, scope, where, n)

    def _send(self, given: dict[str, Any], scope: Scope, where: Location, number: int) -> None:
        stage, replaying = self._stage, self._stage.clock.now <= self._stage.story.recorded_until
        size = max(len(stage.bodies), SMALLEST) * (
            MOST_RULE_LIMIT if replaying else stage.dispatcher.control.rule_limit
        )
        if (hour := stage.clock.now // HOUR) != self._hour:
            self._hour, self._sent, self._delivered = hour, 0, 0
        self._sent += 1
        if self._sent > MOST_EVENTS * size:
            raise ValueError(
                f"rules and actions may send {MOST_EVENTS * size:,} events an hour, and have sent more. "
                f"{RAISE_IT}"
            )
        if event := checked_event(self._events.finder, given, scope.subjects):
            sender = called(stage, where).removeprefix("the ")
            self._delivered += self._events.send(event, sender, scope, f"{scope.dice}|{number}")
        if self._delivered > MOST_DELIVERIES * size:
            raise ValueError(
                f"rules and actions may reach residents {MOST_DELIVERIES * size:,} times an hour, "
                f"and have done so more often. {RAISE_IT}"
            )

    @contextmanager
    def _within(self, where: Location) -> Iterator[None]:
        with blamed_on(self._stage, *where):
            self._depth += 1
            try:
                if self._depth > DEEPEST:
                    raise ValueError(
                        f"rules have set each other off {DEEPEST} times in a row, so they are in a loop."
                    )
                yield
            finally:
                self._depth -= 1
