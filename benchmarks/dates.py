"""The share of Recognizers-Text's English date-and-time cases whose start the product's reader gets right.

python -m benchmarks.dates FILE [--failures]

FILE is that project's `DateTimeModel.json` (Microsoft, MIT licence), a part of it, or a folder with one.
A case counts if it has a `datetime` or `datetimerange` result. A refusal is wrong.
"""

import argparse
import json
from pathlib import Path

from agents.core.clock import from_iso, iso
from agents.language.dates import when_in
from town.inference.local_marks import local_marks

COUNTED = ("datetime", "datetimerange")


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores the reading of dates and times.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--failures", action="store_true", help="show each that is wrong")
    options, right = parser.parse_args(), []
    files = sorted(options.file.glob("*.json")) if options.file.is_dir() else [options.file]
    with local_marks() as marks:
        for case in (each for file in files for each in json.loads(file.read_text("utf-8-sig"))):
            if not (results := [e for e in case["Results"] if e["TypeName"].rpartition(".")[2] in COUNTED]):
                continue
            values = [value for each in results for value in (each.get("Resolution") or {}).get("values", [])]
            starts = {each.get("value") or each.get("start") for each in values}
            said_at = from_iso(case.get("Context", {}).get("ReferenceDateTime", "2016-11-07T00:00:00")[:19])
            when = when_in(marks.note(case["Input"]), said_at)
            right.append((found := when and iso(when.start).replace("T", " ")) in starts - {None})
            if options.failures and not right[-1]:
                print(f"{case['Input']}\n  said {iso(said_at)}, read {found}, listed {starts}")
    print(f"{sum(right)} of {len(right)} cases are right.")
    print(f"{sum(right) / max(len(right), 1):.1%}")


if __name__ == "__main__":
    main()
