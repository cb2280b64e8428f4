"""Has the model rate memories: in batches, one resident's at a time, once for each distinct text."""

from collections.abc import Iterable
from functools import partial

from agents import prompts
from agents.clock import HOUR
from agents.intentions import Thought
from agents.mind import MEMORY_LIMIT, UNRATED, Mind
from agents.parts import consult
from agents.questions import LEISURE, Rate
from agents.voice import clip

BATCH = 16  # texts
ENOUGH = 10  # texts that are worth a call
PATIENCE = 2 * HOUR  # the longest that an everyday memory waits for company


def needs_rating(mind: Mind) -> bool:
    if not mind.unrated:
        return False
    waiting = [memories[0] for memories in mind.unrated.values()]
    block = mind.plan.block_at(mind.now)
    return (
        len(waiting) >= ENOUGH
        or mind.now - waiting[0].created >= PATIENCE
        or any(memory.kind in ("seed", "whisper") for memory in waiting)
        or (block is not None and block.reason == "sleep" and not mind.thinking)
    )


def rate(mind: Mind) -> Thought[None]:
    texts = list(mind.unrated)[:BATCH]
    if rater := mind.parts.rater:
        ratings = yield from consult(
            mind, "rater", lambda me: rater.rate(me, [*texts]), partial(_checked, len(texts))
        )
    else:
        items, prompt = tuple(clip(text, MEMORY_LIMIT) for text in texts), mind.book.fill(prompts.IMPORTANCE)
        ratings = yield Rate("importance", prompt, prompts.IMPORTANCE_SCALE, items, LEISURE)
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
