"""What a resident makes of another, from all that they remember of them. It is kept as a memory."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.cognition.regard import fondness
from agents.cognition.writing import diary_sentence
from agents.core.intentions import Thought
from agents.core.percepts import Claim
from agents.core.persona import first_name
from agents.mind import Claims, Cue, Due, Faculty, News, Secrets, Section, Ties
from agents.mind.ties import FOND, WARY
from agents.prompts import daily as prompts
from agents.prompts.templates import Phrases

EVIDENCE = 4  # memories
FAMILIAR = 0.5  # the closeness at which only telling evidence prompts a new opinion
PLAUSIBLE = -1.0  # the judge's log odds for the words of an opinion, which no evidence strictly entails
UNPROMPTED = 2.0  # the same where they feel nothing much, and a small model calls everyone odd
# The share of the way that a conclusion moves the feeling: one from talk, and one from several things known
IMPRESSION, CONVICTION, SEVERAL = 0.1, 0.7, 3


@dataclass
class Opinions(Faculty):
    name = "opinions"

    def thinking_due(self) -> Iterator[Due]:
        if self.mind.settings.reflection and self.mind.settings.memory:
            stale = (name for name, tie in self.mind[Ties].people.items() if tie.opinion_is_stale)
            if other := next(stale, None):
                yield Due("opinion", self._form(other))

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        mind = self.mind
        opinion = cue.other and mind[Ties][cue.other].opinion
        if opinion and not (cue.aloud and mind[Secrets].hides(opinion)):
            yield Section.OTHER, mind[News].narrated(mind.stream[opinion])

    def _form(self, other: str) -> Thought[None]:
        """Things that say little one by one may say much together, so they are judged as one text."""
        mind, ties, name = self.mind, self.mind[Ties], first_name(other)
        known = {*ties[other].mentions, *(each.memory for each in mind[Claims].about(other) if each.memory)}
        cue = f"what {other} is like, and how I feel about them"
        if notes := mind.recall("view", cue, EVIDENCE, sorted(known - {ties[other].opinion or 0})):
            evidence = " ".join(mind[News].narrated(each) for each in sorted(notes, key=lambda each: each.id))
            towards = yield from fondness(mind, evidence, name)
            if not towards and ties[other].closeness >= FAMILIAR:
                ties.mark_opinion(other, stale=False)
                return
            facts = sum(each.id in mind[Claims].known and each.kind != "speech" for each in notes)
            weight, feeling = CONVICTION if facts >= SEVERAL else IMPRESSION, ties[other].feeling
            view = self._view(feeling + (towards - feeling) * weight if towards else feeling)
            openings = mind.dice("view").sample(mind.book.phrases(view, other=name), 2)
            memory, least = None, PLAUSIBLE if view is not prompts.VIEW_OPENINGS else UNPROMPTED
            # A small model follows every opinion with a "but" that undoes it, so it is stopped there.
            text = yield from diary_sentence(
                mind, "view", prompts.VIEW, notes, openings, ends=(" but",), least=least, other=name
            )
            if text:
                memory = mind.remember(text, "reflection", [note.id for note in notes])
                mind[Claims].keep(Claim(memory, text))
                ties.hold_opinion(other, memory.id)
            if towards:
                ties.feel(other, towards, weight, mind[News].narrated(notes[0]), (memory or notes[0]).id)
        ties.mark_opinion(other, stale=False)

    def _view(self, feeling: float) -> Phrases:
        if WARY < feeling < FOND or self.mind.book.rewords(prompts.VIEW_OPENINGS):
            return prompts.VIEW_OPENINGS
        return prompts.GOOD_VIEW_OPENINGS if feeling > 0 else prompts.BAD_VIEW_OPENINGS
