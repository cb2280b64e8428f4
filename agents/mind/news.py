"""The memories that a resident finds worth telling, in their own words."""

import re
from dataclasses import dataclass, field

from agents.core.clock import DAY, midnight
from agents.core.intentions import Thought
from agents.core.percepts import Claim, Forgotten, Mention, Percept
from agents.core.requests import SURE
from agents.core.text import clip, words
from agents.language.dates import NEAR_DAYS
from agents.language.grammar import i_as_name
from agents.mind.faculty import Faculty
from agents.mind.judging import inferred
from memory.records import Memory

ALIKE = 0.85  # cosine similarity to something that the resident already knows, at which it may be the same


@dataclass
class News(Faculty):
    name = "news"
    texts: dict[int, str] = field(default_factory=dict)  # by memory
    withheld: set[int] = field(default_factory=set)  # memories of appointments, passed on only by invitation
    background: set[int] = field(default_factory=set)  # memories that are told only in answer to a question
    repeats: set[int] = field(default_factory=set)  # memories of hearing what they knew already
    in_doubt: dict[int, tuple[str, int]] = field(default_factory=dict)  # by memory: its news, and one like it

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Forgotten):
            self.texts = {n: text for n, text in self.texts.items() if n not in percept.memories}
            self.withheld -= percept.memories
            self.repeats -= percept.memories
            self.background -= percept.memories

    def keep(self, memory: Memory, text: str) -> None:
        if self.mind.settings.memory:
            self.texts[memory.id] = text
            self.mind.journal.newsworthy(memory.id, text)

    def hear(self, memory: Memory, text: str) -> int | None:
        """Keeps what is new. Gives the memory of any news that it resembles, and compares the two later."""
        if (known := self._nearest(text)) is None:
            self.keep(memory, text)
        elif words(text) != words(self.texts[known]):
            self.in_doubt[memory.id] = (text, known)
        else:
            self.repeats.add(memory.id)
        return known

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        """A denial, or the same people in other roles, has nearly the words of the news and is not it."""
        if isinstance(matter, Claim) and matter.memory.id in self.in_doubt:
            text, known = self.in_doubt.pop(matter.memory.id)
            before = i_as_name(self.texts.get(known, ""), self.mind.persona.name)
            if (yield from inferred(self.mind, before, text))[0].entails < SURE:
                self.keep(matter.memory, text)
            else:
                self.repeats.add(matter.memory.id)

    def withhold(self, memory: Memory) -> None:
        self.withheld.add(memory.id)

    def tellable(self) -> list[int]:
        return [memory for memory in self.texts if memory not in self.withheld]

    def own_words(self, memory: Memory) -> str:
        """Any memory, for a prompt, in the first person."""
        return clip(self.texts.get(memory.id, memory.text), self.mind.detail.memory_length)

    def as_of_now(self, memory: Memory, worded: str = "") -> str:
        """Their own words for it, or `worded`, with the date in place of a "today" that has gone stale."""
        mind, text = self.mind, worded or self.own_words(memory)
        if midnight(memory.created) == midnight(mind.now) or mind.book.foreign:
            return text
        for clause in mind.marks.note(text).clauses:
            for tag, written in clause.tagged("today", "tonight", "tomorrow", "yesterday"):
                day = midnight(memory.created) + NEAR_DAYS[tag] * DAY
                dated = "yesterday" if day == midnight(mind.now) - DAY else mind.book.day(day, mind.now)
                if written.casefold() == tag:  # "this morning" would need more than a word changed
                    text = re.sub(rf"\b{written}\b(?!')", dated, text, count=1)
        return text[:1].upper() + text[1:]

    def narrated(self, memory: Memory) -> str:
        """The same in the third person. Quoted speech stays as it was said."""
        own, quote, quoted = self.own_words(memory).partition('"')
        return i_as_name(own, self.mind.persona.first) + quote + quoted

    def _nearest(self, text: str) -> int | None:
        if not self.texts:
            return None
        best, fit = self.mind.similarity.closest(text, list(self.texts.values()))
        return list(self.texts)[best] if fit >= ALIKE else None
