"""The town's records, as someone who looks things up in them has them: tables, names, and a way to query."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

Value = str | int | float | None
Sort = Literal["person", "place", "item"]


@dataclass(frozen=True)
class Rows:
    columns: tuple[str, ...]
    rows: tuple[tuple[Value, ...], ...]
    more: bool = False  # there were more than may be given
    tables: frozenset[str] = frozenset()  # that they were read from


class QueryFailed(Exception):
    """It says why, in a sentence."""


class Records(Protocol):
    now: int
    tables: Mapping[str, str]  # each with its columns, and the values of those that have only a few
    names: Mapping[str, tuple[Sort, str]]  # by each way of writing one

    def query(self, sql: str) -> Rows:
        """Raises `QueryFailed`."""
