"""Routines, appointments and holidays that a scenario gives as data, and that need no reading."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainSerializer, model_validator

from agents.core.clock import DAY, seconds, spoken_hour
from agents.core.week import read_days, written_days
from town.scenario.fields import (
    LONGEST_TEXT,
    Later,
    Name,
    Strict,
    Text,
    Time,
    TimeOfDay,
    joined,
    short_for,
    such_that,
)
from town.scenario.times import read_time, time_of_day

SLEEP = ("sleep", "sleeps", "sleeping", "asleep")  # as `doing`, these give bedtime and waking
MOST_PARTS = 200

Days = Annotated[Name, joined(", "), such_that(read_days)]


class RoutinePart(Strict):
    text: Text = ""
    """In plain words, in place of the other keys."""
    days: Days | None = None
    """Such as weekdays, Mon-Fri, 'Tue, Thu' or holidays. The default is daily."""
    start: TimeOfDay | None = Field(None, alias="from")
    end: TimeOfDay | None = Field(None, alias="to")
    place: Name | None = None
    """A place on the map, 'home' or 'work'."""
    doing: Text = ""
    """Such as: teaching. 'sleeping' gives bedtime and waking."""

    @model_validator(mode="after")
    def _words_or_data(self) -> Self:
        if self.text and (self.days or self.start or self.end or self.place or self.doing):
            raise ValueError("give 'text' alone, or the keys 'days', 'from', 'to', 'place' and 'doing'.")
        if not (self.text or self.start or (self.is_sleep and self.end)):
            raise ValueError("this needs 'from', such as 9 am.")
        if not (self.text or self.place or self.doing):
            raise ValueError("this needs a 'place', or something that they are 'doing'.")
        if self.start and self.end and time_of_day(self.start) == time_of_day(self.end):
            raise ValueError("'from' and 'to' are the same time.")
        return self

    @property
    def is_sleep(self) -> bool:
        return self.doing.casefold() in SLEEP

    @property
    def words(self) -> str:
        """For a prompt."""
        times = (
            f"{word} {spoken_hour(time_of_day(t))}"
            for word, t in (("from", self.start), ("to", self.end))
            if t
        )
        days = self.days and f"({written_days(read_days(self.days))})"
        return self.text or " ".join(filter(None, (self.activity, *times, days)))

    @property
    def activity(self) -> str:
        building = (self.place or "").partition(":")[0]
        return f"{self.doing} at {building}".strip() if building not in self.doing else self.doing


def _parts(given: object) -> object:
    """Texts that stand together are read as one."""
    listed: list[Any] = given if isinstance(given, list) else [given]
    if all(isinstance(each, str) for each in listed):
        listed = ["; ".join(listed)]
    return [each for each in listed if not isinstance(each, str) or each.strip()]


def _as_stored(parts: list[RoutinePart]) -> object:
    """One that is all in plain words is stored as it was before there was any other."""
    if all(each.text for each in parts):
        return "; ".join(each.text for each in parts)[:LONGEST_TEXT]
    return [each.model_dump(exclude_defaults=True) for each in parts]


RoutineParts = Annotated[
    list[Annotated[RoutinePart, short_for(RoutinePart, "text")]],
    BeforeValidator(_parts, Text | RoutinePart | list[Text | RoutinePart]),
    Field(max_length=MOST_PARTS),
    PlainSerializer(_as_stored),
]


class AppointmentSpec(Strict):
    days: Days | None = None
    """On which it recurs. Without them, it happens once."""
    start: Later = Field(alias="from")
    """A date and time, or a time of day."""
    end: Later | None = Field(None, alias="to")
    """The default is two hours on."""
    place: Name
    """A place on the map, 'home' or 'work'."""
    doing: Name
    """Such as: seeing the dentist."""
    open: bool = False
    """Whether they invite others to it."""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if re.search(r"\d{4}", self.start) and not re.search(
            r"\d[:.]\d\d\b(?!\.)|[ap]\.?m", self.start, re.I
        ):
            raise ValueError("'from' needs an hour too, as in 2026-05-06 15:00.")
        if self.days and max(read_days(self.days)) > 6:
            raise ValueError("an appointment recurs on days of the week. Give one for each holiday.")
        return self


def _with_a_year(date: object) -> object:
    if not re.search(r"\d{4}", str(date)):
        raise ValueError(f"'{date}' needs its year. Write it like 2026-05-25.")
    return date


class Holiday(Strict):
    date: Annotated[Time, BeforeValidator(_with_a_year)]
    name: Text = ""

    @property
    def midnight(self) -> int:
        return seconds(self.date) // DAY * DAY


def _holidays(given: object) -> object:
    """A mapping gives each date its name, or each name its date."""
    if not isinstance(given, dict):
        return [given] if isinstance(given, str) else given
    if "date" in map(str.casefold, given):
        return [given]
    return [{"date": a, "name": b} if _is_time(a) else {"date": b, "name": a} for a, b in given.items()]


def _is_time(text: str) -> bool:
    try:
        return bool(read_time(text))
    except ValueError:
        return False


Holidays = Annotated[
    list[Annotated[Holiday, short_for(Holiday, "date")]],
    BeforeValidator(_holidays, str | list[str | Holiday] | dict[str, str | None]),
    Field(max_length=5000),
]
