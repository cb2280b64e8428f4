"""The lower levels of a plan: only the near future is broken into subtasks and steps."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache

from agents.cognition.habits import Habits
from agents.core.clock import HOUR, MINUTE
from agents.core.intentions import Thought
from agents.core.percepts import NewDay, Percept
from agents.core.places import building_of
from agents.core.plan import LONGEST_STEP, SHORTEST_STEP, Entry, at
from agents.core.questions import AT_ONCE, LEISURE, Write, next_lull
from agents.language.parsing import activities
from agents.mind import Due, Faculty, Surroundings, Timetable
from agents.planning.activities import without_company
from agents.planning.appearances import Appearances
from agents.planning.placing import can_be_done
from agents.prompts import daily as prompts
from agents.prompts.templates import Template

SUBTASK = HOUR  # its usual length
LOOKAHEAD = 45 * MINUTE  # long enough to hold two lulls
LIST_TOKENS = 40
BELONGS = 0.22  # cosine similarity at which a subtask is taken to belong to its block
SAME_ACTIVITY = 0.8  # cosine similarity at which it is broken down as it was before


@dataclass
class Breakdown(Faculty):
    """It keeps phrases by activity and place, with no times, so a revision leaves no stale steps behind."""

    name = "breakdown"
    subtasks: dict[str, tuple[str, ...]] = field(default_factory=dict)
    steps: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._divided = cache(_divided)  # for one day

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, NewDay):
            self.subtasks, self.steps = {}, {}
            self._divided.cache_clear()

    def thinking_due(self) -> Iterator[Due]:
        if self.mind.settings.planning and (entry := self._next_undivided()):
            yield Due("break down", self._break_down(entry), entry.start < next_lull(self.mind.now) + LEISURE)

    def current(self) -> tuple[Entry, Entry, Entry] | None:
        """The block, subtask and step that cover this moment, if it is planned yet."""
        if (block := self.mind[Timetable].current) is None:
            return None
        if block.is_whole:
            return block, block, block
        subtask = at(self.subtasks_of(block), self.mind.now)
        step = subtask and at(self.steps_of(subtask), self.mind.now)
        assert subtask and step
        return block, subtask, step

    def lacks_subtasks(self, block: Entry) -> bool:
        return _count_subtasks(block) > 1 and _key(block) not in self.subtasks

    def subtasks_of(self, block: Entry) -> list[Entry]:
        return self._divided(block, self.subtasks.get(_key(block)) or (block.text,), _count_subtasks(block))

    def steps_of(self, subtask: Entry) -> list[Entry]:
        texts, length = self.steps.get(_key(subtask)) or (subtask.text,), subtask.end - subtask.start
        fewest, most = -(-length // LONGEST_STEP), length // SHORTEST_STEP
        return self._divided(subtask, texts, max(fewest, min(len(texts), most)))

    def _next_undivided(self) -> Entry | None:
        """The first block or subtask of the near future that lacks its next level."""
        now = self.mind.now
        for block in self.mind[Timetable].blocks:
            if block.end <= now or block.start > now + LOOKAHEAD or block.is_whole:
                continue
            if self.lacks_subtasks(block):
                return block
            for each in self.subtasks_of(block):
                near = now < each.end and each.start <= now + LOOKAHEAD
                if near and each.end - each.start > LONGEST_STEP and _key(each) not in self.steps:
                    return each
        return None

    def _break_down(self, entry: Entry) -> Thought[None]:
        mind, long = self.mind, _count_subtasks(entry) > 1
        at_home = mind.name_of(entry.place) == "home"
        where = "home" if at_home else mind[Surroundings].places[entry.place].kind
        listed = yield from self._list(entry, prompts.PARTS if long else prompts.STEPS, where)
        texts = [without_company(mind, text) for text in listed]
        if entry.reason == "routine" and can_be_done(mind, entry.text, entry.place):  # or the routine insists
            texts = [text for text in texts if can_be_done(mind, text, entry.place)]
        if long:  # the block's own words lead, and subtasks that wander off from them are left out
            fits = zip(texts, mind.similarity.to_each(f"{entry.text} at {where}", texts), strict=True)
            self.subtasks[_key(entry)] = (entry.text, *(text for text, fit in fits if fit >= BELONGS))
        else:
            self.steps[_key(entry)] = tuple(texts) or (entry.text,)

    def _list(self, entry: Entry, template: Template, where: str) -> Thought[tuple[str, ...]]:
        mind, purpose = self.mind, template.name
        values = {"activity": mind.book.activity(entry.text), "place": where}
        at_leisure = mind.persona.work and building_of(entry.place) != building_of(mind.persona.work)
        if (
            at_leisure and where != "home" and not mind.detail.free_hand
        ):  # or a mechanic checks a cafe's brakes
            values["outline"] = mind.book.phrase(prompts.OFF_DUTY)
        first, retry = (
            mind.book.for_activities(mind.book.fill(template, again=again, **values), several=True)
            for again in ("", mind.book.phrase(prompts.AGAIN))
        )

        def parse(text: str, attempt: int) -> tuple[str, ...] | None:
            if mind.book.foreign:  # with no first words to go on from, a model may repeat the heading
                text = text.replace(f" at {where}", "").strip().removeprefix(f"{mind.persona.first},")
            return activities(text, mind.book.foreign)

        takes = LEISURE if entry.start > mind.now + 2 * LEISURE else AT_ONCE
        habit = mind[Habits].like(kind := f"{purpose} at {entry.place}", entry.text, SAME_ACTIVITY)
        most = mind.book.room_for(LIST_TOKENS)
        listed: tuple[str, ...] | None = yield Write(
            purpose,
            first,
            retry,
            parse,
            most,
            takes,
            ("\n", "."),
            habit,
        )
        if habit:
            mind[Appearances].note_old_habit(habit)
        elif listed:
            mind[Habits].learn(kind, entry.text, answer := f"{', '.join(listed)}.")
            mind[Appearances].note_new_habit(answer)
        return listed or ()


def _key(entry: Entry) -> str:
    return f"{entry.text} at {entry.place}"


def _count_subtasks(block: Entry) -> int:
    return max(1, round((block.end - block.start) / SUBTASK - 0.01))


def _divided(whole: Entry, texts: tuple[str, ...], count: int) -> list[Entry]:
    minutes = (whole.end - whole.start) // MINUTE
    cuts = [whole.start + minutes * i // count * MINUTE for i in range(count)] + [whole.end]
    return [replace(whole, start=cuts[i], end=cuts[i + 1], text=texts[i % len(texts)]) for i in range(count)]
