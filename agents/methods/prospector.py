"""Prospector (Kim et al., 2024): a self-questioning actor pictures whole trips, and a critic ranks them."""

from functools import partial

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.drafting import SAMPLING, drafted, untried
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.methods.search import best_of
from agents.prompts import errands as prompts

TRIPS = 4


class Prospector:
    calls = 40

    def plan(self, task: OwnTask, notes: list[str]) -> Thought[list[Action]]:
        answers: dict[str, str | None] = {}  # trips that begin alike need not ask again

        def ask_and_act(earlier: list[Situation], now: Situation) -> Thought[Action | None]:
            if now.options[1:] and (facts := task.describe(now)) not in answers:
                values = {"situation": facts, "notes": "", "question": task.phrase(prompts.SELF_QUESTION)}
                answers[facts] = yield from task.sentence(
                    prompts.SELF_ASK, prompts.SELF_ASK_OPENINGS, **values
                )
            answer = answers.get(task.describe(now))
            told = [*notes, task.phrase(prompts.THINKS, thought=answer)] if answer else notes
            failed = [step.action for step in now.steps[len(start.steps) :] if step.failure]
            options = [action for action in untried(now, earlier) if action not in failed]
            return (yield from task.pick(now, options, told, SAMPLING))

        def trip(earlier: list[Situation]) -> Thought[Situation]:
            return drafted(start, partial(ask_and_act, earlier))

        start = task.now
        return task.settle_on((yield from best_of(start, TRIPS, trip, partial(self.critic, task))))

    def critic(self, task: OwnTask, trips: list[Situation]) -> Thought[list[float]]:
        return task.value(trips)
