"""Habits: the fast path of SwiftSage (Lin et al., 2023), learned from the resident's own deliberation.

A habit gives what the model once answered in a situation like this one. Whatever is new goes to the model,
and a habit that leads to a shut door is dropped. Speech, invitations and reflection are never left to habit.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

KEPT = 200  # cues for each kind of habit, the latest

Closest = Callable[[str, Sequence[str]], tuple[int, float]]


@dataclass
class Habits:
    """A `kind` of question, such as the steps at one place, has an answer for each cue that it has met."""

    enabled: bool = False
    surprises: set[str] = field(default_factory=set)  # memories of a failure or an emergency, however worded
    private: set[str] = field(default_factory=set)  # words in their answers that came from private memories
    _answers: defaultdict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))

    def learn(self, kind: str, cue: str, answer: str) -> None:
        if self.enabled:
            answers = self._answers[kind]
            answers[cue] = answer
            if len(answers) > KEPT:
                del answers[next(iter(answers))]

    def usual(self, kind: str, cue: str) -> str | None:
        return self._answers[kind].get(cue)

    def like(self, kind: str, cue: str, closest: Closest, enough: float) -> str | None:
        """The answer for the cue that is nearest in meaning, if its cosine similarity is `enough`."""
        if not (cues := list(self._answers[kind])):
            return None
        best, likeness = closest(cue, cues)
        return self._answers[kind][cues[best]] if likeness >= enough else None

    def drop(self, kind: str, answer: str) -> None:
        self._answers[kind] = {cue: each for cue, each in self._answers[kind].items() if each != answer}
