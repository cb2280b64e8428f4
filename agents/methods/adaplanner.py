"""AdaPlanner (Sun et al., 2023): each step has an expected outcome, and a mismatch has the rest rewritten.

A plan that worked is kept as a skill, and shown when a like errand is planned.
"""

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.core.wares import less
from agents.errands.briefing import in_turn
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.prompts import errands as prompts

LIKE_ERRAND = 0.5  # cosine similarity at which a skill is worth showing


class AdaPlanner:
    calls = 0  # its plans are made in the resident's own way

    def pursue(self, task: OwnTask) -> Thought[None]:
        skill, mismatch = _skill(task), list[str]()
        while plan := (yield from task.plan(*skill, *mismatch)):
            expected, mismatch = task.now, []
            for action in plan:
                expected = expected.hoping(action)
                yield from task.do(action)
                now = task.now
                unmet = less(expected.carrying, now.carrying) or less(now.missing, expected.missing)
                if unmet or now.steps[-1].failure or not all(a in now.options for a in _due(plan, expected)):
                    goods = now.outlook.economy.wares.listed(unmet or now.missing)
                    mismatch = [task.phrase(prompts.MISMATCH, expected=goods)]
                    break
            if task.now.over:
                return
            for each in mismatch:
                task.note("mismatch", each)

    def review(self, task: OwnTask) -> None:
        worked = (step.action for step in task.now.steps if not step.failure)
        if task.now.done and (skill := f"To {task.text}: {in_turn(worked)}.") not in task.notes("skill"):
            task.note("skill", skill)


def _due(plan: list[Action], expected: Situation) -> list[Action]:
    """The steps that should have become possible, such as buying what they expected to see on the shelf."""
    return [action for action in plan if action in expected.options]


def _skill(task: OwnTask) -> list[str]:
    """The latest of those for the most like errand."""
    if not (skills := task.notes("skill")[::-1]):
        return []
    fits = task.likeness(f"To {task.text}", [skill.partition(":")[0] for skill in skills])
    best = skills[fits.index(max(fits))]
    return [task.phrase(prompts.SKILL, skill=best)] if max(fits) >= LIKE_ERRAND else []
