"""A resident's routine, as it has been read, and what it makes of each day."""

from dataclasses import dataclass, replace

from agents.core.clock import DAY, HOUR, WEEKDAYS, midnight, spoken_hour, weekday
from agents.core.intentions import Thought
from agents.core.percepts import NewLife, Percept
from agents.core.plan import Slot
from agents.core.questions import AT_ONCE, Choose
from agents.core.routine import Day, Routine
from agents.core.week import WEEKEND
from agents.language.routine import findings, routine_of
from agents.mind import Faculty, Surroundings
from agents.mind.translating import readable
from agents.prompts import daily as prompts

WAKING_HOURS, BEDTIMES = (5, 6, 7, 8, 9), (21, 22, 23, 24)


@dataclass
class UsualDay(Faculty):
    name = "usual day"
    week: Routine | None = None

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, NewLife):
            self.week = None

    def read(self) -> Thought[Routine]:
        """The first time, the model is asked for any hour of waking or bedtime that the text leaves out."""
        while self.week is None:
            mind, around, who = self.mind, self.mind[Surroundings], self.mind.persona
            marked = mind.marks.routine((yield from readable(mind, mind.settings.routine)))
            work = around.places[who.work] if who.work else None
            found = findings(marked, mind.directory, around.places[who.home], work)
            week = routine_of(found, mind.settings.usual)
            if not week.gives("wake"):
                week = replace(week, wake=(yield from self._ask_hour("get up", WAKING_HOURS)))
            if not week.gives("bed"):
                week = replace(week, bed=(yield from self._ask_hour("go to bed", BEDTIMES)))
            for place in filter(None, (each.place for each in week.parts)):
                around.learn(place)
            self.week = week if mind.persona is who else None  # or their life has changed meanwhile
        return self.week

    def on(self, date: int) -> Day:
        """The waking day that begins on the date of that moment."""
        return (self.week or Routine()).on(midnight(date), self.mind.settings.holidays)

    def fixed_at(self, time: int) -> Slot | None:
        """What the routine has them do then."""
        slots = (*self.on(time - DAY).fixed, *self.on(time).fixed)
        return next((each for each in reversed(slots) if each.start <= time < each.end), None)

    def day_off(self, date: int) -> str:
        """A sentence that says what kind of day it is, unless it is an ordinary weekday."""
        book, name = self.mind.book, self.mind.settings.holidays.get(midnight(date))
        if name is not None:
            return book.phrase(prompts.HOLIDAY, holiday=name or "a holiday")
        return book.phrase(prompts.WEEKEND, day=WEEKDAYS[weekday(date)]) if weekday(date) in WEEKEND else ""

    def _ask_hour(self, verb: str, hours: tuple[int, ...]) -> Thought[int]:
        options = {spoken_hour(hour * HOUR): hour * HOUR for hour in hours}
        prompt = self.mind.book.fill(prompts.SLEEP_HOUR, verb=verb)
        chosen = yield Choose("sleep", prompt, tuple(options), AT_ONCE)
        return options.get(chosen, hours[len(hours) // 2] * HOUR)
