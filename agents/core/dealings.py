"""The business that a line does, besides its words: a proposal, a pledge, a document or an order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

TILL, BOARD, BALLOT_BOX = TOOLS = ("Till", "Noticeboard", "Ballot-box")

Phase = Literal["open", "talk", "put", "settle", "close", "vote", "count"]


@dataclass(frozen=True)
class Dealing:
    """A resident's part in any affair follows from the dealings that reached them, and from nothing else."""

    matter: str  # a meeting, campaign, organisation or counter, by name
    kind: str
    terms: Mapping[str, Any] = field(default_factory=dict)  # plain values
    by: str = ""  # these three are stamped as it happens
    to: str = ""
    time: int = 0

    def __getitem__(self, term: str) -> Any:
        return self.terms[term]


@dataclass(frozen=True)
class Floor:
    """What a turn in a meeting is for."""

    matter: str
    phase: Phase
    to: str  # whom to address
