"""Reflexion (Shinn et al., 2023): a failure leaves a lesson, and the last three go into later choices."""

from agents.core.clock import MINUTE, spoken_hour
from agents.core.intentions import Thought
from agents.core.wares import COIN
from agents.errands.briefing import why_not
from agents.language.grammar import i_as_name
from agents.methods.own_task import OwnTask
from agents.prompts import errands as prompts
from agents.prompts.templates import Phrases

KEPT = 3
WAIT = 30 * MINUTE  # from when an errand could begin, after which they could have gone earlier


class Reflexion:
    calls = 2

    def advise(self, task: OwnTask) -> str | None:
        lessons = task.notes("lesson")[-KEPT:]
        return task.phrase(prompts.LESSONS, lessons=" ".join(lessons)) if lessons else None

    def review(self, task: OwnTask) -> Thought[None]:
        if task.now.done:
            return
        why = i_as_name(why_not(task.now), task.name)
        verdict = task.phrase(prompts.FAILED, hour=spoken_hour(task.attempt.began), why=why)
        yield from task.learn(verdict, [task.phrase(change) for change in _changes(task)])


def _changes(task: OwnTask) -> list[Phrases]:
    """Those that are open to them."""
    now, known = task.now, task.now.outlook
    visited = {step.action.place for step in now.steps}
    failed = [step.action for step in now.steps if step.failure]
    sellers = {store.place for store in known.stores.values() if now.missing.keys() & store.prices.keys()}
    possible = {
        prompts.GO_EARLIER: task.attempt.began >= known.errand.start + WAIT,
        prompts.GO_LATER: True,
        prompts.GO_ELSEWHERE: bool((sellers or known.places.keys()) - visited),
        prompts.SPEND_LESS: any(COIN in now.shortfall(a) for a in (*now.options, *failed)),
        prompts.PERSIST: True,
    }
    return [change for change, open_to_them in possible.items() if open_to_them]
