"""What an episode is run with, and what keeps its arms alike in all but their method."""

import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from agents.core.marks import Marked, Passage
from agents.core.plan import LONGEST_STEP
from agents.core.requests import Inference, Request, Verdict
from agents.mind.plugins import Block, Resident
from agents.models.interface import Model, Reply
from agents.models.judge import RUN_JUDGE, Judge, LocalJudge
from memory.embedder import Embedder
from town.analysis.outcomes import outcomes
from town.generation.names import invented_names
from town.inference.asking import Asker
from town.inference.budget import Caps
from town.inference.cache import Cache
from town.inference.control import RunControl
from town.inference.options import ModelOptions
from town.runfile.calls import CallLog
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.launcher import Launcher
from town.scenario.loading import load
from town.scenario.plugins import METHOD, Objects
from town.trials.ledger import Arm
from town.trials.meter import wrapped

DAY_ONE = "2026-01-05"

Entry = dict[str, Any]  # of a scenario


@dataclass(frozen=True)
class Lab:
    asker: Asker
    embedder: Embedder
    segment: Segment
    options: ModelOptions
    judge: Judge | None = None

    @contextmanager
    def ran(
        self, scenario: Entry, seed: int, model: Model | None = None, parts: Objects | None = None
    ) -> Iterator[RunFile]:
        """Runs a scenario to its end. `model` stands in for the lab's."""
        setting, models = load(scenario), (model or self.asker.model, self.embedder)
        setting.scenario.seed = seed
        # The meter keeps to the caps.
        launcher = Launcher(
            self.options, RunControl(parts=parts or {}), caps=Caps(), models=models, judge=self.judge
        )
        with (
            TemporaryDirectory() as folder,
            launcher.start(Path(folder, "episode.run"), setting, setting.until) as run,
        ):
            run.finish()
            yield run.file


class SharedJudge(LocalJudge):
    """It is loaded once for a whole trial, and reads each text once, though every arm asks of it."""

    def __init__(self) -> None:
        super().__init__(RUN_JUDGE)
        self._verdicts, self._marks = Cache(super().judge), Cache(super().mark)

    def judge(self, inferences: Sequence[Inference]) -> list[Verdict]:
        return self._verdicts(inferences)

    def mark(self, passages: Sequence[Passage]) -> list[Marked]:
        return self._marks(passages)


class Troupe:
    """The residents of an episode's arms, with one seed for all of them.

    Where two arms ask the very same, they get one answer. So they differ only where their methods do.
    """

    def __init__(self, lab: Lab, dice: random.Random, count: int) -> None:
        self._lab, self._seed = lab, dice.randrange(10**6)
        self.names = invented_names(dice, count)
        self._replies: dict[tuple[Model, Request], Reply] = {}

    def ran(self, people: list[Entry], scenario: Entry, parts: Objects) -> AbstractContextManager[RunFile]:
        """`people` are what each resident has besides a name and a routine."""
        residents = [
            {"name": name, "routine": "Up at 6, asleep by 10."} | own
            for name, own in zip(self.names, people, strict=True)
        ]
        usual = {"name": "Trial", "reflection": False, "residents": residents}
        model = wrapped(self._lab.asker.model, self._answer)
        return self._lab.ran(usual | scenario, self._seed, model, parts)

    def met(
        self, place: str, people: list[Entry], until: str, methods: Entry | None = None, **more: Any
    ) -> AbstractContextManager[RunFile]:
        """In one place from 8 am, with nothing else to do. `methods` are by resident."""
        scenario = {"start": at("08:00"), "until": at(until), "places": [place], "chat": False} | more
        parts: dict[str, Entry] = {"all": {"planner": Idling(place), "rater": _Indifferent}}
        parts |= {name: {METHOD: method} for name, method in (methods or {}).items()}
        return self.ran([{"at": place} | own for own in people], scenario, parts)

    def _answer(self, model: Model, requests: Sequence[Request]) -> list[Reply]:
        if new := [request for request in requests if (model, request) not in self._replies]:
            self._replies.update(zip([(model, each) for each in new], model.answer(new), strict=True))
        return [self._replies[model, request] for request in requests]


@dataclass(frozen=True)
class Idling:
    """A day in one place, in blocks that are too short to be broken down."""

    place: str

    def plan(self, resident: Resident, wake: datetime, bed: datetime) -> list[Block]:
        step = timedelta(seconds=LONGEST_STEP)
        times = (wake + step * i for i in range(-((wake - bed) // step)))
        return [Block(time, min(time + step, bed), "resting", self.place) for time in times]


class _Indifferent:
    def rate(self, resident: object, texts: list[str]) -> list[int]:
        return [3] * len(texts)


def first_outcome(run: RunFile) -> Entry:
    return outcomes(run, run.setting().scenario)[0]


def arm_of(run: RunFile, score: float, more: dict[str, float]) -> Arm:
    """With the calls and tokens that the run took."""
    calls, *tokens = CallLog(run).spent()
    return Arm(score, calls, more | {"tokens": sum(tokens)})


def at(hour: str) -> str:
    return f"{DAY_ONE} {hour}"
