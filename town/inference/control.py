"""What a caller holds a run by: its caps, its stop signal and its progress reports."""

from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import Any, TypeVar

from agents.core.questions import Write
from town.choices import USUAL_CONCURRENCY
from town.errors import Stopped
from town.inference.budget import Budget, Caps, Tally
from town.inference.cache import Judgements
from town.runfile.amendments import Sent
from town.runfile.inbox import Input
from town.scenario.plugins import Objects

A = TypeVar("A")
T = TypeVar("T")

HEARTBEAT = 0.2  # real seconds between looks at the stop signal while waiting for a model


@dataclass(frozen=True)
class RunControl:
    """How a run is carried out. Only what is in `outbox` changes the story, and that is recorded."""

    concurrency: int = USUAL_CONCURRENCY
    caps: Caps = field(default_factory=Caps)
    stop: Event = field(default_factory=Event)  # set from any thread to stop resumably
    progress: Callable[[int, Budget], None] = lambda time, budget: None
    tally: Tally = lambda change: None
    parts: Objects = field(default_factory=dict)  # the objects that the run names, which a file cannot hold
    meanwhile: Callable[[], None] = lambda: None  # called now and then while the engine waits
    warn: Callable[[str], None] | None = None  # is told at the start what may have been misread
    rule_limit: int = 1  # times the usual limits on what rules may send in an hour
    # What a program that steps the town has sent for the next second, and the visitors that it plays
    outbox: list[Sent | Input] = field(default_factory=list)
    visitors: set[str] = field(default_factory=set)
    # It is shown the call's id and the question for each text, with the means to judge. It may ask the small
    # models what the record lacks, so it is only for the replay of a private copy.
    onlooker: Callable[[int, Write, Judgements], None] | None = None

    def check(self) -> None:
        if self.stop.is_set():
            raise Stopped("Interrupted.")

    def begin(self, work: Callable[[A], T], argument: A) -> Future[T]:
        """Runs a model call on a thread that a stopped run can abandon, as a pool's threads cannot be."""
        future: Future[T] = Future()

        def carry_out() -> None:
            try:
                future.set_result(work(argument))
            except Exception as error:
                future.set_exception(error)

        Thread(target=carry_out, name="model", daemon=True).start()
        return future

    def await_any(self, futures: Collection[Future[Any]]) -> None:
        while futures and not wait(futures, HEARTBEAT, FIRST_COMPLETED).done:
            self.meanwhile()
            self.check()
