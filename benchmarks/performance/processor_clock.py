"""Estimates the wall time of a run on a slow server, where the machine is too busy to measure it.

The server answers at once, and each reply is held back by a clock that counts this process's processor time
and skips every wait. So it is as if the process had one core to itself.
"""

import time
from collections.abc import Callable, Collection
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any, TypeVar

from agents.models.server import ServerModel
from town.inference.control import RunControl

A = TypeVar("A")
T = TypeVar("T")


class ProcessorClock:
    def __init__(self) -> None:
        self._skipped = 0.0
        self._held: list[tuple[float, Future[Any], Future[Any]]] = []  # in the order of their times

    def __call__(self) -> float:
        return time.process_time() + self._skipped

    def hold(self, ended: Future[T], seconds: float, given: Future[T]) -> None:
        self._held.append((self() + seconds, ended, given))

    def release(self) -> bool:
        """Passes on the replies whose time has come, and says whether there were any."""
        held, now, released = self._held, self(), False
        while held and held[0][0] <= now:
            _, ended, given = held.pop(0)
            given.set_result(ended.result())
            released = True
        return released

    def skip(self) -> None:
        self._skipped += max(self._held[0][0] - self(), 0)


class _HeldReply(Future[T]):
    """Unlike an embedder's or a judge's, it comes only when the clock releases it."""


@dataclass(frozen=True)
class DelayingControl(RunControl):
    latency: float = 0
    clock: ProcessorClock = field(default_factory=ProcessorClock)
    sent: set[Future[Any]] = field(default_factory=set)  # and not yet answered by the server

    def check(self) -> None:
        """The engine calls it before each second."""
        self.clock.release()

    def begin(self, work: Callable[[A], T], argument: A) -> Future[T]:
        future, given = super().begin(work, argument), _HeldReply[T]()
        if not isinstance(getattr(work, "__self__", None), ServerModel):
            return future
        self.clock.release()
        self.sent.add(future)
        future.add_done_callback(lambda ended: self.clock.hold(ended, self.latency, given))
        future.add_done_callback(self.sent.remove)
        return given

    def await_any(self, futures: Collection[Future[Any]]) -> None:
        if not any(isinstance(future, _HeldReply) for future in futures):
            return super().await_any(futures)
        while not self.clock.release():
            if sent := [*self.sent]:
                wait(sent[:1])
            else:
                self.clock.skip()
