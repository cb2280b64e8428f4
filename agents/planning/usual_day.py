"""A resident's routine, as it has been read from their persona."""

from dataclasses import dataclass

from agents.core.clock import HOUR, spoken_hour
from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Choose
from agents.language.routine import Routine, read_routine, sleeping_hours
from agents.mind import Faculty, Surroundings
from agents.prompts import daily as prompts

WAKING_HOURS, BEDTIMES = (5, 6, 7, 8, 9), (21, 22, 23, 24)


@dataclass
class UsualDay(Faculty):
    name = "usual day"
    routine: Routine | None = None

    def read(self) -> Thought[Routine]:
        """The first time, the model is asked for any hour of waking or bedtime that the text leaves out."""
        if self.routine is None:
            persona = self.mind.persona
            wake, bed = sleeping_hours(persona.routine)
            if wake is None:
                wake = yield from self._ask_hour("get up", WAKING_HOURS)
            if bed is None:
                bed = yield from self._ask_hour("go to bed", BEDTIMES)
            work = self.mind[Surroundings].places[persona.work] if persona.work else None
            self.routine = read_routine(persona.routine, wake, bed, self.mind.directory, work)
        return self.routine

    def _ask_hour(self, verb: str, hours: tuple[int, ...]) -> Thought[int]:
        options = {spoken_hour(hour * HOUR): hour * HOUR for hour in hours}
        prompt = self.mind.book.fill(prompts.SLEEP_HOUR, verb=verb)
        chosen = yield Choose("sleep", prompt, tuple(options), AT_ONCE)
        return options.get(chosen, hours[len(hours) // 2] * HOUR)
