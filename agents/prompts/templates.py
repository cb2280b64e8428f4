"""What a prompt is made of: templates, with blanks such as {name}.

A blank is only ever replaced by its value, so a stranger's template cannot run code or loop.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


@dataclass(frozen=True)
class Template:
    """A whole prompt. Its name and its blanks are public, since a scenario may replace it."""

    name: str
    asks: str
    text: str
    lead: str
    system: str = "{persona}"
    examples: str = ""
    voiced: bool = False  # the answer is in the resident's own words
    offered: tuple[str, ...] = field(default=(), repr=False)  # blanks that it may have besides its own

    @property
    def texts(self) -> tuple[str, ...]:
        return self.system, self.text, self.lead, self.examples


@dataclass(frozen=True)
class Phrases:
    """A piece of a prompt, or several to pick from. They are public too."""

    name: str
    texts: tuple[str, ...]
    voiced: bool = False
    offered: tuple[str, ...] = field(default=(), repr=False)  # blanks that it may have besides its own


def one_phrase(name: str, text: str, *offered: str) -> Phrases:
    return Phrases(name, (text,), offered=offered)


def openings(name: str, *texts: str, offered: tuple[str, ...] = ()) -> Phrases:
    return Phrases(f"opening.{name}", texts, True, offered)


PATTERN = "Follow the pattern."


def blanks_in(template: str) -> list[str]:
    """Raises ValueError for a brace that belongs to no blank."""
    found = list(BRACES.finditer(template))
    if any(len(match[0]) == 1 for match in found):
        raise ValueError("a brace is not matched. A blank looks like {name}, and {{ gives a brace.")
    return list(dict.fromkeys(_name(match) for match in found if match[1] is not None))


def filled(template: str, values: Mapping[str, object]) -> str:
    return BRACES.sub(lambda match: match[0][0] if match[1] is None else str(values[_name(match)]), template)


def _name(blank: re.Match[str]) -> str:
    return " ".join(blank[1].casefold().split())
