"""ReAct (Yao et al., 2023): in a search, a private thought comes between one step and the next."""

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
        """The thought ends by naming a place, or a small model would not act on it."""
        now = task.now
        if not now.must_search:
            return None
        places = [*dict.fromkeys(building_of(action.place) for action in now.options[:OFFERED])]
        goods = now.outlook.economy.wares.listed(now.missing)
        values = {"situation": account(now), "places": series(places, "or"), "goods": goods}
        thought = yield from task.sentence(prompts.THOUGHT, prompts.THOUGHT_OPENINGS, **values)
        if thought is None:
            return None
        if places[1:] and (
            place := (yield from task.which(prompts.LIKELIEST, places, thought=thought, **values))
        ):
            thought = task.phrase(prompts.WILL_TRY, thought=thought, place=place)
        task.note("thought", thought)
        return task.phrase(prompts.THINKS, thought=thought)
