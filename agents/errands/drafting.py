"""Thinks a whole plan through, one choice at a time."""

from collections.abc import Callable, Sequence

from agents.core.intentions import Thought
from agents.core.verbs import Action
from agents.errands.situation import Situation

LONGEST_PLAN = 8  # steps
SAMPLING = 1.0  # the temperature at which several plans are drawn

Chooser = Callable[[Situation], Thought[Action | None]]


def drafted(start: Situation, choose: Chooser) -> Thought[Situation]:
    """Where the plan ends. A step fails in it if they can foresee that it would."""
    now = start
    while now.options and len(now.steps) < len(start.steps) + LONGEST_PLAN:
        if (action := (yield from choose(now))) is None:
            break
        now = now.after(action)
        if now.searching:
            break
    return now


def untried(now: Situation, earlier: Sequence[Situation]) -> list[Action]:
    """The options that no earlier plan took from here, or else all. A model tends to repeat its plan."""
    done = len(now.steps)
    taken = [end.steps[done].action for end in earlier if end.steps[done:] and end.steps[:done] == now.steps]
    return [action for action in now.options if action not in taken] or now.options
