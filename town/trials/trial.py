"""Runs a trial's episodes, keeps each result so that it can go on after a stop, and sums them up."""

import hashlib
import json
import logging
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from agents.models.interface import Model
from agents.models.tuning import Tuning
from memory.embedder import Embedder
from town.analysis.intervals import mean_of
from town.analysis.interviews import Interviews
from town.inference.asking import Asker
from town.inference.budget import Caps
from town.inference.control import RunControl
from town.inference.embeddings import reader_embeddings
from town.inference.options import ModelOptions
from town.runfile.editions import FIRST_EDITION, FIRST_VERSION, release_of, this_release
from town.runfile.file import RunFile
from town.runfile.segments import Segment
from town.runs.launcher import Launcher
from town.scenario.loading import load
from town.scenario.plugins import Objects
from town.trials.ledger import Arm
from town.trials.meter import Meter

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Lab:
    """What an episode is run with."""

    asker: Asker
    embedder: Embedder
    segment: Segment
    options: ModelOptions

    @contextmanager
    def ran(
        self, scenario: dict[str, Any], seed: int, model: Model | None = None, parts: Objects | None = None
    ) -> Iterator[RunFile]:
        """Runs a scenario to its end. `model` stands in for the lab's."""
        setting, models = load(scenario), (model or self.asker.model, self.embedder)
        setting.scenario.seed = seed
        # The meter keeps to the caps.
        launcher = Launcher(self.options, RunControl(parts=parts or {}), caps=Caps(), models=models)
        with (
            TemporaryDirectory() as folder,
            launcher.start(Path(folder, "episode.run"), setting, setting.until) as run,
        ):
            run.finish()
            yield run.file

    @contextmanager
    def lived(self, scenario: dict[str, Any], seed: int) -> Iterator[Interviews]:
        """The residents as they are at the end of a scenario."""
        with self.ran(scenario, seed) as run:
            vectors = reader_embeddings(run, self.embedder.embed)
            yield Interviews(run, run.setting(), vectors, run.time("until"), self.segment.served)


# It gives the method's arm and the control's, and then that of no method, where that is not the control.
Episode = Callable[[Lab, random.Random], tuple[Arm, ...]]


def run_trial(
    name: str, episode: Episode, lab: Lab, seeds: range, meter: Meter, tell: Callable[[str], object]
) -> dict[str, Any]:
    """Finished episodes of the same trial and models are reused. `lab` asks through `meter`."""
    # The time-out changes no answer. The first edition's keys have it, and have no edition.
    own = _key(name, lab, replace(lab.segment.tuning, timeout=Tuning.timeout), this_release())
    first, done = _key(name, lab, lab.segment.tuning, FIRST_VERSION), meter.ledger.episodes
    earlier = {seed for seed in seeds if f"{first} {seed}" in done}
    keys = {seed: f"{first if seed in earlier else own} {seed}" for seed in seeds}
    if earlier:
        _log.warning(
            "%d of these %d episodes were made by %s, whose residents behave differently. "
            "For figures of this release alone, give another --out.",
            *(len(earlier), len(seeds), release_of(FIRST_EDITION)),
        )
    for seed, key in keys.items():
        if key not in done:
            tell(f"Episode {seed} of {len(seeds)}")
            with meter.episode(key):
                done[key] = episode(lab, random.Random(f"{name} {seed}"))
    method, control, *plain = zip(*(done[key] for key in keys.values()), strict=True)
    result = {"trial": name, "model": lab.segment.model, "episodes": len(seeds), "method": _summed_up(method)}
    result |= {"control": _summed_up(control), "difference": _difference(method, control)}
    return result | (
        {"plain": _summed_up(*plain), "over plain": _difference(method, *plain)} if plain else {}
    )


def _key(name: str, lab: Lab, tuning: Tuning, release: str) -> str:
    setup = [name, lab.segment.models, asdict(tuning), lab.embedder.name, release]
    return hashlib.sha256(json.dumps(setup).encode()).hexdigest()[:16]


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
