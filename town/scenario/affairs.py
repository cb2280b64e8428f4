"""What a scenario may say about meetings, campaigns, organisations and counters. See docs/together.md."""

import re
from functools import cache
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from agents.institutions.counter import Deed
from agents.institutions.formulas import names_in
from town.scenario.audience import Audience, To
from town.scenario.document import read_stock
from town.scenario.fields import (
    ANY_SCALAR,
    LOWERED,
    ONE_OR_MORE,
    WITH_COMMAS,
    Later,
    Name,
    Strict,
    Text,
    Time,
    one_or_more,
    such_that,
)
from town.scenario.goods import Amount

MOST = 50  # of each kind of affair, and of anything in one

Short = Annotated[Name, Field(max_length=300)]
Key = Annotated[Name, LOWERED, Field(max_length=60)]


def _distinct(texts: list[str]) -> list[str]:
    for text in (text for text in texts if texts.count(text) > 1):
        raise ValueError(f"'{text}' is given twice.")
    return texts


class MeetingSpec(Strict):
    name: Short
    """Such as: the town meeting."""
    at: Time
    until: Later | None = None
    """When members are free again. The default is an hour later."""
    place: Name
    chair: Name
    members: To = Audience()
    """The default is everyone."""
    question: Short
    options: Annotated[list[Short], Field(min_length=2, max_length=MOST)]
    """One that names a place and a time enters plans, once it is decided on."""
    first: Short | None = None
    """The option that is proposed first."""
    turns: Annotated[Literal["addressed", "turn", "model", "pairs"], LOWERED] = "addressed"
    """How the next speaker is picked. With 'pairs', the chair talks to each member alone."""
    lines: Annotated[int, Field(ge=1, le=500)] | None = None
    """Of discussion, at most. The default is three for each who is there."""
    ballot: bool = False
    """Whether a secret ballot decides."""


class CampaignSpec(Strict):
    name: Short
    """The cause, such as: a new school roof."""
    by: Name
    coins: Amount = 0
    """Asked of each person."""
    vote: Short | None = None
    """The option of a meeting to vote for, in place of coins."""
    meeting: Short | None = None
    """Which one, where several have that option."""
    points: Annotated[list[Short], ONE_OR_MORE, Field(max_length=MOST)] = []
    """Reasons, in the campaigner's own words."""
    appeals: Annotated[int, Field(ge=0, le=6)] = 2
    """At most, before asking."""
    to: To = Audience()
    start: Time | None = None
    until: Time | None = None
    """When asking ends, and promises are due. The default is the scenario's end."""

    @model_validator(mode="after")
    def _one_wish(self) -> Self:
        if bool(self.coins) == bool(self.vote) or (self.coins and self.meeting):
            raise ValueError("a campaign asks for 'coins' or for a 'vote'.")
        return self


def _identifier(name: str) -> str:
    if not (name.isascii() and name.isidentifier() and names_in(name) == [name]):
        raise ValueError("a field's name is one word, such as 'guests' or 'hall_fee'.")
    return name


# Not a Text, which would lose its *.
Formula = Annotated[str, AfterValidator(str.strip), such_that(names_in), ANY_SCALAR]


class Choice(Strict):
    name: Short
    worth: Amount = 0


def _choices(given: object) -> object:
    """Lets a text stand for a choice. One that is a whole number is worth that."""
    listed = given.split(",") if isinstance(given, str) else given
    if not isinstance(listed, list):
        return given
    for each in (each.strip() for each in listed if isinstance(each, str)):
        if re.fullmatch(r"[-+]?[\d.,]+", each) and not each.isdecimal():
            raise ValueError(f"'{each}' is not a whole number in plain digits, as a formula needs.")
    return [
        {"name": each, "worth": each.strip() if each.strip().isdecimal() else 0}
        if isinstance(each, str)
        else each
        for each in listed
    ]


