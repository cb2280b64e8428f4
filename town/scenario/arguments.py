"""Checks what commands and Python callers are given."""

from datetime import datetime, timedelta
from numbers import Integral

from agents.core.clock import seconds, stamp
from town.errors import BadInput, reported_at
from town.scenario.fields import LONGEST_TEXT, cleaned
from town.scenario.times import LONGEST_RUN, length_of, read_time

Time = str | datetime


def time_option(flag: str, time: str | datetime) -> int:
    with reported_at(flag):
        return seconds(read_time(time))


def end_time(until: str | datetime | None, span: str | timedelta | None, now: int, usual: int) -> int:
    """Where a run that stands at `now` should stop."""
    if until is not None and span is not None:
        raise BadInput("Give --until or --for, not both.")
    if until is None and span is None:
        return usual
    end = time_option("--until", until) if until is not None else now + read_span(span)
    if not now < end <= now + LONGEST_RUN:
        raise BadInput(
            f"The run stands at {stamp(now)}. Its end must be later than that, by at most ten years."
        )
    return end


def read_span(span: object) -> int:
    if isinstance(span, timedelta):
        return round(span.total_seconds())
    with reported_at("--for"):
        return length_of(str(span), 0)


def words_of(text: str) -> str:
    short = isinstance(text, str) and len(text) <= LONGEST_TEXT
    if short and (words := cleaned(text.encode(errors="replace").decode())):
        return words
    raise BadInput(f"A question, a query or a topic is some words, of at most {LONGEST_TEXT:,} characters.")


def whole_seed(seed: object) -> int:
    if not isinstance(seed, Integral):
        raise BadInput("A seed is a whole number.")
    return int(seed)
