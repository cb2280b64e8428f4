"""Sends requests to a server side by side, and has each reply saved before its place is given to another."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait

from agents.core.requests import Request
from agents.models.interface import Model, Reply
from agents.models.tuning import Tuning
from town.errors import Spent, Stopped
from town.inference.budget import Budget
from town.inference.control import RunControl
from town.inference.load import Load

GATHER = 10  # times as long as the last save took, to wait for more replies. A save rewrites a whole file.


def send_singly(
    model: Model,
    requests: dict[int, Request],
    budget: Budget,
    tuning: Tuning,
    control: RunControl,
    save: Callable[[dict[int, Reply]], None],
) -> None:
    """After a failure the calls in flight are waited for. Only a kill or an interrupt loses those."""
    unsent, in_flight = deque(requests), dict[Future[list[Reply]], tuple[int, Load]]()
    failure: BaseException | None = None
    saving = 0.0
    while in_flight or (unsent and not failure):
        try:
            while unsent and not failure and len(in_flight) < control.concurrency:
                control.check()
                load = Load.at_most(model, [requests[unsent[0]]], tuning)
                if shortfall := budget.shortfall(load):
                    if in_flight:  # they may come to less than was promised
                        break
                    raise Spent(shortfall)
                budget.promise(load)
                number = unsent.popleft()
                in_flight[control.begin(model.answer, [requests[number]])] = number, load
            control.await_any(in_flight)
        except Stopped as stop:
            failure = failure or stop
        ended = {future: in_flight.pop(future) for future in wait(in_flight, GATHER * saving).done}
        if arrived := {n: each.result()[0] for each, (n, _) in ended.items() if not each.exception()}:
            began = time.monotonic()
            save(arrived)
            saving = time.monotonic() - began
        for future, (_, load) in ended.items():
            budget.settle(load, [] if future.exception() else future.result())
            failure = failure or future.exception()
        if failure and control.stop.is_set():
            break
    if failure:
        raise failure
