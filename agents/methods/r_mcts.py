"""Reflective Monte Carlo tree search, from ExACT (Yu et al., 2025).

A state's value comes from an argument for it and one against. Afterwards, the step that turned out
best, or that was most overrated, leaves a lesson, which later searches recall.
"""

from functools import partial

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.briefing import account
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.methods.search import tree_search
from agents.prompts import errands as prompts

BRANCHING, DEPTH, MOST_EVALUATIONS = 5, 4, 20
CALLS_PER_EVALUATION = 16  # of the budget: each takes up to four, and an errand has several searches
RECALLED = 2  # lessons


class ReflectiveMcts:
    calls = 64

    def choose(
        self, task: OwnTask, now: Situation, options: list[Action], notes: list[str]
    ) -> Thought[Action]:
        notes = [*notes, *self.lessons(task)]

        def propose(state: Situation, tried: list[Situation]) -> Thought[Situation | None]:
            taken = [each.steps[-1].action for each in tried]
            left = [action for action in (options if state is now else state.options) if action not in taken]
            action = yield from task.pick(state, left, notes)
            return state.after(action) if action else None

        evaluations = min(max(task.budget // CALLS_PER_EVALUATION, 2), MOST_EVALUATIONS)
        best = yield from tree_search(
            now, evaluations, BRANCHING, DEPTH, propose, partial(_debate, task, notes)
        )
        task.settle_on(best)
        action = best.state.steps[-1].action
        task.attempt.values[action.text] = best.value or 0
        return action

    def lessons(self, task: OwnTask) -> list[str]:
        if not (lessons := task.notes("lesson")):
            return []
        fits = dict(zip(lessons, task.likeness(task.text, lessons), strict=True))
        recalled = sorted(fits, key=lambda lesson: -round(fits[lesson], 4))[:RECALLED]
        return [task.phrase(prompts.LESSONS, lessons=" ".join(recalled))]

    def review(self, task: OwnTask) -> Thought[None]:
        """If the errand is done, the lesson is of the step that led there. A small model does whatever a
        lesson names, so one about what to avoid is drawn only when nothing worked.
        """
        now, values = task.now, task.attempt.values
        steps = [step.action.text for step in now.steps if step.action.text in values]
        if not steps:
            return
        if now.done:
            looks = [step.action.text for step in now.steps if not (step.action.item or step.failure)]
            action = (looks or steps)[-1]
        else:
            action = max(steps, key=values.__getitem__)
        grades = {"expected": _grade(values.get(action, 0.5)), "found": _grade(now.done)}
        change = task.phrase(prompts.DO_FIRST if now.done else prompts.AVOID, action=action)
        yield from task.learn(task.phrase(prompts.SURPRISE, action=action, **grades), [change])


def _debate(task: OwnTask, notes: list[str], state: Situation) -> Thought[float]:
    if state.done:
        return 1.0
    facts, arguments = account(state), []
    for side in (prompts.FOR, prompts.AGAINST):
        arguments.append(
            (yield from task.sentence(prompts.ARGUING, side, situation=facts, notes="\n".join(notes)))
        )
    return (yield from task.judge([" ".join(filter(None, (*notes, facts, *arguments)))]))[0]


def _grade(value: float) -> str:
    return prompts.PROMISE_SCALE[round(2 * value)]
