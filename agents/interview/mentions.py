"""The people, places, goods and day that a question names, as the town's records have them."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from agents.core.clock import MONTHS, WEEKDAYS, moment
from agents.core.records import Records
from agents.core.text import tokens
from agents.interview.periods import day_written

# What stands for each, so that two questions that differ only in their names are the same text.
STAND_INS = {"person": "Robin", "person2": "Sam", "place": "Elm Hall", "place2": "Oak Hall"}
STAND_INS |= {"item": "candle", "item2": "brush"}


@dataclass(frozen=True)
class Mentions:
    question: str  # with each name in full
    general: str  # with the stand-ins, and without the day
    values: Mapping[str, str]  # by the keys of `STAND_INS`
    day: tuple[str, str] | None  # a column, and its value
    strangers: tuple[str, ...]  # names that the records do not have


def mentions_in(question: str, records: Records) -> Mentions:
    """A name in lower case counts unless the question has capitals elsewhere, so "will" is not Will."""
    day = None
    if found := day_written(question, records.now):
        written, when = found
        weekday = written.title() in WEEKDAYS
        day = ("weekday", written.title()) if weekday else ("day", moment(when).date().isoformat())
        question = re.sub(rf"(?i)(?:\bon )?{re.escape(written)}", "\0", question, count=1)
    lowered, careful = question.casefold(), question[1:] != question[1:].lower()
    names = {form.casefold(): each for form, each in records.names.items() if form.casefold() in lowered}
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    values, counts, full, general, other = dict[str, str](), Counter[str](), "", "", ""
    for number, piece in enumerate(re.split(rf"(?i)(?<!\w)({pattern})(?!\w)", question)):
        sort, value = names.get(piece.casefold(), ("", "")) if number % 2 else ("", "")
        if not sort or (sort == "person" and careful and piece.islower()):
            full, general, other = full + piece, general + piece, other + piece
            continue
        if value not in values.values():
            counts[sort] += 1
            values[f"{sort}{counts[sort]}".removesuffix("1")] = value
        key = next(key for key, each in values.items() if each == value)
        full, general, other = full + value, general + STAND_INS.get(key, value), f"{other} it "
    full, general = full.replace("\0", f"on {day[1]}" if day else ""), re.sub(" ?\0", "", general)
    return Mentions(full, general.strip(), values, day, _strangers(other))


def _strangers(text: str) -> tuple[str, ...]:
    """Words with a capital that begin no sentence."""
    inside = (word for sentence in re.split(r"[.?!:] ", text) for word in tokens(sentence)[1:])
    return tuple(each for each in inside if each.istitle() and each[1:] and each not in (*MONTHS, *WEEKDAYS))
