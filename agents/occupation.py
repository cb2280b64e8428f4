"""Asks what a resident will do with a stretch of time, for planned blocks and commitments alike."""

from agents import prompts
from agents.clock import part_of_day, spoken_hour
from agents.intentions import Thought
from agents.mind import Mind
from agents.phrases import activity
from agents.questions import Write

ACTIVITY_TOKENS = 16


def ask_activity(
    mind: Mind, purpose: str, place: str, start: int, context: list[str], takes: int
) -> Thought[str | None]:
    values = {
        "who": mind.persona.sketch,
        "name": mind.persona.first,
        "context": "\n".join(context),
        "place": mind.name_of(place),
        "hour": spoken_hour(start),
        "period": part_of_day(start),
    }
    first, retry = (
        prompts.ACTIVITY.fill(opening=o.format(**values), **values) for o in prompts.ACTIVITY_OPENINGS
    )
    text: str | None = yield Write(
        purpose, first, retry, lambda text, _: activity(text), ACTIVITY_TOKENS, takes, ("\n", ".")
    )
    return text
