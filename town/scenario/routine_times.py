"""When one part of a routine comes round, as times and in words."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from agents.core.clock import DAY, midnight, spoken_hour
from agents.core.places import building_of
from agents.core.routine import Routine, Usual
from agents.core.week import EVERY_DAY, HOLIDAY, written_days

Occurrence = tuple[int, int, str | None]  # start, end and place


@dataclass(frozen=True)
class RoutineTimes:
    week: Routine
    part: Usual
    home: str
    holidays: Collection[int]

    def between(self, start: int, end: int) -> list[Occurrence]:
        dates = range(midnight(start) - DAY, end + 1, DAY)
        return [each for date in dates for each in self._on(date) if each[0] <= end and start <= each[1]]

    def is_crowded_out(self, start: int) -> bool:
        is_block = self.part.timed and self.part.kind not in ("wake", "bed")
        return is_block and self.part.days != (HOLIDAY,) and not self._first(start)

    def words(self, start: int) -> str:
        part, days = self.part, written_days(self.part.days or EVERY_DAY)
        if part.kind in ("wake", "bed"):
            verb = "wakes" if part.kind == "wake" else "goes to bed"
            return f"{days}, {verb} at {spoken_hour(part.start or 0)}"
        if not part.timed:
            return f"{days}, colours free time"
        begins, ends, place = self._first(start) or (
            part.start or 0,
            part.end or 0,
            part.place and part.place.address,
        )
        where = "home" if place == self.home else building_of(place) if place else "no set place"
        return f"{days}, {spoken_hour(begins)} to {spoken_hour(ends)}, {where}"

    def _first(self, start: int) -> Occurrence | None:
        usual = replace(self, holidays=())
        return next((each for n in range(7) for each in usual._on(midnight(start) + n * DAY)), None)

    def _on(self, date: int) -> list[Occurrence]:
        part, day = self.part, self.week.on(date, self.holidays)
        if part.kind in ("wake", "bed"):
            time = day.wake if part.kind == "wake" else day.bed
            return [(time, time, None)] * (self.week.setting_sleep(part.kind, date, self.holidays) == part)
        slots = (each for each in day.fixed if each.text == part.text and each.end > day.wake)
        return [
            (e.start, e.end, e.place.address if e.place else self.home if e.at_home else None) for e in slots
        ]
