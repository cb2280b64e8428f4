"""Self-Refine (Madaan et al., 2023): draft a plan, criticise it and rewrite it, up to four times."""

from collections.abc import Sequence
from functools import partial

from agents.errands import prompts
from agents.errands.briefing import in_turn
from agents.errands.drafting import SAMPLING, drafted
from agents.errands.situation import Situation
from agents.errands.task import OwnTask
from agents.goods.verbs import Action
from agents.intentions import Thought
from agents.search import Node, revise

ROUNDS = 4


class SelfRefine:
    calls = 50

    def plan(self, task: OwnTask, notes: list[str]) -> Thought[list[Action]]:
        start = task.now

        def draft(earlier: Sequence[Node[Situation]]) -> Thought[Situation]:
            feedback = [node.remark and _recalled(task, start, node) for node in earlier[-2:]]
            told = [*notes, *filter(None, feedback)]
            return drafted(start, lambda now: task.pick(now, now.options, told, SAMPLING), hopeful=True)

        return task.settle_on((yield from revise(start, ROUNDS, draft, partial(self.fault, task, start))))

    def fault(self, task: OwnTask, start: Situation, end: Situation) -> Thought[str | None]:
        facts, plan = task.describe(start), in_turn(end.since(start))
        if (yield from task.which(prompts.VERDICT, ("work", "fail"), situation=facts, plan=plan)) != "fail":
            return None
        return (yield from self.criticism(task, facts, plan))

    def criticism(self, task: OwnTask, facts: str, plan: str) -> Thought[str]:
        values = {"situation": facts, "notes": task.phrase(prompts.DRAFT, plan=plan, criticism="")}
        return (yield from task.sentence(prompts.CRITICISM, prompts.CRITICISM_OPENINGS, **values)) or ""


def _recalled(task: OwnTask, start: Situation, node: Node[Situation]) -> str:
    criticism = task.phrase(prompts.THINKS, thought=node.remark)
    return task.phrase(prompts.DRAFT, plan=in_turn(node.state.since(start)), criticism=criticism)
