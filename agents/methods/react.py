"""ReAct (Yao et al., 2023): a private thought comes before each choice, after what the last one led to."""

from agents.errands import prompts
from agents.errands.task import OwnTask
from agents.intentions import Thought


class ReAct:
    calls = 12

    def advise(self, task: OwnTask) -> Thought[str | None]:
        earlier = [task.phrase(prompts.THINKS, thought=each) for each in task.notes("thought", True)[-1:]]
        thought = yield from task.sentence(
            prompts.THOUGHT,
            prompts.THOUGHT_OPENINGS,
            situation="\n".join([*earlier, task.describe()]),
            notes="",
        )
        if thought is None:
            return None
        task.note("thought", thought)
        return task.phrase(prompts.THINKS, thought=thought)
