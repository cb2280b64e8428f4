"""AutoGen's group chat (Wu et al., 2023): the model picks who speaks next, and everyone hears each line.

A resident with this method also overhears talk nearby, and joins larger groups.
"""

from collections.abc import Sequence

from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.questions import AT_ONCE, Choose
from agents.language.quoting import quoted
from agents.mind import Mind, News
from agents.prompts import institutions as prompts

OFFERED = 12  # of those who have waited longest
NOTES = 6  # memories of them, which stand in for the paper's descriptions of roles


class AutoGen:
    def call_on(self, mind: Mind, lines: Sequence[Line], names: Sequence[str]) -> Thought[str]:
        heard = "\n".join(quoted(line.speaker, line.text) for line in lines[-2:])
        offered = tuple(names[:OFFERED])
        notes = _bearing_on(mind, lines[-1].text, offered) if lines else ""
        prompt = mind.book.fill(prompts.NEXT_SPEAKER, heard=heard, notes=notes)
        return (yield Choose(prompts.NEXT_SPEAKER.name, prompt, offered, AT_ONCE)) or names[0]


def _bearing_on(mind: Mind, line: str, names: Sequence[str]) -> str:
    """What the resident knows of those people that is most like the line. The nearest comes last."""
    known = mind[News].texts
    about = [memory for memory, text in known.items() if {*mind.others_in(text)}.intersection(names)]
    notes = [*map(mind[News].narrated, mind.recall("dealing", line, NOTES, about))]
    return " ".join(note for _, note in sorted(zip(mind.similarity.to_each(line, notes), notes, strict=True)))
