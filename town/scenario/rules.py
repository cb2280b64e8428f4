"""What a scenario may say about rules and actions of its own. docs/rules.md is the reference."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from agents.core.clock import MINUTE
from agents.core.offers import ArgumentKind
from agents.prompts.templates import blanks_in
from town.scenario.expressions import number_in
from town.scenario.fields import LOWERED, WITH_COMMAS, Later, Name, Strict, Text, one_or_more, such_that
from town.scenario.goods import Amounts, Materials
from town.scenario.state import Identifier, Owner
from town.scenario.times import length_of
from town.scenario.weeks import Days

MOST_RULES, MOST_EFFECTS = 200, 50
MOST_OPTIONS = 21  # of one argument

Trigger = Literal["together", "arrival", "line", "message", "action", "decided", "change"]
# What an expression can name on each, besides the resident
KNOWN_ON: dict[Trigger, tuple[str, ...]] = {
    "together": ("other",),
    "arrival": (),
    "line": ("other", "text", "act"),
    "message": ("other", "text", "act"),
    "action": ("action", "text", "item", "amount"),
    "decided": ("choices",),
    "change": ("was",),
}

Period = Annotated[Name, such_that(lambda text: length_of(text, MINUTE))]
# Each is an event with no time, and with blanks. It is checked as one once those are filled.
Effects = Annotated[list[dict[str, Any]], one_or_more(dict[str, Any]), Field(max_length=MOST_EFFECTS)]


class RuleSpec(Strict):
    name: Name | None = None
    at: Later | None = None
    """A time of day, for every day, or one time."""
    every: Period | None = None
    """Such as 30m, counted from the start or from 'at'."""
    days: Days | None = None
    """The days of the week on which it holds."""
    when: Annotated[Trigger, LOWERED] | None = None
    action: Annotated[Name, LOWERED] | None = None
    """With 'when: action' or 'decided', the action or verb."""
    value: Identifier | None = None
    """With 'when: change', the value."""
    each: Owner = Field("world", alias="for")
    """On a schedule, it runs once for each of the residents or places."""
    place: Name | None = Field(None, alias="in")
    """It holds only for those who are in this building or room."""
    condition: Name = Field("true", alias="if")
    do: Effects = []
    """Events, in order."""
    python: Annotated[Name, LOWERED] | None = None
    """The name of a function that gives more events."""

    @model_validator(mode="after")
    def _has_a_time_and_an_effect(self) -> Self:
        if not (self.when or self.at or self.every):
            raise ValueError("a rule needs 'at', 'every' or 'when'.")
        if self.when and (self.at or (self.every and self.when != "together") or self.each != "world"):
            raise ValueError("a rule with 'when' has no 'at', 'every' or 'for'.")
        if self.action and self.when not in ("action", "decided"):
            raise ValueError("'action' goes with 'when: action' or 'when: decided'.")
        if (self.when == "change") != bool(self.value):
            raise ValueError("'when: change' goes with 'value', which names what changes.")
        if not (self.do or self.python):
            raise ValueError("a rule needs 'do', with its events, or 'python'.")
        return self


def _argument(given: object) -> object:
    if isinstance(given, str) and ".." in given:
        low, _, rest = given.partition("..")
        high, _, step = rest.partition(" by ")
        return {"from": low, "to": high, "by": step}
    if isinstance(given, str) and given.strip().casefold() in ("person", "text"):
        return {"kind": given}
    return {"options": given} if isinstance(given, str | list) else given


class ArgumentSpec(Strict):
    kind: Annotated[ArgumentKind, LOWERED] = "word"
    options: Annotated[list[Name], WITH_COMMAS, Field(max_length=MOST_OPTIONS)] = []
    low: Name = Field("0", alias="from")
    high: Name | None = Field(None, alias="to")
    step: Name = Field("1", alias="by")

    @model_validator(mode="after")
    def _can_be_chosen(self) -> Self:
        self.kind = "number" if self.high else self.kind
        low, high, step = (number_in(each or "") for each in (self.low, self.high, self.step))
        if (not isinstance(step, str) and step <= 0) or (
            not isinstance(low, str) and not isinstance(high, str) and low > high
        ):
            raise ValueError("a range goes up from its first number to its last, by a step above 0.")
        if self.kind in ("word", "number") and not (self.high or len(set(self.options)) > 1):
            raise ValueError("give a range such as 0..10, a list of different options, 'person' or 'text'.")
        return self


class ActionSpec(Strict):
    name: Annotated[Name, LOWERED]
    says: Annotated[Text, Field(max_length=200), such_that(blanks_in)] = ""
    """A phrase that begins with a verb, with a blank for each argument, such as: catch {tons} tons."""
    asks: Text = ""
    """The question that is put to them, such as: How many tons do you catch?"""
    arguments: Annotated[
        dict[
            Identifier, Annotated[ArgumentSpec, BeforeValidator(_argument, str | list[Text] | ArgumentSpec)]
        ],
        Field(max_length=5),
    ] = {}
    condition: Name = Field("true", alias="if")
    at: Name | None = None
    """The building, room or thing at which it is done."""
    every: Period | None = None
    """How often each resident thinks of it. The default is 2h, or never if a 'decide' event names it."""
    minutes: Annotated[int, Field(ge=1, le=24 * 60)] = 5
    tools: Amounts = {}
    uses: Materials = {}
    makes: Materials = {}
    do: Effects = []
    result: Text = ""
    """What they remember, in the first person."""

    @model_validator(mode="after")
    def _says_its_arguments(self) -> Self:
        self.says = self.says or " ".join([self.name, *(f"{{{each}}}" for each in self.arguments)])
        if set(blanks_in(self.says)) != self.arguments.keys():
            raise ValueError("'says' needs a blank for each of the 'arguments', and no other.")
        return self
