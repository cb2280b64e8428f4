"""Asks what a resident will do with a stretch of time, for planned blocks and appointments alike."""

import re

from agents.cognition.habits import Habits
from agents.core.clock import part_of_day, spoken_hour
from agents.core.intentions import Thought
from agents.core.plan import Slot
from agents.core.questions import Write
from agents.language.dates import without_times
from agents.language.parsing import activity
from agents.mind.context import Context
from agents.mind.mind import Mind
from agents.prompts import daily as prompts
from agents.prompts.templates import Phrases

ACTIVITY_TOKENS = 20


def ask_activity(
    mind: Mind,
    place: str,
    slot: Slot,
    known: Context,
    takes: int,
    openings: Phrases = prompts.ACTIVITY_OPENINGS,
) -> Thought[str | None]:
    values = {
        "context": "\n".join(known.lines),
        "place": mind.name_of(place),
        "hour": spoken_hour(slot.start),
        "period": f"{slot.meal} time" if slot.meal else f"the {part_of_day(slot.start)}",
    }
    first, retry = (
        mind.book.fill(prompts.ACTIVITY, opening=opening, **values)
        for opening in mind.book.phrases(openings, **values)[:2]
    )
    # Anything on the mind is in the cue, so only a block that is just like an earlier one has a habit.
    # The prompt's own wording is not, or a release that changed it would lose every habit.
    habit = mind[Habits].usual("activity", cue := " | ".join((*values.values(), openings.name)))
    text = yield Write(
        "activity", first, retry, lambda text, _: activity(text), ACTIVITY_TOKENS, takes, ("\n", "."), habit
    )
    if text:
        mind[Habits].learn("activity", cue, text)
    # Place and time are said beside the activity wherever it is shown.
    return alone(mind, without_times(text).removesuffix(f" at {values['place']}")) if text else None


def alone(mind: Mind, phrase: str) -> str:
    """A planned activity without named company, who have agreed to nothing and may be anywhere."""
    company = re.search(r" (?:with|to) (?=\w)", phrase)
    if company and mind.others_in(phrase[company.end() :]):
        return phrase[: company.start()]
    return phrase
