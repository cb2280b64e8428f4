"""Scores how `town check` reads sentences whose right readings are known. See `readings/README.md`.

python -m benchmarks.sentences benchmarks/readings/held-aside.tsv [--failures]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from agents.core.clock import DAY, HOUR, from_iso, weekday
from agents.core.places import building_of
from agents.core.week import read_days
from agents.language.marks import Marks
from town.inference.local_marks import local_marks
from town.scenario.loading import load
from town.scenario.readings import Reading, Readings
from town.scenario.times import time_of_day

MONDAY = from_iso("2026-05-04")
WEEK = range(MONDAY + 7 * DAY, MONDAY + 14 * DAY)  # in which what recurs is compared
PARTS = {"morning": (5, 12), "afternoon": (12, 17), "evening": (17, 23)}
NAME, HOME = "Ada Okafor", "Okafor house"


class Item(NamedTuple):
    starts: range
    end: int | None  # a time of day
    place: str  # or "wake" or "bed"


def readings(marks: Marks, sort: str, text: str) -> list[Reading]:
    resident = {"name": NAME, "home": HOME} | (
        {"routine": text} if sort == "routine" else {"memories": [text]}
    )
    cast = [resident, {"name": "Walter Pike", "home": "Pike house"}]
    span = {"start": "2026-05-04 07:00", "until": "2026-12-31 07:00"}
    return Readings(load({"name": "Sentences", "map": "riverside", "residents": cast} | span), marks).found


def expected(written: str) -> Iterator[Item]:
    for item in written.split("; ") if written not in ("none", "flag") else ():
        days, hours, place = item.split(" ", 2)
        hours, place = (place, hours) if hours in ("wake", "bed") else (hours, place)
        start, _, end = hours.partition("-")
        first, last = (h * HOUR for h in PARTS[start]) if start in PARTS else (time_of_day(start),) * 2
        weekly = () if days[0].isdigit() else read_days(days)
        for date in [d for d in WEEK[::DAY] if weekday(d) in weekly] or [from_iso(days)]:
            yield Item(range(date + first, date + last + 1), time_of_day(end) if end else None, place)


def is_right(found: list[Reading], written: str) -> bool:
    """Every item must be there, and nothing else. A bedtime is counted on the day that it ends."""
    if written == "flag":
        return any(each.doubts for each in found)
    got = []
    for reading in found:
        sleep = (
            "wake" if ", wakes at" in reading.read_as else "bed" if ", goes to bed" in reading.read_as else ""
        )
        times = reading.occurrences()
        for start, end, place in times:
            start -= DAY * (sleep == "bed" and start % DAY < 12 * HOUR)
            name = sleep or (building_of(place).replace(HOME, "home") if place else "any")
            got += [(start, end % DAY, name)] * (start in WEEK or len(times) == 1)
    for item in expected(written):
        fits = (
            e for e in got if e[0] in item.starts and item.end in (None, e[1]) and item.place in ("any", e[2])
        )
        if not (match := next(fits, None)):
            return False
        got.remove(match)
    return not got


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores how sentences are read.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--failures", action="store_true", help="show each that is wrong")
    options, counts = parser.parse_args(), Counter[str]()
    with local_marks() as marks:
        for line in options.file.read_text("utf-8").splitlines():
            sort, text, written = line.split("\t")
            found = readings(marks, sort, text)
            right, warned = is_right(found, written), any(each.doubts for each in found)
            outcome = "right" if right else "wrong, with a warning" if warned else "wrong, with no warning"
            counts[outcome] += 1
            counts["right, with a needless warning"] += right and warned and written != "flag"
            if options.failures and not right:
                print(f"{outcome}: {text}\n  wanted: {written}")
                print(*(f"  {each.text} = {each.read_as} {each.doubts or ''}" for each in found), sep="\n")
    for outcome, count in sorted(counts.items()):
        print(f"{outcome}: {count}")


if __name__ == "__main__":
    main()
