"""A clerk answers questions from the town's public records, and says only what the rows hold."""

from collections.abc import Callable
from typing import Any

from agents.core.intentions import Thought
from agents.core.records import ROWS_SAID, Inquiry, Records, in_words
from agents.core.talk import Exchange, Meaning
from agents.core.text import sentences
from agents.institutions.affair import Affair
from agents.language.grammar import i_as_name, question_in
from agents.mind import Mind
from agents.prompts import records as prompts

MATTER = "the records"


class Clerking(Affair):
    def __init__(self, mind: Mind, records: Callable[[], Records]) -> None:
        super().__init__(mind, MATTER)
        self._records = records

    def turn(self, exchange: Exchange) -> Thought[Meaning | None]:
        """They answer as anyone would, unless the question is much like one that the records answer."""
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
            words = self.phrase(prompts.NOT_FOUND)
            return Meaning("reply", last.speaker, words=words) if inquiry.on_topic else None
        sql, found = inquiry.attempts[-1].sql, inquiry.attempts[-1].found
        assert found
        said = in_words(found, after_label=" ")
        answer = self.dealing(
            "looked up", question=question, sql=sql, rows=[*map(list, found.rows[:ROWS_SAID])]
        )
        words = self.phrase(prompts.ON_RECORD, answer=said) if said else self.phrase(prompts.NOT_ON_RECORD)
        return Meaning("reply", last.speaker, dealing=answer, words=words)
