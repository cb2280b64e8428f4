"""MindAct (Deng et al., 2023): a small ranker shortlists, and the model picks within groups of five."""

from agents.core.intentions import Thought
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
        none = task.phrase(prompts.NO_CANDIDATE)
        while left[1:]:
            winners = []
            for first in range(0, len(left), GROUP):
                group = {action.text: action for action in left[first : first + GROUP]}
                values = {"situation": briefing(now, list(group.values())), "notes": "\n".join(notes)}
                chosen = yield from task.which(prompts.CANDIDATE, (*group, none), **values)
                winners += [group[chosen]] if chosen in group else []
            left = winners or left[:1]
        return left[0]


def ranked(task: OwnTask, now: Situation, options: list[Action]) -> list[Action]:
    """By the embedder, which is the small model at hand."""
    objects = [" ".join(filter(None, (each.item, each.thing))) or each.text for each in options]
    fits = task.likeness(" and ".join(now.missing), objects)
    return [options[i] for i in sorted(range(len(options)), key=lambda i: -round(fits[i], 4))]
