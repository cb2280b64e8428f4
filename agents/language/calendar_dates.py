"""Has dateparser read words that are known to be a date, or a length of time."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import Any

from agents.core.clock import DAY, midnight, moment, seconds
from agents.language.numbers import LANGUAGES, in_digits

HALF_A_YEAR = 183 * DAY
FARTHEST = 200 * 365 * DAY  # a date further off is a joke, and may be past the end of the calendar
KEPT = 10_000
_BASE = datetime(2000, 1, 1)
_UNKNOWN_TO_IT = {
    "half an hour": "30 minutes",
    "an hour and a half": "90 minutes",
    "a couple of|a few": "2",
    r"(?:next|last|past) (?=\d)|(?<=\d )(?:next|last) ": "",
    r"(?:next|last|past) hour": "1 hour",
    "1 halbe stunde": "30 minuten",
    "media hora": "30 minutos",
    "半个?小时": "30分钟",
    "pasado mañana": "en 2 días",
    "(la )?semana que viene": "la próxima semana",
    r"(\d+)个?小时": r"\1小时",
}


@lru_cache(KEPT)
def dates_in(words: str, said_at: int, ago: int = HALF_A_YEAR) -> tuple[int, ...]:
    """The midnights that they may mean, the likeliest first. There are two for 5/7, and none for June.

    One with no year is never taken to be longer `ago`.
    """
    today, text = midnight(said_at), in_digits(words, ordinals=True)
    text = re.sub(
        r".*?(?:(\d{4})年)?(\d+)月(\d+).*", lambda d: f"{d[1] or moment(today).year}-{d[2]}-{d[3]}", text
    )
    text = re.sub(r"\(.*|\bof\b", " ", text)
    orders = ("DMY",) if re.search(r"\d\.\d", text) else ("MDY", "DMY")
    days = [day for order in orders if (day := _date(text, today, order, ago)) is not None]
    alone = re.fullmatch(r"\D*(\d\d?)\D{0,3}", text)
    if (
        alone and not days and _date(text.replace(alone[1], "1"), today, "MDY", ago) is None
    ):  # the 9th, with no month
        days = [day for day in range(today, today + 62 * DAY, DAY) if moment(day).day == int(alone[1])][:1]
    return tuple(sorted(dict.fromkeys(days), key=lambda day: not today <= day <= today + 31 * DAY))


def _date(text: str, today: int, order: str, ago: int) -> int | None:
    order = "YMD" if re.search(r"\d{4}[-/.]\d", text) else order
    settings = {"DATE_ORDER": order, "REQUIRE_PARTS": ["day", "month"], "PARSERS": ["absolute-time"]}
    base = _BASE.replace(year=moment(today).year)
    for found in _parsed(text, base, settings):
        day = midnight(seconds(found.date_obj))
        with suppress(ValueError):  # February 29
            if day <= today - ago and found.date_obj.year == base.year and str(base.year) not in text:
                day = seconds(moment(day).replace(year=base.year + 1))
        return day if abs(day - today) <= FARTHEST else None
    return None


@lru_cache(KEPT)
def distance_in(words: str) -> tuple[int, str] | None:
    """In seconds, and whether it gives a "time", a "day", a "week" or a "month". "Ago" is below zero."""
    text = in_digits(words)
    for phrase, known in _UNKNOWN_TO_IT.items():
        text = re.sub(phrase, known, text)
    for found in _parsed(text, _BASE, {"PARSERS": ["relative-time"], "PREFER_DATES_FROM": "future"}):
        distance = seconds(found.date_obj) - seconds(_BASE)
        return (distance, "time" if distance % DAY else found.period) if abs(distance) <= FARTHEST else None
    return None


def _parsed(text: str, base: datetime, settings: dict[str, Any]) -> Iterator[Any]:
    """It knows few prepositions, so the first words are dropped, one at a time, until it takes the rest."""
    from dateparser import DateDataParser  # slow to import

    settings = settings | {"RELATIVE_BASE": base, "TIMEZONE": "UTC", "RETURN_AS_TIMEZONE_AWARE": False}
    parser, pieces = DateDataParser([*LANGUAGES], settings=settings), text.strip(" ,.!?").split()[:12]
    for first in range(min(len(pieces), 4)):
        with suppress(OverflowError, ValueError):
            if (found := parser.get_date_data(" ".join(pieces[first:]))).date_obj:
                yield found
        if any(map(str.isdigit, pieces[first])):
            return
