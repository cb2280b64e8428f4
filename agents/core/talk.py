"""A conversation from one side, as plain records."""

from dataclasses import dataclass

from agents.core.appointment import Appointment
from agents.core.dealings import Dealing, Floor
from agents.core.percepts import Act, Claim, Line


@dataclass
class Exchange:
    """A conversation as one participant has heard it."""

    company: list[str]  # the other people who are in it now
    lines: list[Line]
    invitation: Appointment | None = None  # put to this participant, and not yet answered
    inviter: str = ""
    news: Claim | None = None  # what the last line told them
    subject: str | None = None  # what they would like to bring up, once a model has been asked
    unhurried: bool = False  # there is no limit on its length
    floor: Floor | None = None  # in a meeting
    tool: str = ""  # the matter of the tool that they have gone up to

    @property
    def last(self) -> Line | None:
        return self.lines[-1] if self.lines else None


@dataclass(frozen=True)
class Meaning:
    """What a speaker has decided to say, before it has words."""

    act: Act
    to: str
    fact: str = ""
    memory: int | None = None
    dealing: Dealing | None = None
    hushed: bool = False
    words: str = ""  # where they are settled already, as when a document is read out
    lead: str = ""  # settled words that come before the rest, such as a yes
    basis: str = ""  # in their own words, what moves them to say it. Unlike `fact`, it need not be passed on.
    notes: tuple[str, ...] = ()  # what else they have in mind, in the third person
    subject: str = ""  # of a question
    variant: str = ""  # of the act, where it has openings of its own
    of_others: bool = False  # it answers news in which the teller has no part
