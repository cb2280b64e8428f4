"""What a resident's persona says of how they deal with people."""

from dataclasses import dataclass, field

from agents.core.intentions import Thought
from agents.core.percepts import Manner
from agents.mind.faculty import Faculty
from agents.mind.judging import verdicts
from agents.mind.mood import Mood
from agents.mind.ties import Ties
from agents.prompts import hypotheses

PASSAGE = 500  # characters of a persona that the judge reads at once
MARKED = 0.7  # the probability at which they have a trait
RUDENESS, KINDLINESS = 0.6, 0.45  # what those traits take from their goodwill, and add to it
SOCIABILITY = {hypotheses.SHY: 0.2, hypotheses.OUTGOING: 0.8}  # that those traits give
MIDDLING = 0.5
MANNERS: tuple[tuple[float, Manner], ...] = ((-0.5, "hostile"), (-0.2, "cool"), (0.4, "plain"))  # up to each


@dataclass
class Temperament(Faculty):
    name = "temperament"
    traits: dict[str, bool] = field(default_factory=dict)  # by hypothesis, each judged when it first matters

    @property
    def sociability(self) -> float | None:
        """From 0 to 1. It is None until it has been found."""
        if (given := self.mind.settings.sociability) is not None:
            return given
        shown = next((level for trait, level in SOCIABILITY.items() if self.traits.get(trait)), None)
        return shown or (MIDDLING if SOCIABILITY.keys() <= self.traits.keys() else None)

    def find_sociability(self) -> Thought[None]:
        for trait in SOCIABILITY:
            if self.sociability is None:
                yield from self.shows(trait)

    def shows(self, trait: str) -> Thought[bool]:
        """Any part of the persona may show it, however long that is."""
        if trait not in self.traits:
            found = False
            for passage in self._passages():
                found = found or (yield from verdicts(self.mind, passage, trait))[0].entails > MARKED
            self.traits[trait] = found
        return self.traits[trait]

    def manner(self, other: str) -> Thought[Manner]:
        warmth = self.mind[Ties][other].goodwill - RUDENESS * (yield from self.shows(hypotheses.RUDE))
        warmth += KINDLINESS * (yield from self.shows(hypotheses.KINDLY))
        warmth += self.mind[Mood].warmth
        return next((manner for most, manner in MANNERS if warmth <= most), "warm")

    def _passages(self) -> list[str]:
        """Each begins with the resident's name, for the sake of "he" and "she"."""
        who, passages = self.mind.persona, [""]
        for statement in self.mind.book.statements if who.about or who.traits else ():
            if len(passages[-1]) + len(statement) > PASSAGE:
                passages.append(f"This is about {who.first}.")
            passages[-1] = f"{passages[-1]} {statement}".strip()
        return [each for each in passages if each]
