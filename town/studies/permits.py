"""How a cluster's worker gets a permit to spend: it says how much, and waits until that is saved.

So if a worker or the command itself is lost, the study's folder already counts every call that was sent.
"""

import asyncio
from collections.abc import Callable
from threading import Event, Lock

from town.errors import Stopped
from town.inference.load import NOTHING, Load

ASK_EVERY = 1.0  # real seconds, between a worker's checks that its job is still wanted


class PermitBroker:
    """A Ray actor that passes requests to the command, which cannot be called, and its answers back."""

    def __init__(self) -> None:
        self._waiting: asyncio.Queue[tuple[int, Load, asyncio.Future[bool]]] = asyncio.Queue()
        self._taken: list[tuple[int, Load, asyncio.Future[bool]]] = []

    async def ask(self, job: int, total: Load) -> bool:
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.put_nowait((job, total, answer))
        return await answer

    async def take(self, allowed: set[int]) -> dict[int, Load]:
        """Answers the requests taken last time, by whether their job is `allowed`, and awaits more."""
        for job, _, answer in self._taken:
            if not answer.done():
                answer.set_result(job in allowed)
        self._taken = [await self._waiting.get()]
        self._taken += [self._waiting.get_nowait() for _ in range(self._waiting.qsize())]
        return {job: total for job, total, _ in self._taken}


class Permit:
    """A worker's side. `ask` returns whether the job may go on, and `stop` is set once it may not."""

    def __init__(self, ask: Callable[[Load], bool], stop: Event) -> None:
        self._ask, self._stop, self._asking = ask, stop, Lock()
        self.total = NOTHING  # of this job, with calls in flight at the most that they can come to

    def tally(self, change: Load) -> None:
        with self._asking:
            if max(change.calls, change.embedding.calls) > 0 and not self._ask(self.total + change):
                self._stop.set()
                raise Stopped("Interrupted.")
            self.total += change

    def keep_checking(self) -> None:
        """Until the job stops, so that it does so even while a server keeps it waiting."""
        while not self._stop.wait(ASK_EVERY):
            with self._asking:
                if not self._ask(self.total):
                    self._stop.set()