class FieldSpec(Strict):
    ask: Text = ""
    choices: Annotated[
        list[Choice], BeforeValidator(_choices, str | list[Text | Choice]), Field(max_length=MOST)
    ] = []
    first: Short | None = None
    """What the first draft says, right or wrong."""
    formula: Formula | None = None
    count: Name | None = None
    """An item to count in the step's store."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.choices, self.formula, self.count))) != 1:
            raise ValueError("a field has one of 'choices', 'formula' and 'count'.")
        if self.first not in (None, *_distinct([each.name for each in self.choices])):
            raise ValueError("'first' is one of the 'choices'.")
        return self


class CheckSpec(Strict):
    rule: Formula
    otherwise: Short
    """What is said if it fails. It may have fields as blanks."""


class StepSpec(Strict):
    document: Key
    by: Key
    """A role."""
    needs: Annotated[list[Key], WITH_COMMAS] = []
    """Earlier documents."""
    fields: Annotated[
        dict[Annotated[Key, AfterValidator(_identifier)], FieldSpec], Field(max_length=MOST)
    ] = {}
    checks: Annotated[list[CheckSpec], Field(max_length=MOST)] = []
    checked_by: Key | None = None
    """A role. The default is its author."""
    get: Annotated[dict[Name, Formula], Field(max_length=MOST)] = {}
    """Goods to get first, each with a formula for how many."""
    store: Name | None = None
    """Where those are put, and where a field's 'count' is taken."""
    announce: Text = ""
    """Taken to heart by whoever passes it. It may have fields as blanks."""


class CommitteeMeeting(Strict):
    at: Time
    until: Later | None = None
    place: Name


class OrganisationSpec(Strict):
    name: Short
    roles: Annotated[dict[Key, Name], Field(min_length=1, max_length=MOST)]
    """The resident in each."""
    procedure: Annotated[list[StepSpec], Field(min_length=1, max_length=MOST)]
    board: Name | None = None
    """A thing to pin papers on."""
    meets: Annotated[list[CommitteeMeeting], one_or_more(CommitteeMeeting), Field(max_length=MOST)] = []
    start: Time | None = None
    until: Time | None = None


class NodeSpec(Strict):
    say: Text = ""
    """With any of the blanks customer, owner, goods, total, prices and hours."""
    needs: Annotated[Literal["goods"], LOWERED] | None = None
    """It asks only if the customer has not named any yet."""
    do: Annotated[Deed, LOWERED] | None = None
    next: Key | None = None
    edges: dict[Key, Key] = {}
    """The node that each intent leads to."""

    @model_validator(mode="after")
    def _one_job(self) -> Self:
        if sum(map(bool, (self.needs, self.do, self.edges))) > 1 or (self.edges and self.next):
            raise ValueError(
                "a node has at most one of 'needs', 'do' and 'edges', and no 'next' with 'edges'."
            )
        if self.needs and not (self.say and self.next):
            raise ValueError("a node that 'needs' something has 'say' and 'next'.")
        return self


class Graph(Strict):
    intents: Annotated[
        dict[Key, Annotated[list[Short], ONE_OR_MORE, Field(max_length=10)]], Field(max_length=MOST)
    ] = {}
    """Examples of each. These are laid over the usual ones."""
    nodes: Annotated[dict[Key, NodeSpec], Field(max_length=MOST)] = {}
    """These are laid over the usual ones."""


class CounterSpec(Graph):
    name: Short
    store: Name
    server: Name
    owner: Name
    """A resident, or the name under which you will visit."""
    authority: Amount = 0
    """Coins' worth that the server may refund or give away without asking."""


@cache
def _usual_graph() -> Graph:
    return read_stock("counter.yaml", Graph)


def whole_graph(own: Graph) -> Graph:
    """A counter's task graph: its own, laid over the usual one."""
    return Graph.model_construct(
        intents=_usual_graph().intents | own.intents, nodes=_usual_graph().nodes | own.nodes
    )
