"""Habits: the fast path of SwiftSage (Lin et al., 2023), learned from the resident's own deliberation.

A habit gives what the model once answered in a situation like this one. Whatever is new goes to the model,
and a habit that leads to a shut door is dropped. Speech, invitations and reflection are never left to habit.
"""

from dataclasses import dataclass, field

from agents.mind import Faculty
from memory.records import Memory

KEPT = 200  # cues for each kind of habit, the latest


@dataclass
class Habits(Faculty):
    """A `kind` of question, such as the steps at one place, has an answer for each cue that it has met."""

    name = "habits"
    answers: dict[str, dict[str, str]] = field(default_factory=dict)  # by kind, and then by cue
    surprises: set[str] = field(default_factory=set)  # memories of a failure or an emergency, however worded

    def learn(self, kind: str, cue: str, answer: str) -> None:
        if self.mind.settings.habits:
            answers = self.answers.setdefault(kind, {})
            answers[cue] = answer
            if len(answers) > KEPT:
                del answers[next(iter(answers))]

    def usual(self, kind: str, cue: str) -> str | None:
        return self.answers.get(kind, {}).get(cue)

    def like(self, kind: str, cue: str, enough: float) -> str | None:
        """The answer for the cue that is nearest in meaning, if its cosine similarity is `enough`."""
        if not (cues := list(self.answers.get(kind, ()))):
            return None
        best, fit = self.mind.similarity.closest(cue, cues)
        return self.answers[kind][cues[best]] if fit >= enough else None

    def drop(self, kind: str, answer: str) -> None:
        self.answers[kind] = {cue: each for cue, each in self.answers.get(kind, {}).items() if each != answer}

    def note_surprise(self, memory: Memory) -> None:
        """No habit will rate it."""
        self.surprises.add(memory.text)
