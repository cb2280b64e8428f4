"""At bedtime, what has outlived its importance is forgotten, and each such day is folded into a summary."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from agents.core.clock import DAY, midnight
from agents.core.percepts import Forgotten, Line, NewDay, Percept, View
from agents.core.persona import first_name
from agents.core.text import prose
from agents.language.quoting import is_retelling
from agents.mind import Claims, Faculty, Mood, News, Secrets, Timetable
from agents.planning.appearances import Appearances
from memory.records import Memory

TRIVIAL, MIDDLING = 4, 5  # importance, at most
# How long one is kept with no recall, as multiples of the time for which a trivial one is kept
MIDDLING_LASTS, CLAIM_LASTS = 3.5, 7
GONE_OVER = 12  # memories in one night
SUMMARY = 3  # its importance
NAMED = 3  # activities or people in one sentence of a summary
KEPT_KINDS = ("seed", "whisper", "summary")


@dataclass
class DayNotes:
    """What a day is summed up from. Each counts looks, or lines."""

    doing: dict[str, int] = field(default_factory=dict)
    seeing: dict[str, int] = field(default_factory=dict)
    talking: dict[str, int] = field(default_factory=dict)


@dataclass
class Forgetting(Faculty):
    name = "forgetting"
    days: dict[int, DayNotes] = field(default_factory=dict)  # by midnight, until each is summed up
    summaries: dict[int, int] = field(default_factory=dict)  # the memory of each day, by midnight
    looked: int = 0
    given: int | None = None  # the last of the memories that they began with

    def perceive(self, percept: Percept) -> None:
        mind = self.mind
        if not (mind.settings.forgets_after and mind.settings.memory):
            return
        if isinstance(percept, View):
            if self.given is None:
                self.given = max((each.id for each in mind.stream), default=0)
            self._note(percept)
        elif isinstance(percept, Line) and percept.speaker != mind.persona.name:
            talking = self._today().talking
            talking[percept.speaker] = talking.get(percept.speaker, 0) + 1
        elif isinstance(percept, NewDay):
            self._forget(mind.settings.forgets_after)
            self._go_over(mind.settings.forgets_after)

    def _today(self) -> DayNotes:
        return self.days.get(day := midnight(self.mind.now)) or self.days.setdefault(day, DayNotes())

    def _note(self, view: View) -> None:
        """Four times an hour, so that it counts time, and costs little. It has only what others could see."""
        mind, block = self.mind, self.mind[Timetable].current
        if mind.now - self.looked < DAY // 96 or not block or block.reason == "sleep" or not view.place:
            return
        self.looked, today = mind.now, self._today()
        doing = f"{mind.book.activity(mind[Appearances].outward(block))} {mind.at(view.place)}"
        today.doing[doing] = today.doing.get(doing, 0) + 1
        for person in view.people[:NAMED]:
            today.seeing[person.name] = today.seeing.get(person.name, 0) + 1

    def _forget(self, after: int) -> None:
        mind, by_day = self.mind, defaultdict(list)
        needed = {each for faculty in mind.faculties.values() for each in faculty.relies_on()}
        for memory in mind.stream:
            if (
                memory.created <= mind.now - after
                and memory.id not in needed
                and self._has_faded(memory, after)
            ):
                by_day[midnight(memory.created)].append(memory.id)
        for day, memories in by_day.items():
            if day not in self.summaries:
                open_ones = [each for each in memories if not mind[Secrets].hides(each)]
                self.summaries[day] = self._sum_up(day, open_ones).id
            mind.stream.forget(memories)
            mind.journal.forgot(memories, self.summaries[day])
        if by_day:
            mind.notice(Forgotten(frozenset(each for memories in by_day.values() for each in memories)))

    def _go_over(self, after: int) -> None:
        """Recalls what has mattered and has long lain idle, or recency would bury it under newer things."""
        mind, stream, felt = self.mind, self.mind.stream, self.mind[Mood].deeply_felt
        known = [each for each in mind[Claims].known if stream.importance(each) > MIDDLING or each in felt]
        idle = (
            each
            for each in known
            if stream[each].kind != "reflection" and not mind.within(after, stream.accessed(each))
        )
        mind.recall(
            "sleep", "what has mattered to me", GONE_OVER, sorted(idle, key=stream.accessed)[:GONE_OVER]
        )

    def _has_faded(self, memory: Memory, after: int) -> bool:
        mind = self.mind
        importance, idle = mind.stream.importance(memory.id), mind.now - mind.stream.accessed(memory.id)
        if memory.kind == "speech" and memory.id > (self.given or 0) and self._adds_nothing(memory):
            return True
        if memory.kind in KEPT_KINDS or memory.id <= (self.given or 0) or importance > MIDDLING:
            return False
        if memory.id in mind[Claims].known:
            return importance <= TRIVIAL and idle >= CLAIM_LASTS * after
        return importance <= TRIVIAL or idle >= MIDDLING_LASTS * after

    def _adds_nothing(self, memory: Memory) -> bool:
        """They passed on a memory that they still have, or heard again what they knew."""
        claim, news = self.mind[Claims].known.get(memory.id), self.mind[News]
        return is_retelling(memory) or bool(claim and claim.passed_on and memory.id in news.repeats)

    def _sum_up(self, day: int, sources: Sequence[int]) -> Memory:
        book, notes = self.mind.book, self.days.pop(day, DayNotes())
        seen = {name: count for name, count in notes.seeing.items() if name not in notes.talking}
        parts = []
        for name, counts in (("doing", notes.doing), ("talking", notes.talking), ("seeing", seen)):
            if most := [each for each, _ in Counter(counts).most_common(NAMED)]:
                listed = book.series(most if name == "doing" else [*map(first_name, most)])
                parts.append(book.note(f"day-{name}", what=listed))
        text = prose([book.note("day", day=book.day(day, 0)), *(parts or [book.note("day-quiet")])])
        return self.mind.remember(text, "summary", sources, importance=SUMMARY)
