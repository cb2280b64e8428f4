"""Turns what a mind reports into rows of the story."""

import json
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass

from agents.core.appointment import Appointment
from agents.core.clock import iso, stamp
from agents.core.dealings import Dealing
from agents.core.errand import Note, Undertaking
from agents.core.plan import Entry
from agents.core.wares import Goods
from agents.mind.journal import Fate, Level, Progress
from memory.records import Memory, Recalled
from town.runfile.story import Story


@dataclass(frozen=True)
class StoryJournal:
    story: Story
    resident: str
    now: Callable[[], int]
    where: Callable[[], str]
    worded: Callable[[str], str]  # gives an activity in the resident's language

    def new_memory_id(self) -> int:
        return self.story.next_id("memory_records")

    def remembered(self, memory: Memory, importance: int, rated: bool) -> None:
        self.story.add(
            "memory_records", self.resident, iso(memory.created), memory.kind, memory.text, importance
        )
        for source in memory.sources:
            self.story.add("memory_links", memory.id, source)
        if rated:
            self.rated(memory.id, importance)
        if memory.kind == "reflection" and memory.created == self.now():
            self._event("reflect", memory.text)

    def rated(self, memory: int, importance: int) -> None:
        self.story.add("ratings", iso(self.now()), memory, importance)

    def recalled(self, purpose: str, query: str, found: Sequence[Recalled]) -> None:
        recall = self._add("recalls", purpose, query)
        for hit in found:
            self.story.add(
                "recalled", recall, hit.memory.id, hit.recency, hit.importance, hit.relevance, hit.score
            )

    def planned(self, level: Level, why: str, entries: Sequence[Entry]) -> None:
        listed = [
            vars(e) | {"start": iso(e.start), "end": iso(e.end), "text": self.worded(e.text)} for e in entries
        ]
        self._add("plans", level, why, _as_json(listed))

    def decided(self, appointment: Appointment) -> None:
        p = appointment
        self._add("commitments", p.standing, p.place, iso(p.start), iso(p.end), p.what, p.memory)
        self._event("commit", f"{p.standing}: {p.place}, {stamp(p.start)}")

    def kept_private(self, appointment: Appointment) -> None:
        self._add("private_appointments", appointment.memory)

    def newsworthy(self, memory: int, text: str) -> None:
        self._add("news", memory, text)

    def learned(self, place: str) -> None:
        self._add("known_places", place)

    def viewed(self, other: str, memory: int) -> None:
        self._add("views", other, memory)

    def tied(self, other: str, kind: str, closeness: float, feeling: float, memory: int | None) -> None:
        self._add("ties", other, kind, closeness, feeling, memory)

    def guarded(self, memory: int, fate: Fate, other: str | None) -> None:
        self._add("secrets", memory, fate, other)

    def intended(self, memory: int | None, standing: Progress, act: str, target: str) -> None:
        self._add("intentions", memory, standing, act, target)

    def settled(self, purpose: str, subject: str, answer: bool, reasons: Sequence[str]) -> None:
        self._add("decisions", purpose, subject, int(answer), _as_json(reasons))

    def needed(self, need: str, level: float, hourly: float) -> None:
        self._add("needs", need, level, hourly)

    def felt(self, feeling: str, strength: float, half_life: int, memory: int | None) -> None:
        self._add("moods", feeling, strength, half_life, memory)

    def strove(self, memory: int, text: str, standing: str, steps: int, needed: int) -> None:
        self._add("goals", memory, text, standing, steps, needed)

    def forgot(self, memories: Sequence[int], summary: int) -> None:
        for memory in memories:
            self._add("forgotten", memory, summary)

    def believed(self, store: str, holds: Goods) -> None:
        self._add("beliefs", store, _as_json(holds))

    def undertook(self, undertaking: Undertaking) -> None:
        u, e = undertaking, undertaking.errand
        terms = (iso(e.start), iso(e.by), e.person, e.place, e.thing, e.steps)
        self._add("errands", u.memory, u.standing, u.text, _as_json(e.wants), _as_json(u.missing), *terms)
        if u.standing != "begun" or u.missing == e.wants:
            self._event("errand", f"{u.standing}: {u.text}")

    def noted(self, note: Note) -> int:
        return self._add("thoughts", *astuple(note))

    def resolved(self, dealing: Dealing, text: str) -> None:
        self.story.add("dealings", *dealing_row(dealing, text, [self.resident]))

    def _add(self, table: str, *values: object) -> int:
        return self.story.add(table, iso(self.now()), self.resident, *values)

    def _event(self, kind: str, text: str) -> None:
        self.story.event(self.now(), kind, self.resident, self.where(), text)


def dealing_row(dealing: Dealing, text: str, knowers: Sequence[str]) -> tuple[str, ...]:
    who = (dealing.by, dealing.to, _as_json(knowers))
    return iso(dealing.time), *who, dealing.matter, dealing.kind, _as_json(dealing.terms), text


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
