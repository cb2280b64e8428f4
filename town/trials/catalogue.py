"""Every trial, by the name of its method."""

import random
from collections.abc import Callable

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
from town.trials.lab import Lab
from town.trials.learning import LearningTrial
from town.trials.ledger import Arm

# It gives the method's arm and the control's, and then that of no method, where that is not the control.
Episode = Callable[[Lab, random.Random], tuple[Arm, ...]]

# `town.choices` lists the names for `town trial --help`.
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
