"""Has the model rate memories: in batches, one resident's at a time, once for each distinct text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

from agents.cognition.habits import Habits
from agents.core.clock import HOUR
from agents.core.intentions import Thought
from agents.core.percepts import Percept, Remembered
from agents.core.questions import AT_ONCE, LEISURE, Rate
from agents.core.text import clip
from agents.language.quoting import is_retelling, spoken
from agents.mind import Claims, Due, Faculty, News, Timetable
from agents.mind.mind import MEMORY_LIMIT, UNRATED
from agents.mind.plugins import consult
from agents.prompts import daily as prompts
from memory.records import Memory

BATCH = 16  # texts; each call pays for the examples, so one is worth filling
# Cosine similarity to a cue that was found ordinary, for a habit to rate it alike. Small talk is seldom more
# than ordinary, so less likeness will do.
FAMILIAR = {"sight": 0.75, "small talk": 0.5}
FROM_OUTSIDE = ("seed", "whisper")
ORDINARY = 5  # importance, at most
PATIENCE, NEWS_PATIENCE = 4 * HOUR, 2 * HOUR  # the longest that a memory waits for a batch to fill


@dataclass
class Importance(Faculty):
    name = "importance"
    unrated: dict[str, list[Memory]] = field(default_factory=dict)  # by text, oldest first

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Remembered) and percept.importance is None and self.mind.settings.memory:
            self.unrated.setdefault(percept.memory.text, []).append(percept.memory)

    def thinking_due(self) -> Iterator[Due]:
        if self._is_due():
            yield Due("rate", self.rate(), self._from_outside())

    def relies_on(self) -> Iterable[int | None]:
        return (memory.id for memories in self.unrated.values() for memory in memories)

    def rate(self) -> Thought[None]:
        """One batch."""
        mind, texts = self.mind, list(self.unrated)[:BATCH]
        if (rater := mind.plugins.get("rater")) is not None:
            read = partial(_checked, len(texts))
            self._settle(
                texts, (yield from consult(mind, "rater", lambda me: rater.rate(me, [*texts]), read))
            )
            return
        if familiar := {text: habit for text in texts if (habit := self._as_usual(text))}:
            self._settle(
                [*familiar], (yield self._question([*familiar], AT_ONCE, ", ".join(familiar.values())))
            )
            if not self._is_due():
                return
            texts = list(self.unrated)[:BATCH]
        ratings = yield self._question(texts, LEISURE)
        for text, importance in zip(texts, ratings or (), strict=False):
            if (sort := self._everyday(text)) and importance <= ORDINARY:
                mind[Habits].learn(sort, spoken(text), str(importance))
        self._settle(texts, ratings)

    def _is_due(self) -> bool:
        if not self.unrated:
            return False
        if len(self.unrated) >= BATCH:
            return True
        mind, news = self.mind, self.mind[News].texts
        for memories in self.unrated.values():
            patience = NEWS_PATIENCE if (first := memories[0]).id in news else PATIENCE
            if mind.now - first.created >= patience or self._is_given(first):
                return True
        block = mind[Timetable].current
        return block is not None and block.reason == "sleep" and mind.thinking <= {"rate"}

    def _from_outside(self) -> bool:
        """Such a memory is recalled rightly only once it is rated."""
        return any(self._is_given(memories[0]) for memories in self.unrated.values())

    def _is_given(self, memory: Memory) -> bool:
        """Whether a scenario or a whisper gave it."""
        claim = self.mind[Claims].known.get(memory.id)
        return memory.kind in FROM_OUTSIDE or bool(claim and not (claim.teller or memory.sources))

    def _question(self, texts: list[str], takes: int, habit: str | None = None) -> Rate:
        prompt, items = self.mind.book.fill(prompts.IMPORTANCE), tuple(clip(t, MEMORY_LIMIT) for t in texts)
        return Rate("importance", prompt, prompts.IMPORTANCE_SCALE, items, takes, habit)

    def _as_usual(self, text: str) -> str | None:
        mind, memory = self.mind, self.unrated[text][0]
        if sort := self._everyday(text):
            return mind[Habits].like(sort, spoken(text), FAMILIAR[sort])
        if mind.settings.habits and is_retelling(memory):
            told = mind.stream[memory.sources[0]]
            return None if told.text in self.unrated else str(mind.stream.importance(told.id))
        return None

    def _everyday(self, text: str) -> str | None:
        """The sort of everyday memory that it is. News is none, however like another memory its words are."""
        memory = self.unrated[text][0]
        if (
            memory.id in self.mind[News].texts
            or self._is_given(memory)
            or memory.sources
            or text in self.mind[Habits].surprises
        ):
            return None
        return {"observation": "sight", "speech": "small talk"}.get(memory.kind)

    def _settle(self, texts: list[str], ratings: list[int] | None) -> None:
        for text, importance in zip(texts, ratings or [UNRATED] * len(texts), strict=True):
            for memory in self.unrated.pop(text):
                self.mind.rate(memory, importance)


def _checked(count: int, given: Iterable[float]) -> list[int]:
    ratings = list(given)
    if len(ratings) != count or not all(1 <= rating <= 10 for rating in ratings):
        raise ValueError(f"it must give a number from 1 to 10 for each of {count} texts, and gave {ratings}")
    return [round(rating) for rating in ratings]
