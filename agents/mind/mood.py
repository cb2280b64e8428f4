"""How a resident feels. It follows from what they learn and what is said to them, and it fades."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from agents.core.clock import DAY, midnight
from agents.core.intentions import Thought
from agents.core.percepts import ChangeOfHeart, Claim, Line, Mention, Percept
from agents.language.dates import day_in
from agents.mind.claims import Claims
from agents.mind.context import Cue, Section
from agents.mind.faculty import Faculty
from agents.mind.judging import verdicts
from agents.mind.ties import Ties
from agents.prompts import daily as prompts
from agents.prompts import hypotheses

FAINT, SHOWS = 0.15, 0.3  # the strengths from which a feeling counts, and a mood has any effect
STRONG, LINGERS = 0.7, 3  # the strength from which it fades more slowly, and by how many times
SECOND_HAND = 0.5  # the share that is felt of others' news, and of a memory with no date
PLAIN, READERS_WORD = 0.9, 1.5  # the judge's probability of a feeling, and the log odds that the reader adds
ADDS = 0.5  # the share of the weaker of two like feelings that is added to the stronger
WARMTH = {"glad": 0.6, "sad": -0.35, "angry": -0.9}  # that each adds to their manner, at full strength
EAGERNESS = {"glad": 1.5, "sad": -3.5, "angry": -2.5, "anxious": -2.0}  # and to a leaning towards company
# What a line does to the one whom it is said to
BY_ACT = {
    "accuse": ("angry", 0.35),
    "thank": ("glad", 0.3),
    "accept": ("glad", 0.2),
    "decline": ("sad", 0.15),
}
HARD_WORDS = ("angry", 0.3)


@dataclass
class Mood(Faculty):
    name = "mood"
    feeling: str = "calm"
    peak: float = 0.0  # its strength at `since`
    since: int = 0
    cause: int | None = None  # a memory
    deeply_felt: frozenset[int] = frozenset()  # memories

    @property
    def strength(self) -> float:
        return self.peak and float(self.peak * 0.5 ** ((self.mind.now - self.since) / self._half_life))

    @property
    def shown(self) -> str:
        """The feeling, or nothing if it is too faint to matter."""
        return self.feeling if self.strength >= SHOWS else ""

    @property
    def warmth(self) -> float:
        return WARMTH.get(self.shown, 0) * self.strength

    @property
    def eagerness(self) -> float:
        return EAGERNESS.get(self.shown, 0) * self.strength

    @property
    def words(self) -> str:
        """In the third person."""
        return self.shown and self.mind.book.phrase(prompts.MOODS[self.shown])

    def perceive(self, percept: Percept) -> None:
        if not isinstance(percept, Line) or percept.to != self.mind.persona.name or percept.dealing:
            return
        if felt := HARD_WORDS if percept.manner == "hostile" else BY_ACT.get(percept.act):
            self.feel(*felt)

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        mind = self.mind
        if isinstance(matter, Mention) or not mind.settings.mood_fades or matter.memory.kind == "reflection":
            return
        memory, marked = matter.memory, mind.marks.note(matter.text)
        feeling, strength, day = marked.feeling, marked.strength, day_in(marked, memory.created)
        undated = memory.kind == "seed" and day is None and memory.created == mind.now
        of_others = matter.passed_on and mind.persona.name not in mind.directory.people_in(matter.text)
        close = (
            any(mind[Ties].knows_well(each) for each in mind.others_in(matter.text)) if of_others else True
        )
        share = (SECOND_HAND if undated or of_others else 1) * (1 if close else SECOND_HAND)
        share *= min(day or memory.created, memory.created) >= midnight(mind.now) - DAY
        if not mind.book.foreign and (strength * share >= SHOWS or memory.kind == "whisper"):
            feeling, strength = yield from self._second_opinion(matter, feeling, strength)
        if strength >= STRONG:
            self.deeply_felt |= {memory.id}
        self.feel(feeling, strength * share, memory.id)

    def _second_opinion(self, claim: Claim, feeling: str, strength: float) -> Thought[tuple[str, float]]:
        """The judge is slower than the reader, and surer where a feeling is plain from the words."""
        told = self.mind[Claims].note(claim).narrated
        found = dict(
            zip(
                hypotheses.FEELS,
                (yield from verdicts(self.mind, told, *hypotheses.FEELS.values())),
                strict=True,
            )
        )
        best = max(found, key=lambda each: found[each].odds + READERS_WORD * (each == feeling))
        if found[best].entails > PLAIN:
            return best, max(strength, STRONG)
        return ("calm", 0) if feeling in found and found[feeling].contradicts > PLAIN else (feeling, strength)

    def feel(self, feeling: str, strength: float, cause: int | None = None) -> None:
        """Like feelings add up, gladness and any other wear each other down, and the stronger prevails."""
        if not (self.mind.settings.mood_fades and strength >= FAINT) or feeling == "calm":
            return
        now, shown = self.strength, self.shown
        weaker, stronger = sorted((now, strength))
        opposed = (feeling == "glad") != (self.feeling == "glad")
        if strength >= now:
            self.feeling, self.cause = feeling, cause or (self.cause if feeling == shown else None)
        self.peak = round(
            stronger - ADDS * weaker if opposed else stronger + ADDS * weaker * (1 - stronger), 3
        )
        self.since = self.mind.now
        self.mind.journal.felt(self.feeling, self.peak, self._half_life, self.cause)
        if self.shown == "sad" != shown:
            self.mind.notice(ChangeOfHeart(self.words))

    def relies_on(self) -> Iterable[int | None]:
        return self.deeply_felt

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        yield Section.NOW, self.words

    @property
    def _half_life(self) -> int:
        return (self.mind.settings.mood_fades or DAY) * (LINGERS if self.peak >= STRONG else 1)
