"""Runs a trial's episodes within its budget, keeps each so that it can go on, and sums them up."""

import hashlib
import json
import logging
import random
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from agents.models.tuning import Tuning
from town.analysis.intervals import mean_of
from town.errors import BadInput, Spent, Stopped, nearest
from town.inference.asking import Asker
from town.inference.limits import Served
from town.inference.load import Load
from town.inference.options import ModelOptions
from town.runfile.editions import FIRST_EDITION, FIRST_VERSION, release_of, this_release
from town.trials import controls, errands, habits, knowing, social, tools
from town.trials.errands import ErrandTrial
from town.trials.lab import Lab
from town.trials.ledger import Arm, Ledger
from town.trials.meter import Meter

_log = logging.getLogger(__name__)

# It gives the method's arm and the control's, and then that of no method, where that is not the control.
Episode = Callable[[Lab, random.Random], tuple[Arm, ...]]

# By the name of the method. `town.choices` lists the names for `town trial --help`.
TRIALS: dict[str, Episode] = {
    "self-rag": knowing.self_rag,
    "reversal": knowing.reversal,
    "swiftsage": habits.swiftsage,
    "mrkl": tools.mrkl,
    "autogen": social.autogen,
    "gdp-zero": social.gdp_zero,
    "metagpt": social.metagpt,
    "arklex": social.arklex,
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
            ErrandTrial("process-supervision", errands.rounds, controls.OutcomeSupervision),
            ErrandTrial("prospector", errands.few_coins, controls.AnyTrip),
            ErrandTrial("r-mcts", errands.newcomer, controls.WithoutLessons),
        )
    },
}


def run_method(
    method: str, given: ModelOptions, episodes: int, out: Path | None, tell: Callable[[str], object]
) -> tuple[dict[str, Any], Load]:
    """Returns the trial's figures, and all that it has spent."""
    if (name := method.casefold()) not in TRIALS:
        raise BadInput(f"There is no trial called '{method}'. {nearest(method, TRIALS)}")
    segment, embedding = given.first_segment(0, 1)
    served, unlimited = Served.of(segment, embedding), given.without_limits()  # the meter keeps to the limits
    with Ledger.open(out or Path(f"{name}.trial")) as ledger, given.opened(segment, *embedding) as loaded:
        # Another trial or model in the same file is like a fork: it has the last caps, and its own count.
        before = ledger.account(name, segment.models) or next(reversed(ledger.accounts), None)
        limits = (given.over(before.limits, before.main_model, served.main) if before else given).limits()
        caps = limits.caps(served)  # first, so that a cap with no prices is not recorded
        if notice := limits.notice(given.limits()):
            tell(notice)
        account = ledger.budget(name, segment.models, limits, served.main)
        meter = Meter(ledger, account, caps, segment.tuning)
        model, embedder = meter.around(loaded[0]), meter.around_embedder(loaded[1])
        lab = Lab(Asker(model, segment, unlimited.control()), embedder, segment, unlimited)
        try:
            return _run_episodes(name, lab, range(1, episodes + 1), meter, tell), account.spent
        except Stopped as stop:
            more = ", with a larger cap" * isinstance(stop, Spent)
            raise Stopped(f"{stop}\nThe same command goes on{more}.") from None


def _run_episodes(
    name: str, lab: Lab, seeds: range, meter: Meter, tell: Callable[[str], object]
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
                done[key] = TRIALS[name](lab, random.Random(f"{name} {seed}"))
    method, control, *plain = zip(*(done[key] for key in keys.values()), strict=True)
    result = {"trial": name, "model": lab.segment.model, "episodes": len(seeds), "method": _summed_up(method)}
    result |= {"control": _summed_up(control), "difference": _difference(method, control)}
    if plain:
        result |= {"plain": _summed_up(*plain), "over plain": _difference(method, *plain)}
    return result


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
    interval = mean.interval and [max(mean.interval[0], least), min(mean.interval[1], 1)]
    return {"score": mean.value, "interval": interval}
