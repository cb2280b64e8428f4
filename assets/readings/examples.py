"""The reader's examples, and variations on them that keep their labels true."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from agents.core.marks import DAY_NAMES, WEEKLY, Marked, Passage
from assets.readings.markup import parse

WEEKS = [
    each.split()
    for each in (
        "monday tuesday wednesday thursday friday saturday sunday",
        "montag dienstag mittwoch donnerstag freitag samstag sonntag",
        "lunes martes miércoles jueves viernes sábado domingo",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
        "周一 周二 周三 周四 周五 周六 周日",
        "星期一 星期二 星期三 星期四 星期五 星期六 星期天",
        "mon tue wed thu fri sat sun",
    )
]
_DAY = re.compile(rf"\{{({'|'.join(DAY_NAMES)}) ([^{{}}]+)\}}")
_VENUE = re.compile(r"(?<=\{at )([^\s{}]+ |在)[^{}]+")
_WEEKLY = re.compile(rf"\{{({'|'.join(WEEKLY)}) ")


@dataclass(frozen=True)
class Example:
    file: str
    line: str

    @cached_property
    def marked(self) -> Marked:
        return parse(self.line)[0]

    @property
    def has_feeling(self) -> bool:
        return parse(self.line)[1]

    @property
    def passage(self) -> Passage:
        text = "".join(each.text for each in self.marked.clauses)
        return Passage("routine" if self.file.startswith("routine") else "note", text)


def examples() -> list[Example]:
    files = sorted(Path(__file__).parent.glob("*.txt"))
    return [
        Example(each.stem, line) for each in files for line in each.read_text("utf-8").splitlines() if line
    ]


def varied(some: Sequence[Example], dice: random.Random) -> list[Example]:
    """Shuffled, and with other days, places and letter case. Some routines are followed by another."""
    venues, dayless = defaultdict(list), defaultdict(list)
    for each in some:
        for venue in _VENUE.finditer(each.line):
            venues[venue[1]].append(venue[0])
        if each.passage.sort == "routine" and not _WEEKLY.search(each.line) and each.line.endswith("."):
            dayless[each.file].append(each)

    def variation(example: Example) -> Example:
        days = dice.randrange(7)
        line = _DAY.sub(lambda found: _moved(found, days), example.line)
        line = _VENUE.sub(lambda found: dice.choice([found[0], dice.choice(venues[found[1]])]), line)
        if dice.random() < 0.15 and example.passage.sort == "routine" and line.endswith("."):
            line = f"{dice.choice(dayless[example.file] or [example]).line} | {line}"
        line = line.lower() if dice.random() < 0.08 else line
        return Example(example.file, line.removesuffix(".") if dice.random() < 0.15 else line)

    return [variation(each) for each in dice.sample(some, len(some))]


def _moved(found: re.Match[str], days: int) -> str:
    old, words = DAY_NAMES.index(found[1]), found[2]
    new = (old + days) % 7
    for week in WEEKS:
        if name := re.search(rf"{week[old]}(?![a-rt-z])", words, re.I):
            written = week[new].capitalize() if name[0].istitle() else week[new]
            return f"{{{DAY_NAMES[new]} {words.replace(name[0], written)}}}"
    return found[0]
