"""Needs fall with time and are met by what a resident does. One that presses changes their plan."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from agents.core.clock import DAY, HOUR, MINUTE, midnight
from agents.core.inner_life import COMPANY, FOOD, PRESSING, REST, Need
from agents.core.intentions import Thought
from agents.core.percepts import Begun, Claim, Line, Mention, NewLife, Percept, View
from agents.core.places import Place, building_of
from agents.core.plan import NAP, Entry
from agents.core.routine import NIGHTS_SLEEP, meal_at
from agents.language.dates import day_in
from agents.mind import Claims, Cue, Due, Faculty, Section, Surroundings, Temperament, Ties, Timetable
from agents.mind.judging import verdicts
from agents.planning.acting import Acting
from agents.planning.day import DayPlanning
from agents.planning.placing import bed_of, is_nap
from agents.planning.suiting import open_places, suiting
from agents.planning.usual_day import UsualDay
from agents.planning.washing import Washing
from agents.prompts import daily as prompts
from agents.prompts import hypotheses

ASLEEP = 1 / 3  # the pace at which a need falls in sleep
FILLS = 15 * MINUTE  # of doing what meets a need, to raise it from 0 to 1
NAP_FILLS = 3 * HOUR  # the same for rest. A night takes `NIGHTS_SLEEP`.
A_LINE = 0.12  # what each line of a talk adds to company
LOW, FULL = 0.1, 1.0  # the levels that words can set
STAYS = {FOOD: 20 * MINUTE, REST: HOUR}
USUAL_STAY = 45 * MINUTE
PECKISH = 0.6  # the level of food from which they have breakfast
BREAKFAST = range(15 * MINUTE, 2 * HOUR)  # after waking
CAN_WAIT = 75 * MINUTE  # for a meal that is planned, or for bed
TRIES_AGAIN = {COMPANY: 4 * HOUR}  # after a try that has not met it
USUAL_PAUSE = 90 * MINUTE
# Cosine similarities
MEETS, TOUCHES = 0.55, 0.2  # of an activity to what meets a need, and of a claim to how it feels
SUITS, SERVES_FOOD = 0.35, 0.7  # of a place to those, and to `OF_EATING_OUT`
FELT = 0.6  # the judge's probability that words show a need, or its opposite


@dataclass
class Level:
    value: float
    time: int
    rate: float = 0.0  # for each second since then

    def at(self, time: int) -> float:
        return min(1.0, max(0.0, self.value + self.rate * (time - self.time)))


@dataclass
class Needs(Faculty):
    name = "needs"
    levels: dict[str, Level] = field(default_factory=dict)
    doing: tuple[str, str] | None = None  # the activity and the place that the rates are for
    tried: dict[str, int] = field(default_factory=dict)  # when they last set out to meet each

    def pressing(self) -> list[Need]:
        """The lowest first. One that is being met does not press."""
        now, levels = self.mind.now, self.levels
        low = [
            each
            for each in self.mind.settings.needs
            if (level := levels.get(each.name)) and level.rate <= 0 and level.at(now) <= PRESSING
        ]
        return sorted(low, key=lambda each: levels[each.name].at(now))

    def presses(self, name: str) -> bool:
        return any(each.name == name for each in self.pressing())

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, View | Begun):
            self._follow()
        elif isinstance(percept, Line) and COMPANY in self.levels:
            self._set(COMPANY, self.levels[COMPANY].at(self.mind.now) + A_LINE)
        elif isinstance(percept, NewLife) and percept.arrived:
            self.levels, self.doing = {}, None

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        """Only what they know of themselves today can say that they are hungry."""
        mind = self.mind
        if isinstance(matter, Mention) or matter.teller or matter.memory.kind not in ("seed", "whisper"):
            return
        day = day_in(mind.marks.note(matter.text), matter.memory.created) or matter.memory.created
        if min(day, matter.memory.created) < midnight(mind.now) - DAY:
            return
        for need in mind.settings.needs:
            cue = hypotheses.OF_NEEDS.get(need.name, f"{need.feeling}, {need.met_by}")
            if matter.memory.kind == "whisper" or mind.similarity.to_each(matter.text, [cue])[0] >= TOUCHES:
                told = mind[Claims].note(matter).narrated
                (found,) = yield from verdicts(mind, told, hypotheses.IN_NEED, feeling=need.feeling)
                if found.entails > FELT:
                    self._set(need.name, LOW)
                elif found.contradicts > FELT and matter.memory.kind == "whisper":
                    self._set(need.name, FULL)

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        """A plan is for another time."""
        for need in self.pressing()[:1] if cue.purpose != "plan" else ():
            yield Section.NOW, self.mind.book.phrase(prompts.IN_NEED, feeling=need.feeling)

    def thinking_due(self) -> Iterator[Due]:
        mind = self.mind
        if COMPANY in self.levels and mind[Temperament].sociability is None:
            yield Due("sociability", mind[Temperament].find_sociability())
        block = mind[Timetable].current
        if not block or block.reason not in ("routine", "goal") or mind[Washing].under_way:
            return
        for need in self.pressing() or self._breakfast(block):
            pause = TRIES_AGAIN.get(need.name, USUAL_PAUSE)
            if mind.settings.planning and not mind.within(pause, self.tried.get(need.name)):
                yield Due("need", self._see_to(need), pressing=True)
                return

    def _breakfast(self, block: Entry) -> list[Need]:
        """They eat before they leave home, without waiting for hunger to press."""
        mind, food = self.mind, self.levels.get(FOOD)
        peckish = food and food.rate <= 0 and food.at(mind.now) <= PECKISH
        if peckish and mind.now - mind[DayPlanning].wake in BREAKFAST and mind.name_of(block.place) == "home":
            return [each for each in mind.settings.needs if each.name == FOOD]
        return []

    def _follow(self) -> None:
        """Sets each need rising or falling, by what they are doing now."""
        mind, here = self.mind, self.mind[Surroundings].here
        subtask = mind[Acting].subtask
        there = subtask and mind.now < subtask.end and building_of(subtask.place) == building_of(here or "")
        doing = (subtask.text, subtask.place) if subtask and there else ("", "")
        if doing != self.doing:
            self.doing = doing
            for need in mind.settings.needs:
                level, rate = self.levels.get(need.name), self._rate(need, subtask if there else None)
                if not level or level.rate != rate:
                    self._set(need.name, level.at(mind.now) if level else need.level, rate)

    def _rate(self, need: Need, doing: Entry | None) -> float:
        mind = self.mind
        night = doing is not None and doing.reason == "sleep"
        asleep = night or (doing is not None and is_nap(mind, doing))
        if need.name == REST and asleep:
            return 1 / (NIGHTS_SLEEP if night else NAP_FILLS)
        if doing and not asleep and self._meets(need, doing):
            return 1 / FILLS
        sociability = mind[Temperament].sociability if need.name == COMPANY else None
        pace = 1 if sociability is None else 2 * sociability
        return -(1 - PRESSING) / need.lasts * pace * (ASLEEP if asleep else 1)

    def _meets(self, need: Need, doing: Entry) -> bool:
        mind = self.mind
        if need.met_by:
            return doing.text == need.met_by or mind.similarity.to_each(doing.text, [need.met_by])[0] >= MEETS
        return need.name == FOOD and mind.marks.kind_of(doing.text) == "meal"

    def _set(self, name: str, value: float, rate: float | None = None) -> None:
        rate = self.levels.get(name, Level(0, 0)).rate if rate is None else rate
        self.levels[name] = level = Level(round(min(value, 1.0), 3), self.mind.now, rate)
        self.mind.journal.needed(name, level.value, round(rate * HOUR, 4))

    def _see_to(self, need: Need) -> Thought[None]:
        yield from ()
        mind, now = self.mind, self.mind.now
        self.tried[need.name] = now
        if not (place := self._where(need)):
            return
        doing = need.met_by or {FOOD: f"having {meal_at(now)}", REST: NAP}.get(need.name)
        walk = mind.directory.walk(mind[Surroundings].here or mind.persona.home, place.address)
        end, thing = (
            now + walk + STAYS.get(need.name, USUAL_STAY),
            bed_of(mind) if need.name == REST else None,
        )
        block = Entry(now, end, doing or "looking for company", place.address, thing, "need")
        mind[Timetable].set("needs", block, mind.book.phrase(prompts.IN_NEED, feeling=need.feeling))

    def _where(self, need: Need) -> Place | None:
        """None where it has to wait, or will soon be met anyway."""
        mind, around, now = self.mind, self.mind[Surroundings], self.mind.now
        home, usual = around.places[mind.persona.home], mind[UsualDay].fixed_at(now)
        soon = [each for each in mind[Timetable].blocks if now < each.start <= now + CAN_WAIT]
        if any(self._meets(need, each) or (each.reason == "sleep" and need.name != FOOD) for each in soon):
            return None
        places, at_work = open_places(mind, now), bool(usual and usual.kind == "work")
        if need.name == FOOD and not need.met_by:
            block = mind[Timetable].current
            if block and (at_work or mind.name_of(block.place) == "home"):
                return around.places[block.place]
            serving = suiting(mind, hypotheses.OF_EATING_OUT, places, SERVES_FOOD)
            return need.place or next((each for each in places if each in serving), home)
        if at_work and mind.name_of(around.here or "") != "home":
            return None
        if need.place:
            return need.place if need.place.open_during(now, now + USUAL_STAY) else None
        if need.met_by:
            return next(iter(suiting(mind, [need.met_by], places, SUITS)), home)
        if need.name == REST:
            return home
        if any(each.reason == "commitment" for each in soon):
            return None
        return None if around.in_sight or not mind[DayPlanning].is_free(now) else self._among_people(places)

    def _among_people(self, places: list[Place]) -> Place | None:
        seen = Counter(tie.seen_at for tie in self.mind[Ties].people.values())
        work = building_of(self.mind.persona.work or "")  # whose hours they do not heed, having its key
        places = [each for each in places if each.building != work]
        likely = suiting(self.mind, hypotheses.OF_COMPANY, places, -1)
        return max(likely, key=lambda each: seen[each.address], default=None)
