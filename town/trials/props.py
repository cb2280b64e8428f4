"""What trials share, so that their arms differ only by method: a day with nothing in it, and like answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from agents.core.plan import LONGEST_STEP
from agents.core.requests import Request
from agents.mind.plugins import Block, Resident
from agents.models.interface import Model, Reply
from agents.models.pair import members, paired
from town.runfile.calls import CallLog
from town.runfile.file import RunFile
from town.trials.ledger import Arm
from town.trials.trial import Lab

DAY_ONE = "2026-01-05"

Entry = dict[str, Any]  # of a scenario


@dataclass(frozen=True)
class Idling:
    """A day in one place, in blocks that are too short to be broken down."""

    place: str

    def plan(self, resident: Resident, wake: datetime, bed: datetime) -> list[Block]:
        step = timedelta(seconds=LONGEST_STEP)
        times = (wake + step * i for i in range(-((wake - bed) // step)))
        return [Block(time, min(time + step, bed), "resting", self.place) for time in times]


def arm_of(run: RunFile, score: float, more: dict[str, float]) -> Arm:
    """With the calls and tokens that the run took."""
    calls, *tokens = CallLog(run).spent()
    return Arm(score, calls, more | {"tokens": sum(tokens)})


def at(hour: str) -> str:
    return f"{DAY_ONE} {hour}"


def remembering(lab: Lab) -> Model:
    return paired([*map(_Remembering, members(lab.asker.model))])


class _Remembering:
    """Where two arms ask the very same, they get one answer. So they differ only where their methods do."""

    def __init__(self, model: Model) -> None:
        self.name, self.batched, self._model = model.name, model.batched, model
        self._replies: dict[Request, Reply] = {}

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        if new := [request for request in requests if request not in self._replies]:
            self._replies.update(zip(new, self._model.answer(new), strict=True))
        return [self._replies[request] for request in requests]

    def close(self) -> None:
        pass
