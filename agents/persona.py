"""Who a resident is, as the scenario gives it."""

from dataclasses import dataclass

from agents.voice import as_sentence, clip, sentences

ABOUT_LIMIT = 200  # characters of `about` in a prompt


def first_name(name: str) -> str:
    return name.split()[0]


@dataclass(frozen=True)
class Persona:
    name: str
    age: int | None
    traits: str
    about: str
    routine: str
    home: str  # the address of the room they sleep in
    work: str | None = None

    @property
    def first(self) -> str:
        return first_name(self.name)

    @property
    def role(self) -> str:
        """The first sentence of `about`, which most prompts can afford."""
        return as_sentence(clip(sentences(self.about)[0], ABOUT_LIMIT)) if self.about else ""

    @property
    def sketch(self) -> str:
        """Role and character."""
        return f"{self.role} {self.character}".strip()

    @property
    def portrait(self) -> str:
        """As much as a prompt ever holds, for the weightier questions."""
        return f"{clip(self.about, ABOUT_LIMIT)} {self.character}".strip()

    @property
    def character(self) -> str:
        facts = ", ".join(fact for fact in (str(self.age or ""), clip(self.traits, 80)) if fact)
        return f"{self.first} is {facts or 'a resident'}."
