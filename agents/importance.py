"""Has the model rate memories: in batches, one resident's at a time, once for each distinct text."""

from collections.abc import Iterable
from functools import partial

from agents import prompts
from agents.clock import HOUR
from agents.intentions import Thought
from agents.mind import MEMORY_LIMIT, UNRATED, Mind
from agents.parts import consult
from agents.questions import AT_ONCE, LEISURE, Rate
from agents.voice import clip

BATCH = 16  # texts
ENOUGH = 10  # texts that are worth a call
FAMILIAR = 0.75  # cosine similarity to a sight that was found ordinary, for a habit to rate it alike
ORDINARY = 5  # importance, at most
PATIENCE = 2 * HOUR  # the longest that an everyday memory waits for company


def needs_rating(mind: Mind) -> bool:
    if not mind.unrated:
        return False
    oldest = next(iter(mind.unrated.values()))[0]
    block = mind.plan.block_at(mind.now)
    return (
        len(mind.unrated) >= ENOUGH
        or mind.now - oldest.created >= PATIENCE
        or has_news(mind)
        or (block is not None and block.reason == "sleep" and not mind.thinking)
    )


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
    familiar = {text: habit for text in texts if (habit := _as_usual(mind, text))}
    if new := [text for text in texts if text not in familiar]:
        ratings = yield _question(mind, new, LEISURE)
        for text, importance in zip(new, ratings or (), strict=False):
            if _is_sight(mind, text) and importance <= ORDINARY:
                mind.habits.learn("importance", text, str(importance))
        _settle(mind, new, ratings)
    if familiar:
        ratings = yield _question(mind, [*familiar], AT_ONCE, ", ".join(familiar.values()))
        _settle(mind, [*familiar], ratings)


def _question(mind: Mind, texts: list[str], takes: int, habit: str | None = None) -> Rate:
    items = tuple(clip(text, MEMORY_LIMIT) for text in texts)
    return Rate(
        "importance", mind.book.fill(prompts.IMPORTANCE), prompts.IMPORTANCE_SCALE, items, takes, habit
    )


def _as_usual(mind: Mind, text: str) -> str | None:
    return mind.habits.like("importance", text, mind.closest, FAMILIAR) if _is_sight(mind, text) else None


def _is_sight(mind: Mind, text: str) -> bool:
    """An everyday one. A thing out of its usual state is news, however like another sight its words are."""
    memory = mind.unrated[text][0]
    notable = memory.id in mind.news or memory.sources or text in mind.habits.surprises
    return memory.kind == "observation" and not notable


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
