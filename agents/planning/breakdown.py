"""The lower levels of a plan: only the near future is broken into parts and steps."""

from agents.core.clock import MINUTE
from agents.core.intentions import Thought
from agents.core.plan import LONGEST_STEP, UNDIVIDED, Entry, at, count_parts
from agents.core.questions import AT_ONCE, LEISURE, Write
from agents.core.text import words
from agents.language.parsing import activities
from agents.mind.mind import Mind
from agents.planning.activities import alone
from agents.planning.placing import can_be_done
from agents.prompts import daily as prompts

LOOKAHEAD = 45 * MINUTE  # long enough to hold two lulls
LIST_TOKENS = 40
BELONGS = 0.22  # cosine similarity at which a part is taken to belong to its block
SAME_ACTIVITY = 0.8  # cosine similarity at which it is broken down as it was before


def next_to_break_down(mind: Mind) -> Entry | None:
    """The first block or part of the near future that lacks its next level."""
    plan = mind.plan
    for block in plan.blocks():
        if block.end <= mind.now or block.start > mind.now + LOOKAHEAD or block.reason in UNDIVIDED:
            continue
        if count_parts(block) > 1 and (block.text, block.place) not in plan.parts:
            return block
        for part in plan.parts_of(block):
            near = mind.now < part.end and part.start <= mind.now + LOOKAHEAD
            if near and part.end - part.start > LONGEST_STEP and (part.text, part.place) not in plan.steps:
                return part
    return None


def break_down(mind: Mind, entry: Entry) -> Thought[None]:
    long = count_parts(entry) > 1
    where = "home" if mind.name_of(entry.place) == "home" else mind.places[entry.place].kind
    first, retry = (
        mind.book.fill(
            prompts.PARTS if long else prompts.STEPS, activity=entry.text, place=where, again=again
        )
        for again in ("", mind.book.phrase(prompts.AGAIN))
    )
    takes = LEISURE if entry.start > mind.now + 2 * LEISURE else AT_ONCE
    purpose = "parts" if long else "steps"
    habit = mind.habits.like(kind := f"{purpose} at {entry.place}", entry.text, mind.closest, SAME_ACTIVITY)
    listed = yield Write(
        purpose, first, retry, lambda text, _: activities(text), LIST_TOKENS, takes, ("\n", "."), habit
    )
    if listed and not habit:
        mind.habits.learn(kind, entry.text, f"{', '.join(listed)}.")
        mind.habits.private |= mind.private_words.intersection(words(" ".join(listed)))
    mind.private_words |= mind.habits.private.intersection(words(habit or ""))
    texts = [alone(mind, text) for text in listed or ()]
    if entry.reason == "routine" and can_be_done(mind, entry.text, entry.place):  # or the routine insists
        texts = [text for text in texts if can_be_done(mind, text, entry.place)]
    if long:  # the block's own words lead, and parts that wander off from them are left out
        fits = zip(texts, mind.likeness(f"{entry.text} at {where}", texts), strict=True)
        mind.plan.parts[entry.text, entry.place] = (
            entry.text,
            *(text for text, fit in fits if fit >= BELONGS),
        )
    else:
        mind.plan.steps[entry.text, entry.place] = tuple(texts) or (entry.text,)


def current(mind: Mind) -> tuple[Entry, Entry, Entry] | None:
    """The block, part and step that cover this moment, if it is planned yet."""
    block = mind.plan.block_at(mind.now)
    if block is None:
        return None
    if block.reason in UNDIVIDED:
        return block, block, block
    part = at(mind.plan.parts_of(block), mind.now)
    step = part and at(mind.plan.steps_of(part), mind.now)
    assert part and step
    return block, part, step


def outward(mind: Mind, step: Entry) -> str:
    """What an onlooker sees. A step worded from a private memory must not give that memory away."""
    public = words(f"{mind.persona.about} {mind.persona.routine} {step.place} {step.thing}")
    if any(len(word) > 3 and word in mind.private_words and word not in public for word in words(step.text)):
        return "keeping busy"
    return step.text
