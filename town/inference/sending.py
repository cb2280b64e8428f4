"""Sends requests to a language model within a budget, where there is no town and so no `Dispatcher`."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait

from agents.core.requests import Request
from agents.models.interface import Model, OutOfRoom, Reply
from agents.models.tuning import Tuning
from town.errors import Stopped
from town.inference.budget import Budget
from town.inference.control import RunControl
from town.inference.headroom import Headroom
from town.inference.load import Load

GATHER = 10  # times as long as the last save took, to wait for more replies. A save may rewrite a whole file.

Save = Callable[[dict[int, Reply]], None]  # is given replies, by the places of their requests


class Sender:
    def __init__(self, budget: Budget, tuning: Tuning, control: RunControl) -> None:
        self._budget, self._tuning, self._control = budget, tuning, control
        self._rooms: defaultdict[Model, Headroom] = defaultdict(Headroom)

    def most_for(self, model: Model, requests: Sequence[Request]) -> Load:
        return Load.at_most(model, [self._rooms[model].around(each) for each in requests], self._tuning)

    def within_budget(self, model: Model, requests: list[Request]) -> list[Request]:
        """The first of a batch that the budget surely allows, and at least one."""
        while requests[1:] and self._budget.shortfall(self.most_for(model, requests)):
            requests = requests[: len(requests) // 2]
        return requests

    def send(self, model: Model, requests: Sequence[Request], save: Save) -> None:
        """A local model is sent one batch. A server is sent single requests, side by side.

        A reply is saved before its place in flight is given to another. After a failure the calls in flight
        are waited for, so only a kill or a stop loses those.
        """
        self._control.check()
        if not model.batched:
            return self._send_singly(model, requests, save)
        self._budget.promise(load := self._budget.affordable(self.most_for(model, requests)))
        replies: list[Reply] = []
        try:
            replies = model.answer(requests)
        finally:
            self._budget.settle(load, replies)
        save(dict(enumerate(replies)))

    def _send_singly(self, model: Model, requests: Sequence[Request], save: Save) -> None:
        budget, control, room = self._budget, self._control, self._rooms[model]
        unsent = deque(range(len(requests)))
        in_flight: dict[Future[list[Reply]], tuple[int, Load]] = {}
        failure: BaseException | None = None
        saving = 0.0  # real seconds that the last save took
        while in_flight or (unsent and not failure):
            try:
                while unsent and not failure and len(in_flight) < control.concurrency:
                    control.check()
                    request = room.around(requests[unsent[0]])
                    load = Load.at_most(model, [request], self._tuning)
                    if in_flight and budget.shortfall(load):  # they may come to less than was promised
                        break
                    budget.promise(budget.affordable(load))
                    in_flight[control.begin(model.answer, [request])] = unsent.popleft(), load
                control.await_any(in_flight)
            except (Stopped, KeyboardInterrupt) as stop:
                if isinstance(failure, KeyboardInterrupt):  # a second one ends the wait
                    raise
                failure = stop
            ended = {future: in_flight.pop(future) for future in wait(in_flight, GATHER * saving).done}
            if arrived := {n: each.result()[0] for each, (n, _) in ended.items() if not each.exception()}:
                began = time.monotonic()
                save(arrived)
                saving = time.monotonic() - began
            for future, (number, load) in ended.items():
                budget.settle(load, [] if future.exception() else future.result())
                failure = failure or future.exception()
                if future.exception():
                    unsent.appendleft(number)
            if failure and control.stop.is_set():
                break
            if isinstance(failure, OutOfRoom) and not in_flight:
                room.outgrow(room.tokens, failure)
                failure = None
        if failure:
            raise failure
