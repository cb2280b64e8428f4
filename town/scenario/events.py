"""What a scenario may schedule."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from agents.core.clock import DAY, seconds, weekday
from agents.core.errand import USUAL_STEPS
from agents.core.week import EVERY_DAY, HOLIDAY, read_days
from town.scenario.audience import Audience, To
from town.scenario.fields import (
    LOWERED,
    ONE_OR_MORE,
    WITH_COMMAS,
    Extended,
    Later,
    Name,
    Strict,
    Text,
    Time,
    joined,
    one_or_more,
    short_for,
)
from town.scenario.goods import Some
from town.scenario.questionnaire import Item, Options, completed
from town.scenario.times import next_time
from town.scenario.weeks import Days, RoutineParts

KINDS = (
    "whisper",
    "change",
    "notice",
    "broadcast",
    "errand",
    "move",
    "shut",
    "request",
    "move_in",
    "move_away",
    "job",
    "persona",
    "set",
    "decide",
    "survey",
    "post",
)
LIFE_KINDS = ("move_in", "move_away", "job", "persona")
MOST_DAYS = 366


class Whisper(Strict):
    to: To
    """A name, a list of names, 'everyone', or conditions."""
    text: Name
    """A thought that they take for their own."""


class Broadcast(Strict):
    source: Name = Field(alias="from")
    """Who says it: a resident, or anyone or anything else."""
    text: Name
    to: To = Audience()
    """A name, a list of names, or conditions. The default is everyone."""

    @property
    def as_read(self) -> str:
        return self.text


class Notice(Strict):
    place: Name
    """The building or room where it can be read."""
    text: Name
    source: Name = Field("A notice", alias="from")
    """Who put it up."""
    until: Time | None = None
    """When it is taken down."""
    to: To = Audience()
    """Who would read it. The default is everyone."""

    @property
    def as_read(self) -> str:
        """With the building for "here", which means nothing once the reader has left."""
        return re.sub(r"\b(?:in |at )?here\b", lambda _: f"at {self.place.split(':')[0]}", self.text)


class Change(Strict):
    thing: Name
    """Its name, with as much of building:room: before it as makes it unique."""
    state: Name


class Order(Strict):
    to: To
    """Who is to run the errand: a name, a list of names, 'everyone', or conditions."""
    get: Some
    """Such as: 2 eggs, a loaf."""
    person: Name | None = Field(None, alias="for")
    """The resident to give them to."""
    at: Name | None = None
    """Where that person is said to be."""
    into: Name | None = None
    """The store to put them in."""
    by: Later = "midnight"
    steps: Annotated[int, Field(ge=1, le=200)] = USUAL_STEPS
    """Actions, after which they give up."""

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if self.into and self.person:
            raise ValueError("an errand is 'for' someone or 'into' a store. Take one of them out.")
        if self.at and not self.person:
            raise ValueError("'at' says where to find the person whom the errand is 'for'.")
        return self


class Shipment(Strict):
    goods: Some
    """As many of them as are there."""
    giver: Name | None = Field(None, alias="from")
    """A store or a resident. With none, the goods come into town."""
    to: Name | None = None
    """A store or a resident. With none, the goods leave town."""

    @model_validator(mode="after")
    def _some_way(self) -> Self:
        if not (self.giver or self.to):
            raise ValueError("a move needs 'from', 'to' or both.")
        return self


class Shut(Strict):
    place: Name
    """A building or a room. Nobody knows until they come to its door."""
    until: Later = "midnight"


class CounterRequest(Strict):
    to: To
    """Who the customer is: a name, a list of names, or conditions."""
    at: Name
    """A counter."""
    says: Annotated[list[Name], ONE_OR_MORE, Field(min_length=1, max_length=10)]
    """Their lines, in order. They answer the server's questions by themselves."""


class Job(Strict):
    who: Name
    work: Name | None = None
    """Where they now work. Without it, they have no job."""
    routine_parts: RoutineParts = Field(alias="routine")
    """Their whole routine from now on."""
    about: Annotated[Text, joined(" ")] = ""
    """In place of what was said of them."""


class PersonaEdit(Strict):
    """Whatever is left out stays as it was."""

    who: Name
    age: Annotated[int, Field(ge=0, le=1000)] | None = None
    traits: Annotated[Text, joined(", ")] = ""
    about: Annotated[Text, joined(" ")] = ""
    routine_parts: RoutineParts = Field(default=[], alias="routine")

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.changes:
            raise ValueError("give a new 'about', 'traits', 'age' or 'routine'.")
        return self

    @property
    def changes(self) -> dict[str, object]:
        return {key: value for key, value in self if key != "who" and value not in (None, "", [])}


class Decision(Strict):
    among: Annotated[list[Annotated[Name, LOWERED]], WITH_COMMAS, Field(min_length=1, max_length=20)]
    """One or more of the scenario's actions."""
    to: To = Audience()
    """Who decides. The default is everyone."""
    asks: Text = ""
    """The question that is put to them."""


