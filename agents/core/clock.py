"""Simulated time: whole seconds since 1970 on the town's own wall clock, with no zones."""

from datetime import datetime, timedelta
from functools import lru_cache

MINUTE, HOUR, DAY = 60, 3600, 86400
EPOCH = datetime(1970, 1, 1)
A_MONDAY = 4 * DAY
TIMES_KEPT = 1024  # as text, since every row of a second has the same

# Spelt out, because `strftime` follows the machine's locale and prompts must not.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def seconds(moment: datetime) -> int:
    return int((moment - EPOCH).total_seconds())


def moment(time: int) -> datetime:
    return EPOCH + timedelta(seconds=time)


def midnight(time: int) -> int:
    return time - time % DAY


def weekday(time: int) -> int:
    """From 0, for Monday."""
    return (time - A_MONDAY) // DAY % 7


@lru_cache(TIMES_KEPT)
def iso(time: int) -> str:
    return moment(time).isoformat()


def from_iso(text: str) -> int:
    return int((datetime.fromisoformat(text) - EPOCH).total_seconds())


def stamp(time: int) -> str:
    """As the command line takes it: 2026-05-04 07:30."""
    return moment(time).isoformat(" ", "minutes")


def spoken_hour(time: int) -> str:
    """As a resident says it: 7 pm, 7:30 am."""
    hour, minute = time % DAY // HOUR, time % HOUR // MINUTE
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''} {'am' if hour < 12 else 'pm'}"


def spoken_day(time: int, now: int) -> str:
    """today, tomorrow, or on May 5."""
    ahead, date = (midnight(time) - midnight(now)) // DAY, moment(time)
    return {0: "today", 1: "tomorrow"}.get(ahead, f"on {MONTHS[date.month - 1]} {date.day}")


def part_of_day(time: int) -> str:
    hour = time % DAY // HOUR
    return "morning" if 4 <= hour < 12 else "afternoon" if 12 <= hour < 17 else "evening"
