"""A scenario's own wording of prompts."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator, Field

from agents.prompts.book import PERSONAL
from agents.prompts.catalogue import CATALOGUE
from agents.prompts.templates import Phrases, Template, blanks_in
from town.errors import nearest
from town.scenario.fields import Strict

LONGEST_PROMPT = 2000  # characters, of each part

Wording = Annotated[str, Field(max_length=LONGEST_PROMPT)]


class Override(Strict):
    """A part that is left out stays as it is."""

    system: Wording | None = None
    text: Wording | None = None
    lead: Wording | None = None
    """The first words of the answer, which the model goes on from."""
    examples: Wording | None = None
    phrases: Annotated[list[Wording], Field(max_length=100)] | None = None


ShortOverride = Annotated[
    Override,
    BeforeValidator(
        lambda v: {"phrases": [v]} if isinstance(v, str) else {"phrases": v} if isinstance(v, list) else v,
        str | list[str] | Override,
    ),
]


def blanks_of(prompt: Template | Phrases) -> list[str]:
    """The blanks that an override of a prompt may have, besides the personal ones."""
    own = [blank for text in prompt.texts for blank in blanks_in(text)]
    return [blank for blank in dict.fromkeys([*own, *prompt.offered]) if blank not in PERSONAL]


def overridden(name: str, override: Override) -> Template | Phrases:
    """Raises ValueError."""
    if name not in CATALOGUE:
        raise ValueError(f"there is no such prompt. {nearest(name, CATALOGUE)}")
    usual, given = CATALOGUE[name], override.model_dump(exclude_none=True)
    own: Template | Phrases
    if isinstance(usual, Template):
        if "phrases" in given:
            raise ValueError("this is a whole prompt, so give its 'system', 'text', 'lead' or 'examples'.")
        own = replace(usual, **given)
    else:
        texts = tuple(override.phrases or ())
        if len(given) > 1 or not texts or (len(usual.texts) == 1 < len(texts)):
            raise ValueError(f"give {'one phrase' if len(usual.texts) == 1 else 'a list of phrases'} here.")
        # A retry takes a second one.
        own = replace(usual, texts=texts * 2 if len(texts) == 1 < len(usual.texts) else texts)
    allowed = [*blanks_of(usual), *PERSONAL]
    for blank in (blank for text in own.texts for blank in blanks_in(text) if blank not in allowed):
        raise ValueError(f"this prompt has no blank {{{blank}}}. It has {', '.join(allowed)}.")
    for doubled in re.findall(r"\{\{ *(\w+) *\}\}", " ".join(own.texts)):
        if doubled in allowed:
            raise ValueError(f"a blank has single braces: {{{doubled}}}.")
    if "opening" in allowed and isinstance(own, Template) and not own.lead.rstrip("\n").endswith("{opening}"):
        raise ValueError("its 'lead' must end with {opening}, which counts as the start of the answer.")
    return own


def all_overridden(overrides: Mapping[str, Override]) -> dict[str, Template | Phrases]:
    return {name: overridden(name, override) for name, override in overrides.items()}
