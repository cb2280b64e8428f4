"""Runs a trial's episodes within its budget, keeps each so that it can go on, and sums them up."""

import hashlib
import json
import logging
import random
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

from agents.core.detail import DETAILS
from agents.models.local import BASE_MODEL
from agents.models.tuning import Tuning
from town.analysis.intervals import mean_of
from town.errors import BadInput, Stopped, going_on, nearest
from town.inference.asking import Asker
from town.inference.limits import Served
from town.inference.load import Load
from town.inference.options import ModelOptions
from town.inference.prompt_budget import with_prompt_budget
from town.learning.learner import Watcher
from town.runfile.editions import FIRST_EDITION, FIRST_VERSION, release_of, this_release
from town.runfile.segments import Segment
from town.trials import (
    benches,
    clerking,
    controls,
    errands,
    exploring,
    first_attempts,
    habits,
    knowing,
    looking_up,
    social,
    tools,
    verifying,
)
from town.trials.errands import ErrandTrial
from town.trials.lab import Lab, SharedJudge
from town.trials.learning import LearningTrial, School
from town.trials.ledger import Arm, Ledger
from town.trials.meter import Meter

_log = logging.getLogger(__name__)

# It gives the method's arm and the control's, and then that of no method, where that is not the control.
Episode = Callable[[Lab, random.Random], tuple[Arm, ...]]

# The trials whose task or score differs from the first release's, so that the two cannot share a mean
MENDED = {
    *("react", "mindact", "deps", "self-refine", "tree-of-thoughts", "process-supervision"),
    *("prospector", "r-mcts", "autogen", "gdp-zero", "swiftsage"),
}

# By the name of the method. `town.choices` lists the names for `town trial --help`.
TRIALS: dict[str, Episode | LearningTrial] = {
    "self-rag": knowing.self_rag,
    "reversal": knowing.reversal,
    "swiftsage": habits.swiftsage,
    "mrkl": tools.mrkl,
    "autogen": social.autogen,
    "gdp-zero": social.gdp_zero,
    "metagpt": social.metagpt,
    "arklex": social.arklex,
    "process-supervision": verifying.process_supervision,
    "intercode": clerking.intercode,
    "mlagentbench": benches.mlagentbench,
    "swe-bench": benches.swe_bench,
    **{
        trial.method: trial
        for trial in (
            ErrandTrial("react", errands.mislaid, None),
            ErrandTrial("mindact", errands.storerooms, controls.RankerAlone),
            ErrandTrial("adaplanner", errands.disrupted, controls.FixedPlan),
            ErrandTrial("deps", errands.from_scratch, controls.PlainReplanning),
            ErrandTrial("reflexion", errands.selling_out, None),
            ErrandTrial("self-refine", errands.rounds, controls.Resampling),
            ErrandTrial("tree-of-thoughts", errands.rounds, controls.BestOfN),
            ErrandTrial("prospector", errands.few_coins, controls.AnyTrip),
            ErrandTrial("r-mcts", errands.newcomer, controls.WithoutLessons),
        )
    },
    "tripost": LearningTrial(first_attempts.tripost_trial),
    "toolformer": LearningTrial(looking_up.toolformer_trial),
    "exploratory-learning": LearningTrial(exploring.exploratory_trial),
    "multiprompter": LearningTrial(first_attempts.multiprompter_trial),
}


def run_method(
    method: str, given: ModelOptions, seeds: range, out: Path | None, watcher: Watcher
) -> tuple[dict[str, Any], Load]:
    """Returns the trial's figures, and all that it has spent."""
    if (name := method.casefold()) not in TRIALS:
        raise BadInput(f"There is no trial called '{method}'. {nearest(method, TRIALS)}")
    out = out or Path(f"{name}.trial")
    given = _with_recorded_model(name, given, out)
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
        segment = segment if given.detail else _with_last_detail(name, segment, embedder_name, ledger)
        keys = _episode_keys(name, segment, embedder_name, seeds, ledger)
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


def _with_recorded_model(name: str, given: ModelOptions, out: Path) -> ModelOptions:
    """A trial that the first release began on its default, the untrained model, goes on with that."""
    if given.model or given.base_url:
        return given
    segment, (embedder, _) = (untrained := replace(given, model=BASE_MODEL)).first_segment(0, 1)
    first = _keys(name, segment, embedder)[1]
    return untrained if any(key.startswith(first) for key in Ledger(out).episodes) else given


def _with_last_detail(name: str, segment: Segment, embedder: str, ledger: Ledger) -> Segment:
    """That of the latest episode which was otherwise the same, if there is one."""
    variants = (replace(segment, tuning=replace(segment.tuning, detail=each)) for each in DETAILS)
    by_key = {key: each for each in variants for key in _keys(name, each, embedder)}
    stored = (key.partition(" ")[0] for key in reversed(ledger.episodes))
    return next((by_key[key] for key in stored if key in by_key), segment)


def _episode_keys(name: str, segment: Segment, embedder: str, seeds: range, ledger: Ledger) -> dict[int, str]:
    own, first = _keys(name, segment, embedder)
    earlier = {seed for seed in seeds if f"{first} {seed}" in ledger.episodes}
    if name in MENDED and 0 < len(earlier) < len(seeds):
        _log.warning("This trial's task has changed, so its earlier episodes are kept but not counted.")
        earlier = set()
    if earlier:
        _log.warning(
            "%d of these %d episodes were made by %s, whose residents behave differently. "
            "For figures of this release alone, give another --out.",
            *(len(earlier), len(seeds), release_of(FIRST_EDITION)),
        )
    return {seed: f"{first if seed in earlier else own} {seed}" for seed in seeds}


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


def _keys(name: str, segment: Segment, embedder: str) -> tuple[str, str]:
    """Of this release, and of the first."""

    def key(tuning: Tuning, release: str) -> str:
        setup = [name, segment.models, tuning.chosen(), embedder, release, *segment.adapters.values()]
        return hashlib.sha256(json.dumps(setup).encode()).hexdigest()[:16]

    # The time-out changes no answer. The first edition's keys have it, and have no edition.
    own = key(replace(segment.tuning, timeout=Tuning.timeout), this_release())
    return own, key(segment.tuning, FIRST_VERSION)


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
