"""Reads a date and time as people type it in a scenario or on the command line."""

import re
from datetime import datetime

from agents.core.clock import DAY, HOUR, MINUTE, MONTHS, WEEKDAYS, seconds

EXAMPLE = "2026-05-04 07:30"
LONGEST_RUN = 3650 * DAY

_TIME = re.compile(
    rf"""(?:(?:{"|".join(day[:3] for day in WEEKDAYS)})[a-z]*,?\s+)?
    (\d{{1,4}}|[a-z]+)(?:st|nd|rd|th)?[-/.\s]+(\d\d?|[a-z]+)(?:st|nd|rd|th)?[-/.,\s]+(\d{{1,4}})
    (?:(?:T|,?\s+(?:at\s+)?)(\d\d?)(?:[:.](\d\d))?(?::(\d\d)(?:\.0+)?)?\s*(?:([ap])\.?m\.?)?)?""",
    re.I | re.X,
)


def read_time(value: object) -> datetime:
    """Raises ValueError for a date that could mean two days, such as 01/02/2026."""
    if isinstance(value, datetime):
        return value.replace(tzinfo=None, microsecond=0)
    found = _TIME.fullmatch(str(value).strip())
    dates = _dates(*found.groups()[:3]) if found else set()
    if len(dates) > 1:
        raise ValueError(f"'{value}' could be day first or month first. Write it like {EXAMPLE}.")
    if not (found and dates):
        raise ValueError(f"'{value}' is not a time. Write it like {EXAMPLE}, with no time zone.")
    (year, month, day), (hour, minute, second) = dates.pop(), (int(part or 0) for part in found.groups()[3:6])
    if found[7] and hour <= 12:
        hour = hour % 12 + (12 if found[7].lower() == "p" else 0)
    if not 1000 <= year <= 9000:
        raise ValueError(f"the year of '{value}' must be from 1000 to 9000.")
    try:
        return datetime(year, month, day, hour, minute, second)
    except ValueError as error:
        raise ValueError(f"'{value}' is not a time: {error}.") from None


def _dates(first: str, second: str, third: str) -> set[tuple[int, int, int]]:
    """Each year, month and day that three parts could be."""
    orders = [(first, second, third), (third, second, first), (third, first, second)]
    return {
        (int(year), number, int(day))
        for year, month, day in orders
        if len(year) == 4 and year.isdecimal() and day.isdecimal() and (number := _month(month))
    }


def _month(text: str) -> int | None:
    if text.isdecimal():
        return int(text) if 1 <= int(text) <= 12 else None
    named = (i for i, name in enumerate(MONTHS, 1) if len(text) >= 3 and name.startswith(text.title()))
    return next(named, None)


def time_of_day(text: str) -> int:
    """In seconds after midnight. Raises ValueError."""
    plain = {"noon": "12:00", "midday": "12:00", "midnight": "0:00", "24:00": "0:00"}.get(
        text.casefold(), text
    )
    if plain.isdecimal() and 1 <= int(plain) <= 12:
        raise ValueError(f"'{text}' could be morning or evening. Write it like 7 am or 19:00.")
    try:
        return seconds(read_time(f"2000-01-01 {plain}")) % DAY
    except ValueError:
        raise ValueError(f"'{text}' is not a time of day. Write it like 7 am or 19:00.") from None


def next_time(text: str, after: int) -> int:
    """A time, or the first after `after` with that time of day. Raises ValueError."""
    if re.search(r"\d{4}", text):
        return seconds(read_time(text))
    return after + 1 + (time_of_day(text) - after - 1) % DAY


def end_time_after(text: str, start: int) -> int:
    """As `next_time`, but "5:00" after nine in the morning is five in the afternoon."""
    end = next_time(text, start)
    bare = re.fullmatch(r"([1-9]|1[0-2])[:.]\d\d", text.strip())
    return end - 12 * HOUR if bare and end - start > 12 * HOUR else end


def length_of(text: str, least: int = 10 * MINUTE) -> int:
    """In seconds. Raises ValueError."""
    piece = r"(\d{1,9}(?:\.\d+)?)\s*(w|d|h|m|s)(?:eeks?|ays?|ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)?\s*"
    if not re.fullmatch(f"(?:{piece})+", text.strip(), re.I):
        raise ValueError(f"'{text}' is not a length of time. Write it like 90m, 6h or 1d12h.")
    units = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
    length = round(sum(float(count) * units[unit.lower()] for count, unit in re.findall(piece, text, re.I)))
    if length < least:
        raise ValueError(f"'{text}' is too short. Give at least {least // MINUTE}m.")
    return length
