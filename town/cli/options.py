"""The options that several commands share, and what their values mean."""

import re
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from agents.clock import DAY, HOUR, MINUTE, seconds, stamp
from town.errors import BadInput
from town.scenario.times import read_time

LONGEST_RUN = 3650 * DAY


ScenarioName = Annotated[
    str, Argument(metavar="SCENARIO", help="A bundled name (morning, valentine) or a path.")
]
Until = Annotated[
    str | None, Option(metavar="TIME", help="Simulated time to stop at, as 'YYYY-MM-DD HH:MM'.")
]
For = Annotated[
    str | None, Option("--for", metavar="SPAN", help="Simulated time to run for, like 6h or 1d12h.")
]
Headless = Annotated[bool, Option("--headless", help="Open no window.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value.")]

Run = Annotated[Path, Argument(metavar="RUN", help="A run file.")]
Whispers = Annotated[
    list[str] | None, Option(metavar='"NAME: TEXT"', help="Puts a thought in a resident's head. Repeatable.")
]


def time_option(flag: str, text: str) -> int:
    try:
        return seconds(read_time(text))
    except ValueError as error:
        raise BadInput(f"{flag}: {error}") from None


def end_time(until: str | None, span: str | None, now: int, usual: int) -> int:
    """Where a run that stands at `now` should stop."""
    if until is not None and span is not None:
        raise BadInput("Give --until or --for, not both.")
    if until is None and span is None:
        return usual
    end = time_option("--until", until) if until is not None else now + _span(span or "")
    if not now < end <= now + LONGEST_RUN:
        raise BadInput(
            f"The run stands at {stamp(now)}. Its end must be later than that, by at most ten years."
        )
    return end


def _span(text: str) -> int:
    piece = r"(\d{1,9}(?:\.\d+)?)\s*(d|h|m|s)(?:ays?|ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)?\s*"
    if not re.fullmatch(f"(?:{piece})+", text.strip(), re.I):
        raise BadInput(f"--for: '{text}' is not a length of time. Write it like 90m, 6h or 1d12h.")
    units = {"d": DAY, "h": HOUR, "m": MINUTE, "s": 1}
    return round(sum(float(count) * units[unit.lower()] for count, unit in re.findall(piece, text, re.I)))
