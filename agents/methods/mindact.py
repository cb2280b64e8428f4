"""MindAct (Deng et al., 2023): a small ranker shortlists, and the model picks within groups of five."""

from agents.core.intentions import Thought
from agents.core.places import building_of
from agents.core.verbs import Action
from agents.errands.briefing import briefing
from agents.errands.situation import Situation
from agents.methods.own_task import OwnTask
from agents.prompts import errands as prompts

SHORTLIST, GROUP = 10, 5


class MindAct:
    calls = 30

    def choose(
        self, task: OwnTask, now: Situation, options: list[Action], notes: list[str]
    ) -> Thought[Action]:
        """Each round's winners meet in the next. If every group is turned down, the ranker's first stands."""
        left = ranked(task, now, options)[:SHORTLIST]
        task.note("shortlist", f"Of {len(options)}: {'; '.join(action.text for action in left)}")
        while left[1:]:
            winners = []
            for first in range(0, len(left), GROUP):
                winners += yield from _best(task, now, left[first : first + GROUP], notes)
            left = winners or left[:1]
        return left[0]


def _best(task: OwnTask, now: Situation, group: list[Action], notes: list[str]) -> Thought[list[Action]]:
    """One, or none. As in the paper, a search is chosen by its object, and the verb follows from that."""
    values = {"situation": briefing(now, group), "notes": "\n".join(notes)}
    if any(action.item for action in group):
        template, none, named = prompts.CANDIDATE, prompts.NO_CANDIDATE, {each.text: each for each in group}
    else:
        template, none = prompts.HIDING_PLACE, prompts.NO_PLACE
        named = {f"the {each.thing}" if each.thing else building_of(each.place): each for each in group[::-1]}
        values["goods"] = now.outlook.economy.wares.listed(now.missing)
    chosen = yield from task.which(template, (*named, task.phrase(none)), **values)
    return [named[chosen]] if chosen in named else []


def ranked(task: OwnTask, now: Situation, options: list[Action]) -> list[Action]:
    """By the embedder, which is the small model at hand."""
    objects = [" ".join(filter(None, (each.item, each.thing))) or each.text for each in options]
    fits = task.likeness(" and ".join(now.missing), objects)
    return [options[i] for i in sorted(range(len(options)), key=lambda i: -round(fits[i], 4))]
