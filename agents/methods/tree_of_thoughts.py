"""Tree of Thoughts (Yao et al., 2023): extend partial plans, value them, and keep the best five."""

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.briefing import prospects
from agents.errands.drafting import LONGEST_PLAN
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.methods.search import beam

WIDTH, PROPOSALS = 5, 5


class TreeOfThoughts:
    calls = 24  # one values a whole level

    def plan(self, task: OwnTask, notes: list[str]) -> Thought[list[Action]]:
        start = task.now
        if start.must_search or any(start.after(action).done for action in start.options):
            # There is nothing to look ahead to, so the step is chosen as any other.
            return [chosen] if (chosen := (yield from task.pick(start, start.workable, notes))) else []

        def extend(now: Situation) -> list[Situation]:
            room = now is start or (len(now.steps) < len(start.steps) + LONGEST_PLAN and not now.searching)
            return [now.after(action) for action in now.options[:PROPOSALS] if room]

        def score(level: list[Situation]) -> Thought[list[float]]:
            return task.judge([" ".join([*notes, prospects(now)]) for now in level])

        return task.settle_on((yield from beam(start, WIDTH, extend, score, lambda now: now.done)))
