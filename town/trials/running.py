"""Runs a trial's episodes within its budget, keeps each so that it can go on, and sums them up."""

import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import Any

from town.analysis.intervals import mean_of
from town.errors import BadInput, Stopped, going_on, nearest
from town.inference.asking import Asker
from town.inference.limits import Served
from town.inference.load import Load
from town.inference.options import ModelOptions
from town.inference.prompt_budget import with_prompt_budget
from town.learning.learner import Watcher
from town.trials.catalogue import TRIALS
from town.trials.episode_keys import episode_keys, with_last_detail, with_recorded_model
from town.trials.lab import Lab, SharedJudge
from town.trials.learning import LearningTrial, School
from town.trials.ledger import Arm, Ledger
from town.trials.meter import Meter


def run_method(
    method: str, given: ModelOptions, seeds: range, out: Path | None, watcher: Watcher
) -> tuple[dict[str, Any], Load]:
    """Returns the trial's figures, and all that it has spent."""
    if (name := method.casefold()) not in TRIALS:
        raise BadInput(f"There is no trial called '{method}'. {nearest(method, TRIALS)}")
    out = out or Path(f"{name}.trial")
    given = with_recorded_model(name, given, out)
    segment, embedding = given.first_segment(0, 1)
    served, unlimited = Served.of(segment, embedding), given.without_limits()  # the meter keeps to the limits
    with (
        Ledger.open(out) as ledger,
        given.opened(segment, *embedding) as loaded,
        closing(SharedJudge()) as judge,
    ):
        # Another trial or model in the same file is like a fork: it has the last caps, and its own count.
        before = ledger.account(name, segment.models) or next(reversed(ledger.accounts), None)
        limits = (given.over(before.limits, before.main_model, served.main) if before else given).limits()
        caps = limits.caps(served)  # first, so that a cap with no prices is not recorded
        if notice := limits.notice(given.limits()):
            watcher.tell(notice)
        account = ledger.budget(name, segment.models, limits, served.main)
        embedder_name = loaded[1].name
        segment = segment if given.detail else with_last_detail(name, segment, embedder_name, ledger)
        keys = episode_keys(name, segment, embedder_name, seeds, ledger)
        if any(key not in ledger.episodes for key in keys.values()):
            segment = with_prompt_budget(segment, loaded[0])
        meter = Meter(ledger, account, caps, segment.tuning)
        model, embedder = meter.around(loaded[0]), meter.around_embedder(loaded[1])
        lab = Lab(
            Asker(model, segment, unlimited.control()), embedder, segment, unlimited.held_to(segment), judge
        )
        try:
            _run_episodes(name, lab, keys, meter, out, watcher)
            return _figures(
                name, segment.model, [ledger.episodes[key] for key in keys.values()]
            ), account.spent
        except Stopped as stop:
            raise going_on(stop) from None


def _run_episodes(
    name: str, lab: Lab, keys: dict[int, str], meter: Meter, out: Path, watcher: Watcher
) -> None:
    """Finished episodes of the same trial and models are reused. `lab` asks through `meter`."""
    done, trial, first = meter.ledger.episodes, TRIALS[name], min(keys)
    wanted = [seed for seed, key in keys.items() if key not in done]
    if not isinstance(trial, LearningTrial):
        for seed in wanted:
            watcher.tell(f"Episode {seed - first + 1} of {len(keys)}")
            with meter.episode(keys[seed]):
                done[keys[seed]] = trial(lab, random.Random(f"{name} {seed}"))
    elif wanted:
        folder = out.with_name(f"{out.name}-{keys[wanted[0]].partition(' ')[0][:8]}")
        with meter.episode(keys[wanted[0]]):
            for seed, arms in trial.run(School(lab, folder, meter.around, watcher), wanted):
                done[keys[seed]] = arms
                meter.ledger.save()
                watcher.tell(f"Episode {seed - first + 1} of {len(keys)} is done")


def _figures(name: str, model: str, episodes: Sequence[tuple[Arm, ...]]) -> dict[str, Any]:
    method, control, *plain = zip(*episodes, strict=True)
    result = {"trial": name, "model": model, "episodes": len(episodes), "method": _summed_up(method)}
    result |= {"control": _summed_up(control), "difference": _difference(method, control)}
    if plain:
        result |= {"plain": _summed_up(*plain), "over plain": _difference(method, *plain)}
    return result


def _difference(ones: Sequence[Arm], others: Sequence[Arm]) -> dict[str, Any]:
    return _mean([one.score - other.score for one, other in zip(ones, others, strict=True)], -1)


def _summed_up(arms: Sequence[Arm]) -> dict[str, Any]:
    more = {name: fmean(arm.more[name] for arm in arms) for name in arms[0].more}
    return _mean([arm.score for arm in arms]) | {"calls": fmean(arm.calls for arm in arms)} | more


def _mean(scores: list[float], least: float = 0) -> dict[str, Any]:
    """With its interval cut to what a score can be."""
    mean = mean_of(scores)
    interval = mean.interval and [max(mean.interval[0], least), min(mean.interval[1], 1)]
    return {"score": mean.value, "interval": interval}
