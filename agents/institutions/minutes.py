"""All that a resident keeps of their business with others."""

from dataclasses import dataclass, field

from agents.core.dealings import Dealing
from agents.core.percepts import Percept
from agents.mind.faculty import Faculty


@dataclass
class Minutes(Faculty):
    name = "minutes"
    dealings: list[Dealing] = field(default_factory=list)  # that have reached them, and their own
    approached: dict[str, int] = field(
        default_factory=dict
    )  # when they last went up to someone, on an affair

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Dealing):
            self.dealings.append(percept)

    def add_private(self, dealing: Dealing, text: str) -> None:
        self.dealings.append(dealing)
        self.mind.journal.resolved(dealing, text)

    def note_approach(self, key: str) -> None:
        self.approached[key] = self.mind.now
