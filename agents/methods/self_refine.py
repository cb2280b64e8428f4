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
            return task.sampled([*notes, *self.feedback(task, earlier)])

        best = yield from revise(start, ROUNDS, draft, partial(_fault, task, start), task.value)
        return task.settle_on(best)

    def feedback(self, task: OwnTask, earlier: Sequence[Node[Situation]]) -> list[str]:
        """The drafts themselves are left out, since a small model would only copy them."""
        return [task.phrase(prompts.THINKS, thought=node.remark) for node in earlier[-2:]]


def _fault(task: OwnTask, start: Situation, end: Situation) -> Thought[str | None]:
    """The criticism, unless they would keep the plan, once they have thought through what it would bring."""
    facts = task.describe(start)
    draft = task.phrase(prompts.DRAFT, plan=in_turn(end.since(start)), criticism=prospects(end))
    verdicts = (task.phrase(prompts.KEEP), task.phrase(prompts.REVISE))
    if (yield from task.which(prompts.VERDICT, verdicts, situation=facts, notes=draft)) != verdicts[1]:
        return None
    values = {"situation": facts, "notes": draft, "goods": end.outlook.economy.wares.listed(end.missing)}
    openings = prompts.LOSS_OPENINGS if end.missing else prompts.CRITICISM_OPENINGS
    return (yield from task.sentence(prompts.CRITICISM, openings, **values))
