"""Days of the week, from 0 for Monday, and the format in which a scenario or a map gives them."""

import re
from collections.abc import Collection
from itertools import groupby

from agents.core.clock import WEEKDAYS

SUNDAY, HOLIDAY = 6, 7
EVERY_DAY, WORKING_DAYS, WEEKEND = (*range(7),), (*range(5),), (5, 6)
_GROUPS = {
    **dict.fromkeys(("daily", "day", "everyday", "all"), EVERY_DAY),
    **{"weekday": WORKING_DAYS, "weekend": WEEKEND, "holiday": (HOLIDAY,)},
}


def days_between(first: int, last: int) -> list[int]:
    return [(first + n) % 7 for n in range((last - first) % 7 + 1)]


def read_days(text: str) -> tuple[int, ...]:
    """Such as "Mon-Fri", "Tuesdays and Thursdays" or "weekends, holidays". Raises ValueError."""
    days = set[int]()
    for item in re.split(r"[,/&;+]|\band\b", re.sub(r"\b(?:on|every)\b|\.", "", text.casefold())):
        ends = [each.strip().removesuffix("s") for each in re.split(r"[-–]|\b(?:to|through)\b", item)]
        named = [
            n for end in ends for n, day in enumerate(WEEKDAYS) if end[1:] and day.lower().startswith(end)
        ]
        if len(ends) == 1 and ends[0] in _GROUPS:
            days.update(_GROUPS[ends[0]])
        elif len(named) == len(ends) <= 2:
            days.update(days_between(named[0], named[-1]))
        elif item.strip():
            days.clear()
            break
    if not days:
        raise ValueError(
            f"'{text}' names no days. Write them like Mon-Fri, 'Tue, Thu', weekends or holidays."
        )
    return tuple(sorted(days))


def written_days(days: Collection[int]) -> str:
    """As `read_days` takes them."""
    names = [*(day[:3] for day in WEEKDAYS), "holidays"]
    if sorted(days) == [*EVERY_DAY]:
        return "daily"
    order = enumerate(sorted(days))
    runs = ([day for _, day in run] for _, run in groupby(order, lambda e: (e[1] - e[0], e[1] == HOLIDAY)))
    return ", ".join("-".join(dict.fromkeys((names[run[0]], names[run[-1]]))) for run in runs)
