"""What a resident thinks of another, drawn from memory and kept as a memory."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.cognition.writing import diary_sentence
from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.mind import Cue, Due, Faculty, News, Section, Ties
from agents.prompts import daily as prompts

EVIDENCE = 3  # memories


@dataclass
class Opinions(Faculty):
    name = "opinions"

    def thinking_due(self) -> Iterator[Due]:
        if self.mind.settings.reflection and self.mind.settings.memory:
            stale = (name for name, tie in self.mind[Ties].people.items() if tie.opinion_is_stale)
            if other := next(stale, None):
                yield Due("opinion", self._form(other))

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        """In speech, it is given only where the resident has nothing else to go on."""
        opens = cue.purpose == "greet" or (cue.purpose == "ask" and self.mind[Ties].knows_well(cue.other))
        if cue.other and (cue.talk is None or opens):
            yield Section.OTHER, self._of(cue.other)

    def _of(self, other: str) -> str:
        """The latest opinion, or else the best memory of them, or nothing."""
        mind, news, tie = self.mind, self.mind[News], self.mind[Ties][other]
        if tie.opinion is not None:
            return news.narrated(mind.stream[tie.opinion])
        known = [memory for memory in tie.mentions if memory in news.texts and memory not in news.withheld]
        old = [memory for memory in known if mind.stream[memory].kind == "seed"]
        found = mind.recall("view", f"how I know {other}", 1, old or known)
        return news.narrated(found[0]) if found else ""

    def _form(self, other: str) -> Thought[None]:
        mind, ties, name = self.mind, self.mind[Ties], first_name(other)
        cue = f"what {other} is like, and how I feel about them"
        notes = mind.recall("view", cue, EVIDENCE, ties[other].mentions)
        openings = mind.dice("view").sample(mind.book.phrases(prompts.VIEW_OPENINGS, other=name), 2)
        # A small model follows every opinion with a "but" that undoes it, so it is stopped there.
        writing = diary_sentence(mind, "view", prompts.VIEW, notes, openings, ends=(" but",), other=name)
        if notes and (text := (yield from writing)):
            ties.hold_opinion(other, mind.remember(text, "reflection", [note.id for note in notes]).id)
        ties.mark_opinion(other, stale=False)
