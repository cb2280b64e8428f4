"""Prospector (Kim et al., 2024): a self-questioning actor pictures whole trips, and a critic ranks them."""

from functools import partial

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.briefing import account
from agents.errands.drafting import SAMPLING, drafted
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.methods.search import best_of
from agents.prompts import errands as prompts

TRIPS = 4


class Prospector:
    calls = 40

    def plan(self, task: OwnTask, notes: list[str]) -> Thought[list[Action]]:
        answers: dict[str, str | None] = {}  # trips that begin alike need not ask again

        def ask_and_act(now: Situation) -> Thought[Action | None]:
            if now.options[1:] and (facts := task.describe(now)) not in answers:
                values = {"situation": facts, "notes": "", "question": task.phrase(prompts.SELF_QUESTION)}
                answers[facts] = yield from task.sentence(
                    prompts.SELF_ASK, prompts.SELF_ASK_OPENINGS, **values
                )
            answer = answers.get(task.describe(now))
            told = [*notes, task.phrase(prompts.THINKS, thought=answer)] if answer else notes
            failed = [step.action for step in now.steps[len(start.steps) :] if step.failure]
            return (yield from task.pick(now, [a for a in now.options if a not in failed], told, SAMPLING))

        start, trip = task.now, partial(drafted, choose=ask_and_act, hopeful=False)
        return task.settle_on((yield from best_of(start, TRIPS, trip, partial(self.critic, task))))

    def critic(self, task: OwnTask, trips: list[Situation]) -> Thought[list[float]]:
        return task.judge([account(trip) for trip in trips])
