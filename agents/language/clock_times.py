"""The formats of a clock time, for words that are known to be one."""

import re
from dataclasses import dataclass

from agents.core.clock import DAY, HOUR, MINUTE
from agents.language.numbers import in_digits

_DIGITS = re.compile(
    r"\D*?(?P<hour>\d\d?)(?:(?:[:.h\s-]|\s*(?:uhr|heures?|[点时])\s*)?(?P<minute>[0-5]\d)(?::00)?|[点时]0?(?P<few>\d)分)?"
    r"(?:\s*(?P<half>[ap])\.?\s?m\b|(?P<letter>[ap])\b)?\D*"
)
_NAMED = {
    12: r"noon|mid-?day|mittag|mediod[ií]a|midi\b|[中正]午",
    0: r"mid-?night|mitternacht|medianoche|minuit|午夜",
}
_HALVES = {
    "a": "上午|早上|早晨|凌晨",
    "p": "下午|傍晚|晚上(?!12|十二|[1-4一两三四][点时])",
}  # as am and pm are
# Words that move the hour beside them, each by so many minutes. A number in them is those minutes.
_MOVES = {
    r"(?:quarter (?:to|of|till?)|viertel vor|menos cuarto|moins le quart|差1刻)": -15,
    r"(?:quarter (?:past|after)|viertel nach|y cuarto|et quart|1刻)": 15,
    r"\bhalb\b": -30,
    r"(?:\bhalf\b|y media|et demie?|半)": 30,
    r"\b(\d\d?) (?:min\w* )?(?:past|after|nach) (?=\d)": 1,
    r"(?<!from )\b(5|10|2[05]) (?:min\w* )?(?:to|vor) (?=\d)": -1,
    r"\by (\d\d?)": 1,
    r"\b(?:menos|moins) (\d\d?)": -1,
}
# What is a clock time wherever it stands, as a check that none has been overlooked
PLAIN_TIME = re.compile(r"\b\d\d?(?::\d\d\b|\s?[ap]\.?m\b)", re.I)


@dataclass(frozen=True)
class Hour:
    """A time of day as written."""

    time: int  # seconds after midnight
    exact: bool  # False for a bare "7", which may be morning or evening

    def after(self, earliest: int) -> int:
        """Its first reading that is not before `earliest`."""
        return earliest + (self.time - earliest) % (DAY if self.exact else 12 * HOUR)

    def in_half(self, *, pm: bool) -> int:
        return self.time if self.exact else self.time % (12 * HOUR) + 12 * HOUR * pm


def clock_time(words: str) -> Hour | None:
    """None unless they are just one time, with or without a preposition."""
    text, moved = in_digits(words), 0
    for hour, name in _NAMED.items():
        text = text if re.search(r"12|[点时]", text) else re.sub(name, f"{hour:02}:00", text)
    for pattern, minutes in _MOVES.items():
        if not moved and (found := re.search(pattern, text)):
            text, moved = text.replace(found[0], " "), minutes * int(found[1] if found.groups() else 1)
    if not (found := _DIGITS.fullmatch(text)) or (hour := int(found["hour"])) > 24:
        return None
    half = (
        found["half"]
        or found["letter"]
        or next((h for h, mark in _HALVES.items() if re.search(mark, words)), "")
    )
    half = "p" if re.search(_NAMED[12], words, re.I) and hour == 12 else half
    half = "a" if re.search(_NAMED[0], words, re.I) else half
    exact = bool(half) or hour > 12 or found["hour"].startswith("0")
    hour = hour % 12 + 12 * (half == "p") if half and hour <= 12 else hour
    return Hour((hour * HOUR + (int(found["minute"] or found["few"] or 0) + moved) * MINUTE) % DAY, exact)
