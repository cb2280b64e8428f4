"""DEPS (Wang et al., 2023): describe a failure, explain it, plan again, and select the nearest step."""

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.prompts import errands as prompts


class Deps:
    calls = 12

    def pursue(self, task: OwnTask) -> Thought[None]:
        notes = list[str]()
        while plan := (yield from task.plan(*notes)):
            while True:
                plan.remove(action := self.select(task.now, plan))
                if (yield from task.do(action)).failure:
                    notes = [] if task.now.over else (yield from self.explain(task))
                    break
                if all(map(task.now.obstacle, plan)):  # what they have just seen undoes the rest
                    break
            if task.now.over:
                return

    def select(self, now: Situation, plan: list[Action]) -> Action:
        ready = [action for action in plan if not now.obstacle(action)]
        return min(ready, key=now.distance, default=plan[0])

    def explain(self, task: OwnTask) -> Thought[list[str]]:
        """The description is the situation's own, which tells of the failure."""
        values = {"situation": task.describe(), "notes": ""}
        if not (
            why := (yield from task.sentence(prompts.EXPLANATION, prompts.EXPLANATION_OPENINGS, **values))
        ):
            return []
        task.note("explanation", why)
        return [task.phrase(prompts.THINKS, thought=why)]
