"""SimPy's clock, in whole seconds, with each second's turns taken in the order of the cast."""

from collections.abc import Generator
from typing import Any, TypeVar

import simpy
from simpy.events import NORMAL, EventPriority

T = TypeVar("T")
Process = Generator[simpy.Event, Any, T]

OUTSIDE = -1  # the rank of scheduled events, which come before any resident


class Clock:
    def __init__(self, start: int) -> None:
        self.restart(start)

    def restart(self, start: int) -> None:
        """Drops every process."""
        self.env = simpy.Environment(start)

    @property
    def now(self) -> int:
        return int(self.env.now)

    def after(self, seconds: int, rank: int) -> simpy.Event:
        return _Timeout(self.env, seconds, rank)


class _Timeout(simpy.Event):
    """A timeout with a priority, which SimPy's own lacks."""

    def __init__(self, env: simpy.Environment, seconds: int, rank: int) -> None:
        super().__init__(env)
        self._ok, self._value = True, None
        env.schedule(self, EventPriority(NORMAL + 2 + rank), seconds)
