"""One person as a source gives them, before they have a place in a cast."""

from dataclasses import dataclass, field

from town.errors import BadInput


class UnknownFormat(BadInput):
    """A file holds nobody in any format that is read. In a folder, it is skipped."""


@dataclass
class Profile:
    name: str
    notes: list[str]  # on what was left out, cut or assumed, for the user
    age: int | None = None
    traits: str = ""
    about: list[str] = field(default_factory=list)
    routine: list[str] = field(default_factory=list)
    memories: list[str] = field(default_factory=list)
    goals: list[str] = field(default_factory=list)
    relationships: list[tuple[str, str]] = field(default_factory=list)  # a name, and what they are
    follows: list[int] | None = None  # positions among the profiles of the same file
    attributes: dict[str, str] = field(default_factory=dict)

    @property
    def texts(self) -> list[str]:
        related = (text for pair in self.relationships for text in pair)
        own = (*self.about, *self.routine, *self.memories, *self.goals)
        return [self.traits, *own, *related, *self.attributes.values()]
