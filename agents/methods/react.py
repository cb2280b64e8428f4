"""ReAct (Yao et al., 2023): a private thought comes before each choice, after what the last one led to."""

from agents.core.intentions import Thought
from agents.core.places import building_of
from agents.core.text import series
from agents.errands.briefing import account
from agents.errands.task import OFFERED
from agents.methods.own_task import OwnTask
from agents.prompts import errands as prompts


class ReAct:
    calls = 12

    def advise(self, task: OwnTask) -> Thought[str | None]:
        now = task.now
        places = dict.fromkeys(building_of(action.place) for action in now.options[:OFFERED])
        goods = now.outlook.economy.wares.listed(now.missing)
        values = {"situation": account(now), "places": series(places, "or"), "goods": goods}
        thought = yield from task.sentence(prompts.THOUGHT, prompts.THOUGHT_OPENINGS, **values)
        if thought is None:
            return None
        task.note("thought", thought)
        return task.phrase(prompts.THINKS, thought=thought)
