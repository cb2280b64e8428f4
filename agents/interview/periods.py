"""Takes a date or a clock time that is written out in a question, as a hint for search. It needs no model."""

import re
from datetime import datetime

from agents.core.clock import DAY, HOUR, MONTHS, WEEKDAYS, midnight, moment, seconds, weekday
from agents.language.calendar_dates import dates_in, distance_in
from agents.language.clock_times import clock_time

TOLD_WITHIN = 7 * DAY  # of a date, since what happened then is mostly heard of afterwards

_MONTH, _DAY = rf"(?:{'|'.join(f'{each}|{each[:3]}' for each in MONTHS)})\.?", r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"\b(?:\d{{4}}-\d\d-\d\d|(?:{_MONTH} {_DAY}(?!:| ?[ap]m)|{_DAY} (?:of )?{_MONTH})(?:,? \d{{4}})?)(?!\w)",
    re.I,
)
_RELATIVE = re.compile(rf"\b(?:(yesterday|today|tomorrow)|({'|'.join(WEEKDAYS)}))\b", re.I)
_CLOCK = re.compile(r"\b(?:\d\d?(?::\d\d)?\s?[ap]\.?m\b|\d\d?:\d\d|noon|midnight|at \d\d?\b)", re.I)
_NAMED_MONTH = re.compile(
    rf"\b(?:(?:in|of|during)\s+({'|'.join(MONTHS)})\b,?(?:\s+(\d{{4}}))?|({'|'.join(MONTHS)}),?\s+(\d{{4}}))"
)


def moment_in(question: str, now: int) -> int | None:
    """A bare hour is taken to be from eight in the morning on."""
    if not ((found := _CLOCK.search(question)) and (hour := clock_time(found[0]))):
        return None
    return hour.after((_day_in(question, now) or midnight(now)) + (0 if hour.exact else 8 * HOUR))


def period_in(question: str, now: int) -> range | None:
    """When memories of that time would have been made. A day that is still to come names no period."""
    if (day := _day_in(question, now)) is not None:
        if day > now and any(each.casefold() in question.casefold() for each in WEEKDAYS):
            day -= 7 * DAY
        dated = any(month in question for month in MONTHS) and midnight(now) - day > TOLD_WITHIN
        return range(day, day + DAY + TOLD_WITHIN * dated) if day <= now else None
    if found := _NAMED_MONTH.search(question):
        month, today = MONTHS.index(found[1] or found[3]) + 1, moment(now)
        year = max(int(found[2] or found[4] or today.year - (month > today.month)), 1)
        start = seconds(datetime(year, month, 1))
        return range(start, start + 31 * DAY + TOLD_WITHIN)
    return None


def day_written(question: str, now: int) -> tuple[str, int] | None:
    """The words that name a day, and its midnight."""
    found, day = _DATE.search(question) or _RELATIVE.search(question), _day_in(question, now)
    return (found[0], day) if found and day is not None else None


def _day_in(question: str, now: int) -> int | None:
    if found := _DATE.search(question):
        return next(iter(dates_in(found[0], now)), None)
    if not (found := _RELATIVE.search(question)):
        return None
    if found[2]:
        return midnight(now) + (WEEKDAYS.index(found[2].title()) - weekday(now)) % 7 * DAY
    return midnight(now) + (distance_in(found[1]) or (0,))[0]
