"""Reflection: ask what recent memories raise, recall for each question, and keep insights with evidence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from agents.cognition.names import meet_those_in
from agents.cognition.patterns import draw_lesson, note_haunts
from agents.cognition.writing import diary_sentence
from agents.core.intentions import Thought
from agents.core.percepts import Claim, Percept, Rated, Remembered
from agents.core.text import is_question, tidy
from agents.language.quoting import is_retelling
from agents.mind import Claims, Due, Faculty, Mind, News, Ties
from agents.mind.plugins import Insight, consult
from agents.prompts import daily as prompts
from memory.records import Memory

QUESTIONS = 2
FOUNDED = 2.5  # the judge's log odds for an insight, given all that was recalled for it
RECURRING = 3  # recent claims about one person
NOTES = 3  # recent memories behind one question
EVIDENCE = 4  # memories recalled for it
SUPPORTS = 0.3  # cosine similarity at which a recalled memory counts as evidence for the insight
RESTATES = 0.9  # and at which the insight only says it again


@dataclass
class Reflection(Faculty):
    name = "reflection"
    unreflected: int = 0  # importance summed since the last reflection
    reflected: int | None = None

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Remembered) and percept.memory.created != self.mind.now:
            return  # it is from before the story began
        if isinstance(percept, Rated | Remembered) and is_experience(percept.memory):
            self.unreflected += percept.importance or 0

    def thinking_due(self) -> Iterator[Due]:
        settings = self.mind.settings
        if settings.reflection and settings.memory and self.unreflected >= settings.reflect_after:
            yield Due("reflect", self.reflect(self.mind.now))

    def reflect(self, next_from: int) -> Thought[None]:
        """Memories made from the second `next_from` on are left for the next reflection."""
        stream, counted = self.mind.stream, self.unreflected
        yield from self._reflect_on(list(stream) if self.reflected is None else stream.since(self.reflected))
        self.unreflected, self.reflected = self.unreflected - counted, next_from

    def _reflect_on(self, recent: list[Memory]) -> Thought[None]:
        mind = self.mind
        if (reflector := mind.plugins.get("reflector")) is not None:
            insights = yield from consult(
                mind, "reflector", lambda me: reflector.reflect(me, recent), partial(_checked, mind)
            )
            for text, evidence in insights:
                _adopt(mind, text, evidence)
            return
        distinct = {memory.text: memory for memory in recent if is_experience(memory)}
        yield from _reconsider_people(mind, [*distinct.values()])
        note_haunts(mind, recent)
        yield from draw_lesson(mind, [*distinct.values()])
        salient = sorted(distinct.values(), key=lambda each: (-mind.stream.importance(each.id), -each.id))
        for first in range(0, min(len(salient), QUESTIONS * NOTES), NOTES):
            notes = salient[first : first + NOTES]
            openings = mind.dice("wonder").sample(mind.book.phrases(prompts.QUESTION_OPENINGS), 2)
            question = yield from diary_sentence(
                mind, "wonder", prompts.QUESTIONS, notes, openings, is_question
            )
            yield from _conclude(mind, question or "What matters most to me now?")


def is_experience(memory: Memory) -> bool:
    """Whether it is something new to reflect on."""
    return memory.kind not in ("seed", "reflection", "summary") and not is_retelling(memory)


def _reconsider_people(mind: Mind, recent: list[Memory]) -> Thought[None]:
    """Someone who keeps coming up in what the resident has learned is due for a new opinion."""
    claims = mind[Claims]
    texts = [claims.known[each.id].text for each in recent if each.id in claims.known]
    outsiders = yield from meet_those_in(mind, " ".join(texts), RECURRING)
    for other in dict.fromkeys((*mind.others_in(" ".join(texts)), *outsiders)):
        if sum(claims.names(text, other) for text in texts) >= RECURRING:
            mind[Ties].mark_opinion(other, stale=True)


def _checked(mind: Mind, insights: Iterable[Insight]) -> list[tuple[str, list[int]]]:
    found, own = (
        [(tidy(each.text), [memory.id for memory in each.evidence]) for each in insights],
        {m.id for m in mind.stream},
    )
    if not all(text and own.issuperset(evidence) for text, evidence in found):
        raise ValueError("an insight needs a text, and its evidence must be the resident's own memories")
    return found


def _conclude(mind: Mind, question: str) -> Thought[None]:
    """Earlier reflections are recalled like any memory, so insights come to cite insights."""
    found = mind.recall("reflect", question, EVIDENCE + 1)
    distinct = {mind[News].own_words(memory): memory for memory in found if not is_retelling(memory)}
    recalled = list(distinct.values())[:EVIDENCE] or found[:1]
    texts = [mind[News].own_words(memory) for memory in recalled]
    openings = mind.dice("insight").sample(mind.book.phrases(prompts.INSIGHT_OPENINGS), 2)
    insight = yield from diary_sentence(
        mind,
        "insight",
        prompts.INSIGHT,
        recalled,
        openings,
        lambda text: SUPPORTS <= mind.similarity.closest(text, texts)[1] < RESTATES,
        least=FOUNDED,
        question=question,
    )
    if insight:
        support = zip(recalled, mind.similarity.to_each(insight, texts), strict=True)
        _adopt(mind, insight, [memory.id for memory, fit in support if fit >= SUPPORTS])


def _adopt(mind: Mind, insight: str, evidence: list[int]) -> None:
    """It is a claim like any other, so it can change a feeling or give the resident something to do."""
    claim = Claim(mind.remember(insight, "reflection", evidence), insight)
    if mind[News].withheld.isdisjoint(evidence):
        mind.notice(claim)
    else:  # it restates an appointment, perhaps with the wrong hour, and must not make a second
        mind[Claims].add(claim)
