"""Settles a segment's prompt budget from its detail, and from how much its models can read."""

import logging
from dataclasses import replace

from agents.models.interface import AMPLE, Bounded, Model
from agents.models.routing import members
from agents.models.tuning import PROMPT_TOKENS, SAFE_PROMPT
from memory.failure import ModelError
from town.errors import BadInput
from town.runfile.segments import Segment

_log = logging.getLogger(__name__)


def with_prompt_budget(segment: Segment, model: Model, before: Segment | None = None) -> Segment:
    """Asks the models, unless the user gave the budget or it was settled for the same things `before`."""
    if segment.tuning.prompt_tokens_given or (before and _grounds(before) == _grounds(segment)):
        return segment
    budget = min(_budget_for(each, segment) for each in members(model))
    return replace(segment, tuning=replace(segment.tuning, prompt_tokens=budget))


def _grounds(segment: Segment) -> tuple[object, ...]:
    return segment.models, segment.served_models, segment.tuning.detail, segment.tuning.thinking_tokens


def _budget_for(model: Model, segment: Segment) -> int:
    tuning, wanted = segment.tuning, PROMPT_TOKENS[segment.tuning.detail]
    # A local model never cuts a prompt silently, so it is not loaded for the sake of a small budget.
    if wanted <= SAFE_PROMPT and model.batched:
        return wanted
    try:
        context = model.context_length() if isinstance(model, Bounded) else AMPLE
    except ModelError as error:
        raise BadInput(str(error)) from None
    if (budget := tuning.budget_within(context)) < wanted:
        kept = f"so prompts are kept to {budget:,} tokens, where --detail {tuning.detail} can use {wanted:,}"
        if context:
            _log.warning("%s has a context of %s tokens, %s.", model.name, f"{context:,}", kept)
        else:
            advice = "If it reads more, give --prompt-tokens."
            _log.warning("The server does not say how much %s reads, %s. %s", model.name, kept, advice)
    return budget
