"""The format of opening hours, such as "8 am to 6 pm" or "Mon-Fri 9:00-17:00; Sat 10:00-14:00"."""

import re
from itertools import groupby

from agents.core.clock import DAY, moment
from agents.core.places import Hours
from agents.core.week import EVERY_DAY, HOLIDAY, read_days, written_days
from agents.language.clock_times import clock_time

_TIME = r"(?:\d[\d:.h]*(?:\s*(?:[ap]\.?m\.?|o['’]clock|noon))?|noon|midday|midnight|\b[a-z]+(?: [ap]m)?)"
_RANGE = re.compile(rf"({_TIME})\s*(?:[-–]|\b(?:to|until|till|and)\b)\s*({_TIME})|\bclosed\b", re.I)
_FILLER = re.compile(r"\b(?:open|from|between|hours)\b|[:()]", re.I)


def read_hours(text: str, where: str) -> Hours | None:
    """None for always open. A day that is not named is closed, if any is. Raises ValueError."""
    if not text.strip():
        return None
    ranges = [(each, span) for each in _RANGE.finditer(text) if (span := _span(each))]
    edges = [0, *(edge for each, _ in ranges for edge in each.span()), len(text)]
    gaps = [_FILLER.sub("", text[a:b]).strip(" ,;.") for a, b in zip(edges[::2], edges[1::2], strict=True)]
    week = dict.fromkeys(EVERY_DAY, (0, 0))
    try:
        if not ranges or (gaps[0] and gaps[-1]) or sum(not each for each in gaps) > 2:
            raise ValueError
        for (_, span), days in zip(ranges, gaps if gaps[0] or not gaps[-1] else gaps[1:], strict=False):
            week |= dict.fromkeys(read_days(days) if days else EVERY_DAY, span)
        if not (spans := [each for each in week.values() if each[0] < each[1]]) or _is_split(gaps):
            raise ValueError
    except ValueError:
        example = "08:00-20:00, or like Mon-Fri 09:00-17:00; Sat 10:00-14:00"
        raise ValueError(f"the hours of '{where}' are '{text}'. Write them like {example}.") from None
    opens, closes = max(spans, key=spans.count)
    if len({*week.values()}) > 1:
        return Hours(
            opens, closes, tuple(week.get(day, week[day - 1]) if day else week[0] for day in range(8))
        )
    return None if closes - opens == DAY else Hours(opens, closes)


def _is_split(gaps: list[str]) -> bool:
    """Two ranges for the same days, as with a break for lunch."""
    return any(not each for each in gaps[1:-1]) and bool(gaps[0] or not gaps[-1])


def _span(found: re.Match[str]) -> tuple[int, int] | None:
    if not found[1]:
        return 0, 0
    opens, closes = clock_time(found[1]), clock_time(found[2])
    return (opens.time, closes.after(opens.time + 1)) if opens and closes else None


def written_hours(hours: Hours) -> str:
    """As `read_hours` takes them."""

    def written(span: tuple[int, int]) -> str:
        return "-".join(f"{moment(each):%H:%M}" for each in span) if span[0] < span[1] else "closed"

    if not hours.week:
        return written((hours.opens, hours.closes))
    days = range(HOLIDAY + (hours.week[HOLIDAY] != hours.week[HOLIDAY - 1]))
    return "; ".join(
        f"{written_days([*run])} {written(span)}" for span, run in groupby(days, hours.week.__getitem__)
    )
