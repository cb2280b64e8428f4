"""Self-Refine (Madaan et al., 2023): draft a plan, criticise it and rewrite it, up to four times."""

from collections.abc import Sequence
from functools import partial

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.briefing import in_turn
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
            return task.sampled([*notes, *self.feedback(task, start, earlier)], start)

        return task.settle_on((yield from revise(start, ROUNDS, draft, partial(_fault, task, start))))

    def feedback(self, task: OwnTask, start: Situation, earlier: Sequence[Node[Situation]]) -> list[str]:
        return [_reviewed(task, node.state.since(start), node.remark) for node in earlier[-2:]]


def _fault(task: OwnTask, start: Situation, end: Situation) -> Thought[str | None]:
    """The criticism, unless they would keep the plan in spite of it."""
    facts, plan = task.describe(start), end.since(start)
    criticism = yield from task.sentence(
        prompts.CRITICISM, prompts.CRITICISM_OPENINGS, situation=facts, notes=_reviewed(task, plan, None)
    )
    verdicts, notes = (
        (task.phrase(prompts.KEEP), task.phrase(prompts.REVISE)),
        _reviewed(task, plan, criticism),
    )
    verdict = yield from task.which(prompts.VERDICT, verdicts, situation=facts, notes=notes)
    return criticism if verdict == verdicts[1] else None


def _reviewed(task: OwnTask, plan: list[Action], criticism: str | None) -> str:
    thought = task.phrase(prompts.THINKS, thought=criticism) if criticism else ""
    return task.phrase(prompts.DRAFT, plan=in_turn(plan), criticism=thought).strip()
