"""The prompts with which the town's records are queried, and the worked examples that go into them."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from agents.prompts.templates import Template, blanks_in, one_phrase

NONE = "NONE"  # in place of a query
SUBJECT = "concert"  # of each example that searches texts
NOT_HELD = "That is not something that the records hold."
NO_EXAMPLE = 'No worked example matches it, and a small model needs one. The nearest is "{nearest}"'

QUERY = Template(
    "query",
    "intercode: a query of the town's records",
    "A town's records have these tables:\n{tables}\n"
    f"Write one SQLite query that answers the last question, or {NONE} if these tables cannot answer it.",
    "{failures}\n{examples}\nQuestion: {question}\nSQL:",
    system="You write SQL.",
)
VALUE = Template(
    "query-value",
    "intercode: which words of a question take the place of an example's",
    "Here are two questions.\n1. {example}\n2. {question}",
    "The first is about: {value}. The second is about:",
    system="You compare questions.",
)
WORKED = one_phrase("query.example", "Question: {question}\nSQL: {sql};")
FAILED = one_phrase("query.failed", "This query was wrong: {sql}\n{fault}")
SUBMIT = Template(
    "submit",
    "intercode: whether a query's rows answer the question",
    "Question: {question}\nSQL: {sql}\nRows: {rows}\n"
    "If that query asks for what the question asks for, submit it. Otherwise revise it.",
    "I will",
    system="You check SQL.",
)
ON_RECORD = one_phrase("records.answer", "The records say: {answer}.")
NOT_FOUND = one_phrase("records.not-found", "I cannot find that in the records.")
NOT_ON_RECORD = one_phrase("records.nothing", "The records have none.")


@dataclass(frozen=True)
class Example:
    ask: str
    sql: str

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(blanks_in(self.ask))

    @cached_property
    def tables(self) -> frozenset[str]:
        return tables_in(self.sql)

    @property
    def timed(self) -> bool:
        return "{day}" in self.sql

    def worded(self, names: Mapping[str, str], day: tuple[str, str] | None) -> tuple[str, str]:
        """With these names. `day` is a column and its value."""
        ask, quoted = self.ask.format(**names), {key: each.replace("'", "''") for key, each in names.items()}
        if not (day and self.timed):
            return ask, re.sub(r" (?:WHERE|AND) \{day\}", "", self.sql).format(**quoted)
        return f"{ask[:-1]} on {day[1]}{ask[-1]}", self.sql.format(day=f"{day[0]} = '{day[1]}'", **quoted)


def tables_in(sql: str) -> frozenset[str]:
    return frozenset(re.findall(r"(?:FROM|JOIN) (\w+)", sql))


@cache
def examples() -> list[Example]:
    given = tomllib.loads(Path(__file__).with_name("queries.toml").read_text("utf-8"))
    return [Example(ask, sql) for sql, asks in given.items() for ask in asks]
