"""AutoGen's group chat (Wu et al., 2023): the model picks who speaks next, and everyone hears each line.

A resident with this method also overhears talk nearby, and joins larger groups.
"""

from collections.abc import Sequence

from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.questions import AT_ONCE, Choose
from agents.language.quoting import quoted
from agents.mind import Mind
from agents.prompts import institutions as prompts

OFFERED = 12  # of those who have waited longest


class AutoGen:
    def call_on(self, mind: Mind, lines: Sequence[Line], names: Sequence[str]) -> Thought[str]:
        heard = "\n".join(quoted(line.speaker, line.text) for line in lines[-2:])
        prompt = mind.book.fill(prompts.NEXT_SPEAKER, heard=heard)
        return (yield Choose(prompts.NEXT_SPEAKER.name, prompt, tuple(names[:OFFERED]), AT_ONCE)) or names[0]
