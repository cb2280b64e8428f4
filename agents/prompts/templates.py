"""What a prompt is made of."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Template:
    """A whole prompt. Its name and its blanks are public, since a scenario may replace it."""

    name: str
    asks: str
    text: str
    lead: str
    system: str = "{sketch}"
    examples: str = ""
    voiced: bool = False  # the answer is in the resident's own words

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
