"""Has the model rate memories: in batches, one resident's at a time, once for each distinct text."""

from agents import prompts
from agents.clock import HOUR
from agents.intentions import Thought
from agents.mind import MEMORY_LIMIT, UNRATED, Mind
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
    items = tuple(clip(text, MEMORY_LIMIT) for text in texts)
    ratings = yield Rate("importance", prompts.IMPORTANCE.fill(), prompts.IMPORTANCE_SCALE, items, LEISURE)
    for text, importance in zip(texts, ratings or [UNRATED] * len(texts), strict=True):
        mind.ratings[text] = importance
        for memory in mind.unrated.pop(text):
            mind.stream.rate(memory.id, importance)
            mind.journal.rated(memory.id, importance)
            mind.weigh(memory, importance)
