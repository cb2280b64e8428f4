"""Goals last for days. Each day's free time has a step towards one, until it is reached or given up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from agents.core.clock import MINUTE
from agents.core.inner_life import Persistence
from agents.core.intentions import Thought
from agents.core.percepts import Begun, ChangeOfHeart, Claim, Mention, NewDay, NewLife, Percept, View
from agents.core.places import Place
from agents.core.plan import Entry, Slot
from agents.core.questions import Together, Write
from agents.core.text import as_sentence, clip
from agents.language.grammar import i_as_name
from agents.language.parsing import activity
from agents.mind import (
    Claims,
    Cue,
    Due,
    Faculty,
    Mood,
    News,
    Secrets,
    Section,
    Surroundings,
    Timetable,
)
from agents.mind.judging import shows, verdicts
from agents.mind.mind import MEMORY_LIMIT
from agents.planning.activities import ACTIVITY_TOKENS, without_company
from agents.planning.appearances import Appearances
from agents.planning.day import DayPlanning
from agents.planning.suiting import open_places, suiting
from agents.prompts import daily as prompts
from agents.prompts import hypotheses

MOST = 3  # held at once
LONGEST_STEP, SHORTEST_STEP = 90 * MINUTE, 30 * MINUTE
COUNTS = 20 * MINUTE  # after its beginning, when a step counts as taken
DRAFTS = 2  # of a step
WORKING = "working towards a goal"
# Cosine similarities to a goal
SUITS = 0.3  # of a place
SERVES = 0.2  # of a step
BEARS_ON = 0.25  # of a claim that may end it
SAME = 0.7  # of another goal
OVER = 0.8  # the judge's probability that it is reached, or cannot be
STEP, ENDING = 4, 8  # the importance of those memories
FELT = {"reached": ("glad", 0.9), "given up": ("sad", 0.6)}


@dataclass
class Goal:
    text: str  # in the first person
    memory: int  # that it is from
    since: int  # its last step, or else when it was taken up
    needed: int  # steps
    place: str | None = None
    steps: list[str] = field(default_factory=list)  # that are done


@dataclass
class Goals(Faculty):
    name = "goals"
    held: list[Goal] = field(default_factory=list)
    ended: list[str] = field(default_factory=list)  # texts, so that the persona does not bring one back
    searched: bool = False  # the persona
    planned_until: int | None = None  # the bedtime of the last day that was given a step
    step: tuple[int, Entry] | None = None  # the one that is planned, with its goal's memory
    begun: int | None = None  # when they started on it

    def adopt(self, text: str, memory: int, place: Place | None = None, steps: int | None = None) -> None:
        mind = self.mind
        if not (mind.settings.goals and self._is_new(text)):
            return
        if place := place or next(iter(mind.directory.places_in(text)), None):
            mind[Surroundings].learn(place)
        goal = Goal(clip(text, MEMORY_LIMIT), memory, mind.now, steps or mind.settings.goals.steps)
        self.held.append(replace(goal, place=place.address if place and not place.barred else None))
        self._record(goal, "held")

    def perceive(self, percept: Percept) -> None:
        mind = self.mind
        if isinstance(percept, Begun) and percept.subtask.reason == "goal":
            self.begun = self.begun or mind.now
        elif isinstance(percept, View) and self.step and self.begun and not mind.within(COUNTS, self.begun):
            self._take_step(*self.step)
        elif isinstance(percept, ChangeOfHeart) and self.step and mind[Mood].shown == "sad":
            self.step = None
            mind[Timetable].set("steps", None, percept.why)
        elif isinstance(percept, NewLife):
            self.searched, self.planned_until, self.step = False, None, None
            self.held = (
                [replace(each, since=mind.now) for each in self.held] if percept.arrived else self.held
            )
        elif isinstance(percept, NewDay) and mind.settings.planning:
            patience = (mind.settings.goals or Persistence()).patience
            for goal in [each for each in self.held if not mind.within(patience, each.since)]:
                self._end(goal, "given up")

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        mind = self.mind
        if isinstance(matter, Mention) or not mind.settings.goals:
            return
        self._search_persona()
        aims = mind.marks.aims(matter.text)
        if not aims and matter.memory.kind != "reflection":
            for goal in [each for each in self.held if each.memory != matter.memory.id]:
                yield from self._reconsider(goal, matter)
        if aims and matter.memory.kind == "reflection" and not (yield from self._is_a_resolve(matter)):
            return
        for aim in aims if not matter.teller else ():
            self.adopt(as_sentence(aim.strip(" ,;")) if aims[1:] else matter.text, matter.memory.id)

    def thinking_due(self) -> Iterator[Due]:
        mind, bedtime = self.mind, self.mind[DayPlanning].bedtime
        if mind[Claims].knows_self:  # its secrets have been found
            self._search_persona()
        if self.held and mind.settings.planning and bedtime and bedtime != self.planned_until:
            yield Due("goal", self._plan_step(bedtime), pressing=True)

    def relies_on(self) -> Iterable[int | None]:
        return (each.memory for each in self.held)

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        """With a free hand, a model is told what they are working for."""
        mind = self.mind
        for goal in self.held if mind.detail.free_hand else ():
            if not (cue.aloud and mind[Secrets].hides(goal.memory)):
                yield Section.SELF, i_as_name(goal.text, mind.persona.first)

    def _is_new(self, text: str) -> bool:
        """And whether there is room for it."""
        known = [*(each.text for each in self.held), *self.ended]
        return len(self.held) < MOST and not (known and self.mind.similarity.closest(text, known)[1] >= SAME)

    def _search_persona(self) -> None:
        """A goal in it becomes a memory. One that is a secret is a memory already."""
        mind, claims = self.mind, self.mind[Claims]
        if not (mind.settings.goals and mind.settings.memory) or self.searched:
            return
        self.searched = True
        for note in claims.written():
            if mind.marks.aims(note.own) and self._is_new(note.own):
                self.adopt(note.own, mind.remember(note.own, "seed", importance=ENDING).id)

    def _is_a_resolve(self, insight: Claim) -> Thought[bool]:
        """Most insights that speak of a goal only dwell on one that they have, or on someone else's."""
        mind, known = self.mind, [*(each.text for each in self.held), *self.ended]
        dwells = known and mind.similarity.closest(insight.text, known)[1] >= BEARS_ON
        if (
            dwells
            or mind.others_in(insight.text)
            or {each.memory for each in self.held} & {*insight.memory.sources}
        ):
            return False
        return (yield from shows(mind, mind[Claims].note(insight).narrated, hypotheses.HAS_A_GOAL))

    def _reconsider(self, goal: Goal, claim: Claim) -> Thought[None]:
        mind = self.mind
        if mind.similarity.to_each(claim.text, [goal.text])[0] < BEARS_ON:
            return
        wish, news = i_as_name(goal.text, mind.persona.first), mind[Claims].note(claim).narrated
        told = hypotheses.GOAL_AND_NEWS.format(goal=wish, news=news)
        reached, lost = yield from verdicts(mind, told, hypotheses.GOAL_REACHED, hypotheses.GOAL_LOST)
        if max(reached.entails, lost.entails) > OVER and goal in self.held:
            self._end(goal, "reached" if reached.entails > lost.entails else "given up", claim.memory.id)

    def _plan_step(self, bedtime: int) -> Thought[None]:
        mind, goal = self.mind, min(self.held, key=lambda each: each.since)
        if mind[Mood].shown != "sad" and (found := self._time_and_place(goal)):
            slot, place = found
            wish = i_as_name(goal.text, mind.persona.first)
            if mind[Secrets].hides(goal.memory):
                mind[Appearances].note_private(wish)
            doing = yield from self._word_step(goal, mind[DayPlanning].time_to_plan(slot))
            if goal in self.held:
                block = Entry(slot.start, slot.end, doing or WORKING, place.address)
                self.step, self.begun = (goal.memory, replace(block, reason="goal")), None
                mind[Timetable].set("steps", self.step[1], wish)
        self.planned_until = bedtime

    def _word_step(self, goal: Goal, takes: int) -> Thought[str | None]:
        """Of a few drafts, the one that is nearest to the goal. One that is new comes first."""
        mind, book = self.mind, self.mind.book
        prompt = book.for_activities(book.fill(prompts.STEP, goal=goal.text))
        draft = Write(
            "step",
            prompt,
            prompt,
            lambda text, _: activity(text, book.foreign),
            book.room_for(ACTIVITY_TOKENS),
            takes,
            ("\n", "."),
        )
        drafts = [*dict.fromkeys(filter(None, (yield Together((draft,) * DRAFTS))))]
        fits = dict(zip(drafts, mind.similarity.to_each(goal.text, drafts) if drafts else (), strict=True))
        apt = (each for each in drafts if fits[each] >= SERVES)
        best = max(apt, key=lambda each: (each not in goal.steps, fits[each]), default=None)
        return best and without_company(mind, mind.marks.timeless(best))

    def _time_and_place(self, goal: Goal) -> tuple[Slot, Place] | None:
        """The first free time at which its place is open, and that is not promised."""
        mind, places = self.mind, self.mind[Surroundings].places
        public = [each for each in places.values() if not (each.private or each.bathroom)]
        best = (
            places[goal.place] if goal.place else next(iter(suiting(mind, [goal.text], public, SUITS)), None)
        )
        for place in filter(None, (best, None if goal.place else places[mind.persona.home])):
            for free in mind[DayPlanning].free:
                start = max(free.start, mind.now)
                start = place.hours.opening(start) if place.hours else start
                end = min(
                    free.end, start + LONGEST_STEP, (place.hours and place.hours.closing(start)) or free.end
                )
                taken = any(each.start < end and start < each.end for each in mind[Timetable].promised)
                fits = end - start >= SHORTEST_STEP and not taken
                if fits and (place.private or place in open_places(mind, start)):
                    return Slot(start, end), place
        return None

    def _take_step(self, memory: int, block: Entry) -> None:
        mind, self.step, self.begun = self.mind, None, None
        for goal in [each for each in self.held if each.memory == memory][:1]:
            goal.steps.append(block.text)
            goal.since = mind.now
            text = mind.book.note("step", doing=mind.book.activity(block.text))
            mind.remember(text, "observation", [goal.memory], importance=STEP)
            self._record(goal, "held")
            if len(goal.steps) >= goal.needed:
                self._end(goal, "reached")

    def _end(self, goal: Goal, standing: str, cause: int | None = None) -> None:
        """Where a claim has ended it, that is the news, and has moved them already."""
        mind = self.mind
        self.held.remove(goal)
        self.ended.append(goal.text)
        self._record(goal, standing)
        mind[Claims].note_intention(goal.memory, ended=True)
        text = mind.book.note(standing.replace(" ", "-"), what=goal.text)
        memory = mind.remember(text, "observation", [goal.memory, *filter(None, [cause])], importance=ENDING)
        mind[Claims].keep(Claim(memory, text))
        if self.step and self.step[0] == goal.memory:
            self.step, self.planned_until = None, None
            mind[Timetable].set("steps", None, text)
        if cause:
            mind.notice(ChangeOfHeart(text))
        else:
            mind[Mood].feel(*FELT[standing], memory.id)
            if not mind[Secrets].hides(goal.memory):
                mind[News].keep(memory, text)

    def _record(self, goal: Goal, standing: str) -> None:
        self.mind.journal.strove(goal.memory, goal.text, standing, len(goal.steps), goal.needed)
