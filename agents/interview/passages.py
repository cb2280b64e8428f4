"""What a resident could answer a question from: memories, plans and persona, each as one plain statement."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from agents.core.clock import DAY, midnight, spoken_day, spoken_hour
from agents.core.persona import Persona, first_name
from agents.core.places import building_of
from agents.core.plan import Entry
from agents.core.text import as_sentence, clip, is_question, sentences, words
from agents.language.grammar import i_as_name, in_first_person, name_as_i
from agents.language.quoting import TOLD, spoken, teller_of
from memory.records import Memory

LONGEST = 300  # characters

Sort = Literal["news", "talk", "sight", "thought", "self", "plan"]

_PREAMBLE = re.compile(r"^(?:(?:Hi|Hey|Hello|Oh|Well|So|By the way|Guess what|You know)(?:, \w+)?[,!?.] )+")


@dataclass(frozen=True)
class Passage:
    sort: Sort
    text: str  # with everyone by name
    own: str  # as the resident would put it
    memory: int | None = None
    teller: str | None = None
    span: tuple[int, int] | None = None  # of a plan

    @property
    def as_told(self) -> str:
        return f"{self.teller} told me: {self.own}" if self.teller else self.own


def of_memory(me: str, memory: Memory, news: str | None, now: int) -> Iterator[Passage]:
    """`news` is the wording in which the resident would pass it on, if they would."""
    teller, text = teller_of(memory), _redated(memory.text, memory.created, now)
    news = news and _redated(news, memory.created, now)
    if teller:
        said = re.sub(r"Did you know that (.*?)\?", r"\1.", spoken(text))
        stated = (_PREAMBLE.sub("", s) for s in sentences(said) if len(words(s)) > 3 and not is_question(s))
        told = [as_sentence(i_as_name(s, teller)) for s in stated]
        whole = [*sentences(news)[:1], *told[1:]] if news else told
        for i, claim in enumerate(whole):
            sort: Sort = "news" if i == 0 and (news or memory.sources) else "talk"
            yield Passage(sort, clip(claim, LONGEST), clip(claim, LONGEST), memory.id, teller)
    elif memory.kind != "speech" or not memory.text.startswith(TOLD):
        own = clip(news or in_first_person(text), LONGEST)
        sorts: dict[str, Sort] = {
            "observation": "sight",
            "summary": "sight",
            "reflection": "thought",
            "plan": "thought",
        }
        yield Passage("news" if news else sorts.get(memory.kind, "news"), i_as_name(own, me), own, memory.id)


def _redated(text: str, said_at: int, now: int) -> str:
    """With "tomorrow" and the like as one would say them now."""
    if midnight(said_at) == midnight(now):
        return text
    days = {"today": 0, "tonight": 0, "tomorrow": DAY, "yesterday": -DAY}
    return re.sub(
        rf"\b({'|'.join(days)})\b",
        lambda day: spoken_day(said_at + days[day[0].lower()], now),
        text,
        flags=re.I,
    )


def of_persona(persona: Persona) -> Iterator[Passage]:
    me = persona.name
    facts = sentences(persona.about)
    facts += [f"{persona.first} lives at {building_of(persona.home)}."] if persona.home else []
    facts += [f"{persona.first} is {persona.age} years old."] if persona.age else []
    facts += [f"{persona.first} is {persona.traits} by nature."] if persona.traits else []
    for fact in facts:
        yield Passage("self", clip(fact, LONGEST), clip(name_as_i(fact, me, persona.first), LONGEST))
    if persona.role:
        yield Passage(
            "self", f"{persona.first}'s job: {persona.role}", name_as_i(persona.role, me, persona.first)
        )
    if routine := clip(persona.routine, LONGEST):
        yield Passage("self", f"{first_name(me)}'s usual day: {routine}", f"My usual day: {routine}")


def of_plan(me: str, blocks: Sequence[Entry], now: int) -> Iterator[Passage]:
    for block in blocks:
        verb = "will be" if block.start > now else "was" if block.end <= now else "am"
        hours = f"{spoken_day(block.start, now)} from {spoken_hour(block.start)} to {spoken_hour(block.end)}"
        doing = re.sub(r"\b(his|her|their)\b(?= \w)", "my", block.text)
        own = f"I {verb} {doing} at {building_of(block.place)} {hours}."
        yield Passage("plan", i_as_name(own, me), own, span=(block.start, block.end))