class Survey(Strict):
    name: Name = "survey"
    to: To = Audience()
    questions: Annotated[
        list[Annotated[Item, short_for(Item, "ask")]], one_or_more(str | Item), Field(max_length=1000)
    ] = []
    scale: Options = ()
    """For each question that has no options of its own."""
    questionnaire: Name | None = None
    """A file, in place of those two."""
    into: Annotated[
        dict[Annotated[Name, LOWERED], Name],
        BeforeValidator(lambda v: {v: "1"} if isinstance(v, str) else v, str | dict[str, str]),
    ] = {}
    """The value that takes the first answer, or for each of several values the id of a question or total."""

    @model_validator(mode="after")
    def _has_questions(self) -> Self:
        if not (self.questions or self.questionnaire):
            raise ValueError("a survey needs 'questions' or a 'questionnaire'.")
        self.questions, problems = completed(self.questions, self.scale)
        for _, cause in problems:
            raise ValueError(cause)
        if self.questions and all(each.id != "1" for each in self.questions):
            self.into = {
                name: str(self.questions[0].id) if each == "1" else each for name, each in self.into.items()
            }
        return self


class Post(Strict):
    source: Name = Field(alias="from")
    """A resident, or anyone or anything else."""
    text: Name

    @property
    def as_read(self) -> str:
        return self.text


def _settings(given: object) -> object:
    if not isinstance(given, dict):
        raise ValueError("give each value with its expression, such as {pot: pot + 1}.")
    return given


def _count_of_days(given: object) -> object:
    if any(map(str.isalpha, str(given))):
        raise ValueError("this is a number of days. For days of the week, use 'every'.")
    return given


class Event(Extended):
    later_keys = (
        "every",
        "move_in",
        "move_away",
        "job",
        "persona",
        "set",
        "holders",
        "decide",
        "survey",
        "post",
    )
    at: Time
    every: Days | None = None
    """The days of the week on which it recurs, such as Friday or weekdays."""
    days: Annotated[int, BeforeValidator(_count_of_days, int), Field(ge=1, le=MOST_DAYS)] = 1
    """On how many days in a row it happens. With 'every', for how many days it recurs, or else a year."""
    whisper: Whisper | None = None
    change: Change | None = None
    notice: Notice | None = None
    broadcast: Broadcast | None = None
    errand: Order | None = None
    move: Shipment | None = None
    shut: Shut | None = None
    request: CounterRequest | None = None
    move_in: Name | None = None
    """A resident, who is not in town until then."""
    move_away: Name | None = None
    """A resident, who moves away."""
    job: Job | None = None
    persona: PersonaEdit | None = None
    set: (
        Annotated[
            dict[Annotated[Name, LOWERED], Name],
            BeforeValidator(_settings, dict[str, Text]),
            Field(min_length=1),
        ]
        | None
    ) = None
    """For each of the scenario's own values, an expression."""
    holders: To | None = Field(default=None, alias="for")
    """With 'set', the residents or buildings whose values these are."""
    decide: Annotated[Decision, short_for(Decision, "among")] | None = None
    survey: Survey | None = None
    post: Post | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError(f"an event has one of {', '.join(map(repr, KINDS[:-1]))} and {KINDS[-1]!r}.")
        if self.holders and not self.set:
            raise ValueError("'for' goes with 'set'.")
        if not self.times:
            raise ValueError(f"no {self.every} falls within its {self.days} 'days'.")
        if self.whose_life and (self.days > 1 or self.every):
            raise ValueError("a change of life happens once, and so has no 'days' or 'every'.")
        if self.every and HOLIDAY in read_days(self.every):
            raise ValueError("an event recurs on days of the week. Give one for each holiday.")
        if self.notice and (self.days > 1 or self.every):
            raise ValueError("a notice stays up, and so has 'until', and no 'days' or 'every'.")
        if (self.errand or self.shut) and self.lasts <= 0:
            raise ValueError(f"'{'by' if self.errand else 'until'}' must be after 'at'.")
        return self

    @property
    def times(self) -> list[int]:
        first, days = seconds(self.at), read_days(self.every) if self.every else EVERY_DAY
        count = MOST_DAYS if self.every and self.days == 1 else self.days
        return [time for time in range(first, first + count * DAY, DAY) if weekday(time) in days]

    @property
    def whose_life(self) -> str | None:
        change = self.job or self.persona
        return change.who if change else self.move_in or self.move_away

    @property
    def lasts(self) -> int:
        """Seconds until an errand is due, or a place opens again."""
        end = self.errand.by if self.errand else self.shut and self.shut.until
        return next_time(end, seconds(self.at)) - seconds(self.at) if end else 0

    @property
    def audience(self) -> Audience | None:
        aimed = self.message or self.errand or self.request or self.decide or self.survey
        return aimed.to if aimed else None

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind))

    @property
    def message(self) -> Whisper | Notice | Broadcast | None:
        return self.whisper or self.notice or self.broadcast


def draws_of(events: Sequence[Event]) -> list[str]:
    """What each event's draw derives from, besides the seed and any label: its time, kind and conditions.

    Words and shares are left out, so that scenarios which differ in those treat the same people. Events that
    are alike in all the rest are numbered, so that each has a draw of its own.
    """
    draws, alike = [], Counter[str]()
    for event in events:
        to = event.audience or event.holders or Audience()
        where = sorted((key, sorted(values)) for key, values in to.where.items())
        key = json.dumps([seconds(event.at), event.kind, sorted(to.people), to.place, where])
        draws.append(f"{key}|{alike[key]}")
        alike[key] += to.share < 1 and not to.draw
    return draws
