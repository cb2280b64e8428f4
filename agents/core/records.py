"""The town's records, as someone who looks things up in them has them: tables, names, and a way to query."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from agents.core.text import series

ROWS_SAID = 8

Value = str | int | float | None
Sort = Literal["person", "place", "item"]


@dataclass(frozen=True)
class Rows:
    columns: tuple[str, ...]
    rows: tuple[tuple[Value, ...], ...]
    more: bool = False  # there were more than may be given
    tables: frozenset[str] = frozenset()  # that they were read from


@dataclass(frozen=True)
class Attempt:
    sql: str
    found: Rows | None  # None if it would not run
    fault: str = ""
    written: bool = True  # False for a worked example that the model had no hand in


@dataclass(frozen=True)
class Inquiry:
    attempts: tuple[Attempt, ...] = ()
    why: str = ""  # there is no answer. Otherwise the last attempt is the answer.
    read_as: str = ""  # the question of the worked example that was followed
    on_topic: bool = False  # it is much like a question that the records answer


def in_words(found: Rows, after_label: str = ": ") -> str:
    """Such as "Ben Reed (lines: 4)". No model has a hand in it. It is empty if nothing was found."""
    labels = [each.replace("_", " ") for each in found.columns]
    rows = [row for row in found.rows if any(each is not None for each in row)]

    def told(row: tuple[Value, ...]) -> str:
        """The first text leads, and a sentence is quoted."""
        values = [f'"{each}"' if str(each).endswith((".", "?", "!")) else _value(each) for each in row]
        labelled = [f"{label}{after_label}{value}" for label, value in zip(labels, values, strict=True)]
        if (lead := next((n for n, each in enumerate(row) if isinstance(each, str)), None)) is None:
            return ", ".join(labelled)
        del labelled[lead]
        return f"{values[lead]} ({', '.join(labelled)})" if labelled else values[lead]

    said = [*map(told, rows[:ROWS_SAID]), *["others"] * bool(found.more or rows[ROWS_SAID:])]
    return series(said) if said else ""


def _value(value: Value) -> str:
    return "none" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)


class QueryFailed(Exception):
    """It says why, in a sentence."""


class Records(Protocol):
    now: int
    tables: Mapping[str, str]  # each with its columns, and the values of those that have only a few
    names: Mapping[str, tuple[Sort, str]]  # by each way of writing one

    def query(self, sql: str) -> Rows:
        """Raises `QueryFailed`."""
