"""A clerk answers questions from the town's public records, and says only what the rows hold."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from agents.core.intentions import Thought
from agents.core.records import Records, Rows, Value
from agents.core.talk import Exchange, Meaning
from agents.core.text import sentences, series
from agents.institutions.affair import Affair
from agents.language.grammar import i_as_name, question_in
from agents.mind import Mind
from agents.prompts import records as prompts

MATTER = "the records"
ROWS_SAID = 8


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


def in_words(found: Rows) -> str:
    """Such as "Ben Reed (lines: 4)". No model has a hand in it. It is empty if nothing was found."""
    labels = [each.replace("_", " ") for each in found.columns]
    rows = [row for row in found.rows if any(each is not None for each in row)]

    def told(row: tuple[Value, ...]) -> str:
        rest = [f"{label}: {_value(value)}" for label, value in zip(labels, row, strict=True)]
        if not isinstance(row[0], str):
            return ", ".join(rest)
        return f"{row[0]} ({', '.join(rest[1:])})" if rest[1:] else row[0]

    said = [*map(told, rows[:ROWS_SAID]), *["others"] * bool(found.more or rows[ROWS_SAID:])]
    return series(said) if said else ""


def _value(value: Value) -> str:
    return "none" if value is None else f"{value:.10g}" if isinstance(value, float) else str(value)


class Clerking(Affair):
    def __init__(self, mind: Mind, records: Callable[[], Records]) -> None:
        super().__init__(mind, MATTER)
        self._records = records

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        """Small talk, and whatever the records cannot answer, is answered as anyone would."""
        mind, last, method = self.mind, exchange.last, self.mind.method_with("look_up")
        if exchange.floor or not (last and last.act == "ask" and last.to == self.me and method):
            return None
        if not (last.typed or last.point) or last.speaker not in exchange.company:
            return None
        hooks: Any = method.hooks
        # The speaker is a part of the question in "What have I bought?", and not in "Tell me who lives here".
        question = question_in(last.text) or last.text
        readings = [way for each in sentences(question) for way in (i_as_name(each, last.speaker), each)]
        inquiry: Inquiry = yield from hooks.look_up(mind.book, mind.similarity, self._records(), *readings)
        for each in (each for each in inquiry.attempts if each.fault):
            self.resolve("query", f"{each.sql}: {each.fault}", sql=each.sql, fault=each.fault)
        if inquiry.why:
            return None
        sql, found = inquiry.attempts[-1].sql, inquiry.attempts[-1].found
        assert found
        said = in_words(found)
        answer = self.dealing(
            "looked up", question=question, sql=sql, rows=[*map(list, found.rows[:ROWS_SAID])]
        )
        words = self.phrase(prompts.ON_RECORD, answer=said) if said else self.phrase(prompts.NOT_ON_RECORD)
        return Meaning("reply", last.speaker, dealing=answer, words=words)
