"""Has the model rate memories: in batches, one resident's at a time, once for each distinct text."""

from collections.abc import Iterable
from functools import partial

from agents.core.clock import HOUR
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, LEISURE, Rate
from agents.core.text import clip
from agents.language.quoting import is_retelling, spoken
from agents.mind.mind import MEMORY_LIMIT, UNRATED, Mind
from agents.mind.plugins import consult
from agents.prompts import daily as prompts
from memory.records import Memory

BATCH = 16  # texts; each call pays for the examples, so one is worth filling
# Cosine similarity to a cue that was found ordinary, for a habit to rate it alike. Small talk is seldom more
# than ordinary, so less likeness will do.
FAMILIAR = {"sight": 0.75, "small talk": 0.5}
ORDINARY = 5  # importance, at most
PATIENCE, NEWS_PATIENCE = 4 * HOUR, 2 * HOUR  # the longest that a memory waits for company


def needs_rating(mind: Mind) -> bool:
    if not mind.unrated:
        return False
    block = mind.plan.block_at(mind.now)
    return (
        len(mind.unrated) >= BATCH
        or any(_has_waited(mind, memories[0]) for memories in mind.unrated.values())
        or has_news(mind)
        or (block is not None and block.reason == "sleep" and mind.thinking <= {"rate"})
    )


def _has_waited(mind: Mind, memory: Memory) -> bool:
    return mind.now - memory.created >= (NEWS_PATIENCE if memory.id in mind.news else PATIENCE)


def has_news(mind: Mind) -> bool:
    """Whether something from outside the town is unrated. It is recalled rightly only once it is rated."""
    return any(memories[0].kind in ("seed", "whisper") for memories in mind.unrated.values())


def rate(mind: Mind) -> Thought[None]:
    texts = list(mind.unrated)[:BATCH]
    if rater := mind.parts.rater:
        ratings = yield from consult(
            mind, "rater", lambda me: rater.rate(me, [*texts]), partial(_checked, len(texts))
        )
        _settle(mind, texts, ratings)
        return
    if familiar := {text: habit for text in texts if (habit := _as_usual(mind, text))}:
        ratings = yield _question(mind, [*familiar], AT_ONCE, ", ".join(familiar.values()))
        _settle(mind, [*familiar], ratings)
        if not needs_rating(mind):
            return
        texts = list(mind.unrated)[:BATCH]
    ratings = yield _question(mind, texts, LEISURE)
    for text, importance in zip(texts, ratings or (), strict=False):
        if (sort := _everyday(mind, text)) and importance <= ORDINARY:
            mind.habits.learn(sort, spoken(text), str(importance))
    _settle(mind, texts, ratings)


def _question(mind: Mind, texts: list[str], takes: int, habit: str | None = None) -> Rate:
    items = tuple(clip(text, MEMORY_LIMIT) for text in texts)
    return Rate(
        "importance", mind.book.fill(prompts.IMPORTANCE), prompts.IMPORTANCE_SCALE, items, takes, habit
    )


def _as_usual(mind: Mind, text: str) -> str | None:
    if sort := _everyday(mind, text):
        return mind.habits.like(sort, spoken(text), mind.closest, FAMILIAR[sort])
    memory = mind.unrated[text][0]
    if (
        mind.habits.enabled
        and is_retelling(memory)
        and mind.stream[memory.sources[0]].text not in mind.unrated
    ):
        return str(mind.stream.importance(memory.sources[0]))
    return None


def _everyday(mind: Mind, text: str) -> str | None:
    """The sort of everyday memory that it is. News is none, however like another memory its words are."""
    memory = mind.unrated[text][0]
    if memory.id in mind.news or memory.sources or text in mind.habits.surprises:
        return None
    return {"observation": "sight", "speech": "small talk"}.get(memory.kind)


def _settle(mind: Mind, texts: list[str], ratings: list[int] | None) -> None:
    for text, importance in zip(texts, ratings or [UNRATED] * len(texts), strict=True):
        mind.ratings[text] = importance
        for memory in mind.unrated.pop(text):
            mind.stream.rate(memory.id, importance)
            mind.journal.rated(memory.id, importance)
            mind.weigh(memory, importance)


def _checked(count: int, given: Iterable[float]) -> list[int]:
    ratings = list(given)
    if len(ratings) != count or not all(1 <= rating <= 10 for rating in ratings):
        raise ValueError(f"it must give a number from 1 to 10 for each of {count} texts, and gave {ratings}")
    return [round(rating) for rating in ratings]
