"""Process supervision (Lightman et al., 2023): take the plan whose steps' chances multiply highest."""

from functools import partial
from math import prod

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.methods.search import best_of
from agents.methods.verifier import WEIGHTS, Verifier, features_of

PLANS = 6
DOUBT = 0.05  # of any verdict. Without it, one sure failure outweighs several that are nearly sure.


class ProcessSupervision:
    calls = 50
    verifier = Verifier.read(WEIGHTS)

    def plan(self, task: OwnTask, notes: list[str]) -> Thought[list[Action]]:
        def score(ends: list[Situation]) -> Thought[list[float]]:
            yield from ()  # the verifier needs no model
            plans = ([step.action for step in end.steps[len(start.steps) :]] for end in ends)
            return [self.chance(list(features_of(start, plan))) for plan in plans]

        start = task.now
        return task.settle_on((yield from best_of(start, PLANS, partial(task.sampled, notes), score)))

    def chance(self, steps: list[list[float]]) -> float:
        return prod(min(max(self.verifier.chance(step), DOUBT), 1 - DOUBT) for step in steps)
