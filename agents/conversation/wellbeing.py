"""Asked how they are, a resident speaks of their mood or of a need that presses, and asked, of a goal."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents.conversation.discretion import may_tell
from agents.core.intentions import Thought
from agents.core.percepts import Line
from agents.core.talk import Exchange, Meaning
from agents.core.text import is_question, sentences
from agents.language.grammar import without_names
from agents.mind import Claims, Faculty, Mood, News, Secrets, Ties
from agents.mind.ties import WARY
from agents.planning.goals import Goals
from agents.planning.needs import Needs
from agents.prompts import hypotheses
from agents.prompts.notes import NOTES

ASKS_IT = 0.55  # cosine similarity of a question to one that it answers


@dataclass
class Wellbeing(Faculty):
    name = "wellbeing"

    def say(self, exchange: Exchange) -> Thought[Meaning | None]:
        mind, last, mood = self.mind, exchange.last, self.mind[Mood]
        if exchange.floor or exchange.invitation or not last or last.to != mind.persona.name or last.point:
            return None
        if mind.detail.free_hand or last.speaker not in exchange.company:  # a free hand has it in its context
            return None
        for goal in (each for each in mind[Goals].held if not mind[Secrets].hides(each.memory)):
            if goal.memory not in mind[Ties][last.speaker].shared and self._asks(
                last, hypotheses.WHAT_THEY_WANT
            ):
                return Meaning("reply", last.speaker, memory=goal.memory, basis=goal.text, variant="answer")
        words, own = (
            self._how_they_are(),
            (each for each in exchange.lines if each.speaker == mind.persona.name),
        )
        if (
            not words
            or any(words in each.text for each in own)
            or not self._asks(last, hypotheses.HOW_THEY_ARE)
        ):
            return None
        cause, tie = mind[Claims].known.get(mood.cause or 0) if mood.shown else None, mind[Ties][last.speaker]
        if (
            cause
            and cause.teller != last.speaker
            and cause.memory.id not in tie.shared
            and tie.feeling > WARY
        ):
            number = cause.memory.id
            if not mind[Secrets].hides(number) and (yield from may_tell(mind, number, exchange.company)):
                why = mind[News].as_of_now(cause.memory, mind[Claims].note(cause).own)
                return Meaning("reply", last.speaker, memory=number, lead=words, basis=why, variant="answer")
        return Meaning("reply", last.speaker, words=words)

    def _asks(self, line: Line, questions: Sequence[str]) -> bool:
        asked = (without_names(each) for each in sentences(line.text) if is_question(each))
        return any(self.mind.similarity.closest(each, questions)[1] >= ASKS_IT for each in asked)

    def _how_they_are(self) -> str:
        mind = self.mind
        if feeling := mind[Mood].shown:
            return mind.book.note(f"feeling-{feeling}")
        for need in mind[Needs].pressing():
            ours = mind.book.foreign and not need.met_by and f"need-{need.name}" in NOTES
            return mind.book.note(
                "feeling-need", feeling=mind.book.note(f"need-{need.name}") if ours else need.feeling
            )
        return ""
