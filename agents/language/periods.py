"""The stretch of the past that a question names."""

import re
from datetime import datetime

from agents.core.clock import DAY, MONTHS, WEEKDAYS, midnight, moment, seconds
from agents.language.dates import day_in

TOLD_WITHIN = 7 * DAY  # of a date, since what happened then is mostly heard of afterwards

_MONTH = re.compile(
    rf"\b(?:(?:in|of|during)\s+({'|'.join(MONTHS)})\b,?(?:\s+(\d{{4}}))?|({'|'.join(MONTHS)}),?\s+(\d{{4}}))"
)


def period_in(question: str, now: int) -> range | None:
    """When memories of that time would have been made. A day that is still to come names no period."""
    if (day := day_in(question, now)) is not None:
        if day > now and any(weekday.casefold() in question.casefold() for weekday in WEEKDAYS):
            day -= 7 * DAY
        dated = any(month in question for month in MONTHS) and midnight(now) - day > TOLD_WITHIN
        return range(day, day + DAY + TOLD_WITHIN * dated) if day <= now else None
    if found := _MONTH.search(question):
        month, today = MONTHS.index(found[1] or found[3]) + 1, moment(now)
        year = max(int(found[2] or found[4] or today.year - (month > today.month)), 1)
        start = seconds(datetime(year, month, 1))
        return range(start, start + 31 * DAY + TOLD_WITHIN)
    return None
