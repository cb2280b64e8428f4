"""Runs a trial's episodes, keeps each result so that it can go on after a stop, and sums them up."""

import hashlib
import json
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from importlib.metadata import version
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import TypeAdapter

from agents.models.interface import Model
from memory.embedder import Embedder
from town.analysis.asking import Asker
from town.analysis.intervals import mean_of
from town.analysis.interviews import Interviews
from town.analysis.vectors import RunVectors
from town.drafts import draft_of
from town.engine.budget import Load
from town.engine.simulation import simulate
from town.engine.sitting import Sitting
from town.errors import BadInput
from town.parts import Objects, for_each
from town.runfile.calls import CallLog
from town.runfile.creation import create
from town.runfile.file import RunFile
from town.runfile.legs import Leg
from town.scenario.loading import load


@dataclass(frozen=True)
class Arm:
    """How a method or its control did in one episode."""

    score: float  # from 0, for doing nothing, to 1
    calls: int
    more: dict[str, float] = field(default_factory=dict)  # other figures, which are averaged too


@dataclass(frozen=True)
class Lab:
    """What an episode is run with."""

    asker: Asker
    embedder: Embedder
    leg: Leg
    sitting: Sitting

    @contextmanager
    def ran(
        self, scenario: dict[str, Any], seed: int, model: Model | None = None, parts: Objects | None = None
    ) -> Iterator[RunFile]:
        """Runs a scenario to its end. `model` stands in for the lab's."""
        with TemporaryDirectory() as folder:
            setting, path = load(scenario), Path(folder, "episode.run")
            leg, objects = (
                replace(self.leg, time=setting.start, seed=seed),
                for_each(setting.scenario, parts or {}),
            )
            create(path, setting, leg, self.embedder.name, False, setting.until, objects)
            with RunFile.open(path, write=True) as run:
                sitting = replace(self.sitting, caps=self.asker.budget.left(), parts=objects)
                simulate(run, model or self.asker.model, self.embedder, setting.until, sitting)
                self.asker.budget.spent += Load(*CallLog(run).spent())
                yield run

    @contextmanager
    def lived(self, scenario: dict[str, Any], seed: int) -> Iterator[Interviews]:
        """The residents as they are at the end of a scenario."""
        with self.ran(scenario, seed) as run:
            yield Interviews(run, run.setting(), RunVectors(run, lambda: self.embedder), run.time("until"))


# It gives the method's arm and the control's, and then that of no method, where that is not the control.
Episode = Callable[[Lab, random.Random], tuple[Arm, ...]]


def run_trial(
    name: str, episode: Episode, lab: Lab, seeds: range, kept: Path, progress: Callable[[int], object]
) -> dict[str, Any]:
    """`kept` is a file of finished episodes. Those of the same trial, models and release are reused."""
    setup = [name, lab.leg.models, asdict(lab.leg.tuning), lab.embedder.name, version("generative-town")]
    key, done = hashlib.sha256(json.dumps(setup).encode()).hexdigest()[:16], _read(kept)
    if not kept.parent.is_dir():
        raise BadInput(f"--out: there is no folder {kept.parent}.")
    for seed in seeds:
        if f"{key} {seed}" not in done:
            progress(seed)
            done[f"{key} {seed}"] = episode(lab, random.Random(f"{name} {seed}"))
            with draft_of(kept) as draft:
                draft.write_bytes(_KEPT.dump_json(done))
    method, control, *plain = zip(*(done[f"{key} {seed}"] for seed in seeds), strict=True)
    result = {"trial": name, "model": lab.leg.model, "episodes": len(seeds), "method": _summed_up(method)}
    result |= {"control": _summed_up(control), "difference": _difference(method, control)}
    return result | (
        {"plain": _summed_up(*plain), "over plain": _difference(method, *plain)} if plain else {}
    )


_KEPT = TypeAdapter(dict[str, tuple[Arm, ...]])


def _read(kept: Path) -> dict[str, tuple[Arm, ...]]:
    try:
        return _KEPT.validate_json(kept.read_bytes()) if kept.exists() else {}
    except (OSError, ValueError):
        raise BadInput(f"{kept} is not a file of trial episodes. Give another --out.") from None


def _difference(ones: Sequence[Arm], others: Sequence[Arm]) -> dict[str, Any]:
    return _mean([one.score - other.score for one, other in zip(ones, others, strict=True)], -1)


def _summed_up(arms: Sequence[Arm]) -> dict[str, Any]:
    more = {name: fmean(arm.more[name] for arm in arms) for name in arms[0].more}
    return _mean([arm.score for arm in arms]) | {"calls": fmean(arm.calls for arm in arms)} | more


def _mean(scores: list[float], least: float = 0) -> dict[str, Any]:
    """With its interval cut to what a score can be."""
    mean = mean_of(scores)
    return {
        "score": mean.value,
        "interval": mean.interval and [max(mean.interval[0], least), min(mean.interval[1], 1)],
    }
