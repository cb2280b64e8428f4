"""Illness, an order or bad news can keep a resident in bed, at home, or away from one place."""

from collections.abc import Iterator
from dataclasses import dataclass

from agents.cognition.regard import believes
from agents.core.clock import DAY, midnight, spoken_day
from agents.core.intentions import Thought
from agents.core.percepts import Claim, Mention, NewDay, Percept
from agents.core.places import Place, building_of
from agents.core.plan import Diversion, Entry
from agents.language.dates import day_in
from agents.mind import Claims, Cue, Faculty, News, Section, Timetable
from agents.mind.judging import decide, forecast, odds, settled_by, shows
from agents.planning.appointments import Appointments
from agents.planning.changes import is_direct, spoils
from agents.planning.day import DayPlanning
from agents.planning.placing import bed_of
from agents.planning.usual_day import UsualDay
from agents.prompts import daily as prompts
from agents.prompts import hypotheses
from agents.prompts.forecasts import A_VISIT, STAYS_HOME, STAYS_IN_BED, USUAL_PLAN, Forecast

PLACES_ASKED = 3  # for one claim
CONFINED = 0.7  # the forecaster's chance from which they stay in
BORNE_OUT = 1.0  # the judge's own log odds. A day is lost only where the two agree.
FORBIDS = 2.0  # the same for keeping away from a place that is named
TOUCHES = 0.1  # cosine similarity to a subject, below which the judge is not asked of an old memory
RESTING = "lying ill in bed"


@dataclass
class Hindrances(Faculty):
    name = "hindrances"
    illness: str = ""  # what says that they are ill today, in the third person

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, NewDay) and self.illness:
            self.illness = ""
            self.mind[Timetable].set("resting", None, "a night's sleep")

    def context(self, cue: Cue) -> Iterator[tuple[Section, str]]:
        if self.illness:
            yield Section.NOW, self.mind.book.phrase(prompts.UNWELL)

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        mind = self.mind
        if (
            isinstance(matter, Mention)
            or matter.memory.kind == "reflection"
            or not believes(mind, matter.teller)
        ):
            return
        if matter.memory.id in mind[News].withheld:  # it is an appointment
            return
        text, today = mind[Claims].note(matter).narrated, midnight(mind.now)
        days = {
            midnight(matter.memory.created),
            day_in(mind.marks.note(matter.text), matter.memory.created) or 0,
        }
        if today in days and not matter.teller and (yield from self._stays(matter, STAYS_IN_BED, "today")):
            self._take_to_bed(matter, text)
            return
        for day in sorted(each for each in days if each >= today):
            yield from self._keep_away(matter, text, day)

    def _stays(self, claim: Claim, asked: Forecast, when: str) -> Thought[bool]:
        mind, text = self.mind, self.mind[Claims].note(claim).narrated
        subjects = [hypotheses.OF_ILLNESS, hypotheses.OF_STAYING_IN]
        if claim.passed_on or not (
            is_direct(mind, claim) or mind.similarity.closest(text, subjects)[1] >= TOUCHES
        ):
            return False
        found = yield from forecast(mind, text, asked, day=when)
        if found.entails < CONFINED or (yield from odds(mind, text, asked.statement, day=when)) <= BORNE_OUT:
            return False
        return (yield from self._decide("stay in", "", text))

    def _keep_away(self, claim: Claim, text: str, day: int) -> Thought[None]:
        mind, when = self.mind, spoken_day(day, claim.memory.created)
        if mind[Timetable].diversion_from(day, day + DAY, None):
            return
        if (yield from self._stays(claim, STAYS_HOME, when)):
            self._divert(claim, Diversion(None, day, day + DAY, text), "stay-home")
            return
        named = [
            each for each in mind.directory.places_in(claim.text) if mind.name_of(each.address) != "home"
        ]
        instead = yield from self._instead(text, named, when)
        plans = yield from self._plans(claim, named, day, when)
        for building, plan in plans.items():
            known = mind[Timetable].diversion_from(day, day + DAY, building)
            if (known and known.instead == instead) or (instead and building == instead.building):
                continue
            is_named = any(each.building == building for each in named)
            spoilt = bool(instead and is_named) or (yield from spoils(mind, claim, plan))
            if spoilt and is_named and not instead:  # trouble at a place may as well be a reason to go there
                spoilt = (
                    yield from odds(mind, text, hypotheses.STAYS_AWAY, place=building, day=when)
                ) > FORBIDS
            if spoilt and (yield from self._decide("stay away", f"{building} {when}", text)):
                self._divert(claim, Diversion(building, day, day + DAY, text, instead), "keep-away")

    def _plans(self, claim: Claim, named: list[Place], day: int, when: str) -> Thought[dict[str, str]]:
        """By building. What is said to them may be about their routine, if it names no other place."""
        mind, plans = self.mind, dict[str, str]()
        routine = (named or is_direct(mind, claim)) and (yield from mind[UsualDay].read())
        buildings = [each.building for each in named]
        for slot in sorted(mind[UsualDay].on(day).fixed if routine else (), key=lambda slot: slot.start):
            away = slot.place and mind.name_of(slot.place.address) != "home" and slot.end > mind.now
            if (
                slot.place
                and away
                and (slot.place.building in buildings or (is_direct(mind, claim) and not named))
            ):
                plan = USUAL_PLAN.format(name=mind.persona.first, habit=slot.text, day=when)
                plans.setdefault(slot.place.building, plan)
        for building in buildings:
            plans.setdefault(building, A_VISIT.format(name=mind.persona.first, place=building, day=when))
        return dict(sorted(plans.items(), key=lambda each: each[0] not in buildings)[:PLACES_ASKED])

    def _instead(self, text: str, named: list[Place], when: str) -> Thought[Place | None]:
        """Of two places, one at which they usually are may have been swapped for the other."""
        routine = {place.building for place in self.mind.directory.places_in(self.mind.persona.routine)}
        usual = [each.building in (*routine, building_of(self.mind.persona.work or "")) for each in named]
        if sorted(usual) == [False, True]:
            other = named[usual.index(False)]
            if (
                yield from shows(self.mind, text, hypotheses.HELD_THERE, place=other.building, day=f" {when}")
            ):
                return other
        return None

    def _decide(self, purpose: str, subject: str, text: str) -> Thought[bool]:
        """The judge has found what may be a hindrance. A model with a free hand has the last word."""
        return decide(self.mind, Cue(purpose, notes=[text], subject=text), subject, settled_by(text))

    def _take_to_bed(self, claim: Claim, text: str) -> None:
        mind, self.illness = self.mind, text
        day = midnight(mind.now)
        self._divert(claim, Diversion(None, day, day + DAY, text), "stay-in-bed")
        home = mind.persona.home
        mind[Timetable].set(
            "resting", Entry(mind.now, day + DAY, RESTING, home, bed_of(mind), "intention"), text
        )

    def _divert(self, claim: Claim, diversion: Diversion, note: str) -> None:
        book = self.mind.book
        self.mind[DayPlanning].divert(diversion)
        self.mind.remember(
            book.note(note, place=diversion.building, day=book.day(diversion.start, 0)),
            "plan",
            [claim.memory.id],
        )
        for each in self.mind[Appointments].accepted():
            if diversion.covers(each.start, each.end, each.building):
                self.mind[Appointments].settle(each, "dropped")
