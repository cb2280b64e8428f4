"""Every trial, by the name of its method. `town.choices` lists the names for `town trial --help`."""

from town.trials import controls, habits, knowing, outings, social, tools
from town.trials.errands import ErrandTrial
from town.trials.trial import Episode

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
            ErrandTrial("react", outings.mislaid, None),
            ErrandTrial("mindact", outings.storerooms, controls.RankerAlone),
            ErrandTrial("adaplanner", outings.disrupted, controls.FixedPlan),
            ErrandTrial("deps", outings.from_scratch, controls.PlainReplanning),
            ErrandTrial("reflexion", outings.selling_out, None),
            ErrandTrial("self-refine", outings.rounds, controls.Resampling),
            ErrandTrial("tree-of-thoughts", outings.rounds, controls.BestOfN),
            ErrandTrial("process-supervision", outings.rounds, controls.OutcomeSupervision),
            ErrandTrial("prospector", outings.few_coins, controls.AnyTrip),
            ErrandTrial("r-mcts", outings.newcomer, controls.WithoutLessons),
        )
    },
}
