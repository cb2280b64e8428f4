"""Reflection: ask what recent memories raise, recall for each question, and keep insights with evidence."""

from collections.abc import Iterable
from functools import partial

from agents.cognition.writing import diary_sentence
from agents.core.intentions import Thought
from agents.core.text import is_question, tidy
from agents.language.quoting import is_retelling
from agents.mind.mind import Mind, is_experience
from agents.mind.plugins import Insight, consult
from agents.prompts import daily as prompts

QUESTIONS = 2
NOTES = 3  # recent memories behind one question
EVIDENCE = 4  # memories recalled for it
SUPPORTS = 0.3  # cosine similarity at which a recalled memory counts as evidence for the insight
RESTATES = 0.9  # and at which the insight only says it again


def needs_reflection(mind: Mind) -> bool:
    return mind.unreflected >= mind.reflect_after


def reflect(mind: Mind) -> Thought[None]:
    recent = list(mind.stream) if mind.reflected is None else mind.stream.since(mind.reflected)
    mind.unreflected, mind.reflected = 0, mind.now
    if reflector := mind.parts.reflector:
        insights = yield from consult(
            mind, "reflector", lambda me: reflector.reflect(me, recent), partial(_checked, mind)
        )
        for text, evidence in insights:
            mind.remember(text, "reflection", evidence)
        return
    distinct = {memory.text: memory for memory in recent if is_experience(memory)}
    salient = sorted(distinct.values(), key=lambda memory: (-mind.stream.importance(memory.id), -memory.id))
    for turn in range(QUESTIONS):
        notes = salient[turn * NOTES : (turn + 1) * NOTES]
        if not notes:
            break
        first, second = mind.dice("wonder").sample(mind.book.phrases(prompts.QUESTION_OPENINGS), 2)
        question = yield from diary_sentence(
            mind, "wonder", prompts.QUESTIONS, notes, (first, second), is_question
        )
        yield from _conclude(mind, question or "What matters most to me now?")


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
    distinct = {mind.own_words(memory): memory for memory in found if not is_retelling(memory)}
    recalled = list(distinct.values())[:EVIDENCE] or found[:1]
    texts = [mind.own_words(memory) for memory in recalled]
    first, second = mind.dice("insight").sample(mind.book.phrases(prompts.INSIGHT_OPENINGS), 2)
    insight = yield from diary_sentence(
        mind,
        "insight",
        prompts.INSIGHT,
        recalled,
        (first, second),
        lambda text: SUPPORTS <= mind.closest(text, texts)[1] < RESTATES,
        question=question,
    )
    if insight:
        support = zip(recalled, mind.likeness(insight, texts), strict=True)
        mind.remember(insight, "reflection", [memory.id for memory, fit in support if fit >= SUPPORTS])
