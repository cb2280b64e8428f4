"""Rebuilds a mind from a record of its past, for a run that can no longer be replayed from its start.

What is on record comes back: memories, news, views, commitments, the day's blocks, and who has been told
what. Thoughts that were under way are thought again.
"""

from dataclasses import dataclass

from agents.core.appointment import Appointment
from agents.core.clock import midnight
from agents.core.dealings import TOOLS
from agents.core.plan import Entry
from agents.core.text import words
from agents.language.dates import when_in
from agents.language.quoting import teller_of
from agents.mind.mind import Mind
from agents.planning.appointments import notice_appointment
from memory.records import Memory


@dataclass(frozen=True)
class Stored:
    memory: Memory
    importance: int | None  # None until rated
    accessed: int


@dataclass(frozen=True)
class Said:
    time: int
    conversation: int
    present: tuple[str, ...]  # the speaker first
    text: str
    source: int | None


@dataclass(frozen=True)
class Past:
    memories: list[Stored]
    news: dict[int, str]
    views: dict[str, int]
    appointments: list[Appointment]
    blocks: list[Entry]  # the day's plan as last revised
    lines: list[Said]  # of every conversation that the resident was in


def recollect(mind: Mind, past: Past) -> None:
    _memories(mind, past)
    mind.news, mind.appointments = past.news, past.appointments
    mind.occasions.update(appointment.memory for appointment in past.appointments)
    for memory, text in past.news.items():
        _news(mind, mind.stream[memory], text)
    for other, view in past.views.items():
        mind.ties[other].view = mind.stream[view].id
    _conversations(mind, past)
    mind.plan.usual = [block for block in past.blocks if block.reason == "routine" and block.end > mind.now]
    mind.plan.urgent = [block for block in past.blocks if block.reason == "reaction"]
    for block in (*mind.plan.usual, *mind.plan.urgent):
        if block.place not in mind.places:
            raise ValueError(f"{block.place} is planned for, and not known")


def _memories(mind: Mind, past: Past) -> None:
    if not past.memories:
        return
    views = set(past.views.values())
    for stored, vector in zip(past.memories, mind.embed([s.memory.text for s in past.memories]), strict=True):
        memory = stored.memory
        mind.store(memory, vector, stored.importance)
        mind.stream.touch(memory.id, stored.accessed)
        if stored.importance is not None:
            mind.ratings[memory.text] = stored.importance
            mind.weigh(memory, stored.importance)
        if memory.kind == "reflection" and memory.id not in views:
            mind.unreflected, mind.reflected = 0, memory.created


def _news(mind: Mind, memory: Memory, text: str) -> None:
    if when_in(text, memory.created):
        if mind.directory.places_in(text):
            mind.occasions.add(memory.id)
        notice_appointment(mind, memory, text, teller_of(memory))  # one that was still undecided
    if memory.kind != "speech":  # the record does not say which of these the day's plan drew on
        mind.private_words.update(words(text))


def _conversations(mind: Mind, past: Past) -> None:
    me = mind.persona.name
    heard = {
        s.memory.sources[0]: s.memory.id for s in past.memories if teller_of(s.memory) and s.memory.sources
    }
    for said in past.lines:
        told = said.source if said.present[0] == me else heard.get(said.source or 0)
        when = when_in(said.text, said.time)
        for tie in (mind.ties[name] for name in said.present if name not in (me, *TOOLS)):
            tie.talked = mind.talked = said.time
            tie.shared += [mind.stream[told].id] if told else []
            tie.invited.update(
                (p.place, p.start) for p in mind.appointments if when and p.start == when.start
            )
    mind.talks = len({said.conversation for said in past.lines if said.time >= midnight(mind.now)})
