"""Self-Refine (Madaan et al., 2023): draft a plan, criticise it and rewrite it, up to four times."""

from collections.abc import Sequence
from functools import partial

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.briefing import in_turn, prospects
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.methods.search import Node, revise
from agents.prompts import errands as prompts

ROUNDS = 4


class SelfRefine:
    calls = 50

    def plan(self, task: OwnTask, notes: list[str]) -> Thought[list[Action]]:
        start = task.now

        def draft(earlier: Sequence[Node[Situation]]) -> Thought[Situation]:
            return task.sampled([*notes, *self.feedback(task, start, earlier)])

        best = yield from revise(start, ROUNDS, draft, partial(_fault, task, start), task.value)
        return task.settle_on(best)

    def feedback(self, task: OwnTask, start: Situation, earlier: Sequence[Node[Situation]]) -> list[str]:
        return [_reviewed(task, start, node.state, node.remark) for node in earlier[-2:]]


def _fault(task: OwnTask, start: Situation, end: Situation) -> Thought[str | None]:
    """The criticism, unless they would keep the plan, once they have thought through what it would bring."""
    facts, draft = task.describe(start), _reviewed(task, start, end, None)
    verdicts = (task.phrase(prompts.KEEP), task.phrase(prompts.REVISE))
    if (yield from task.which(prompts.VERDICT, verdicts, situation=facts, notes=draft)) != verdicts[1]:
        return None
    return (
        yield from task.sentence(prompts.CRITICISM, prompts.CRITICISM_OPENINGS, situation=facts, notes=draft)
    )


def _reviewed(task: OwnTask, start: Situation, end: Situation, criticism: str | None) -> str:
    thought = task.phrase(prompts.THINKS, thought=criticism) if criticism else ""
    remarks = f"{prospects(end)} {thought}"
    return task.phrase(prompts.DRAFT, plan=in_turn(end.since(start)), criticism=remarks).strip()
