"""What the reader makes of a scenario's plain words, so that a misreading shows before a run.

It calls what a resident's mind calls, on the same texts.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from agents.core.appointment import Appointment
from agents.core.clock import DAY, MINUTE, iso, seconds, spoken_day, spoken_hour, stamp
from agents.core.kinship import kind_called
from agents.core.places import Place
from agents.core.routine import Routine
from agents.core.week import written_days
from agents.errands.briefing import goal
from agents.errands.wishes import wish_in
from agents.language import appointments, routine
from agents.language.grammar import i_as_name, in_first_person, name_as_i
from agents.language.marks import Marks
from town.scenario.lives import appointment_of, place_of, settings_of, usual_of
from town.scenario.routine_times import Occurrence, RoutineTimes
from town.scenario.schema import ResidentSpec
from town.scenario.setting import Setting
from town.world.gazetteer import Gazetteer, TownDirectory
from town.world.state import World

BY_THE_MODEL = "left to the run's model, which reads it at the start"
LISTED_FOR = 366 * DAY  # from the start, for which occurrences are listed. A scenario may last for centuries.


@dataclass(frozen=True)
class Reading:
    resident: str
    text: str
    read_as: str
    doubts: tuple[str, ...] = ()
    occurrences: Callable[[], list[Occurrence]] = list  # they are many in a long run, and seldom wanted

    def plain(self) -> dict[str, object]:
        listed = [{"start": iso(a), "end": iso(b), "place": place} for a, b, place in self.occurrences()]
        return {"resident": self.resident, "text": self.text, "read_as": self.read_as, "occurrences": listed}

    @property
    def warning(self) -> str:
        return f'{self.resident}: "{self.text}": {"; ".join(self.doubts)}.' if self.doubts else ""


class Readings:
    """`found` has them all, and `routines` each resident's week at the start."""

    def __init__(self, setting: Setting, marks: Marks) -> None:
        self._setting, self._marks = setting, marks
        self._world = World(setting.atlas, setting.access, setting.scenario.sight)
        self._gazetteer = Gazetteer(setting.atlas, setting.cast, self._world.public)
        self._book = setting.prompt_book(setting.scenario.residents[0])
        self.listed_until = min(setting.until, setting.start + LISTED_FOR)
        self.routines: dict[str, Routine] = {}
        self.found = [each for resident in setting.scenario.residents for each in self._of(resident)]
        self.found += self._messages()

    @property
    def warnings(self) -> list[str]:
        unread = (
            f"Only the run's own model can read {self._setting.scenario.language}, so it reads routines and "
            "memories at the start. The engine's notes stay in English unless 'prompts' gives them."
        )
        every = (
            unread * (not self._book.code),
            *(each.warning for each in self.found),
            *_unfinished(self._setting),
        )
        return [*dict.fromkeys(filter(None, every))]

    def _directory(self, name: str) -> TownDirectory:
        return TownDirectory(self._world, self._gazetteer, name)

    def _of(self, resident: ResidentSpec) -> Iterator[Reading]:
        setting, name = self._setting, resident.name
        changes = [seconds(each.at) for each in setting.changes.get(name, ())]
        for start, end in zip([setting.start, *changes], [*changes, setting.until], strict=True):
            self._world.access = setting.access_at(start + 1)
            if start <= end and setting.is_present(name, start + 1):
                yield from self._routine(
                    setting.resident_at(resident, start + 1), start, min(end, setting.until)
                )
        self._world.access = setting.access
        for given in resident.appointments:
            first = appointment_of(setting, resident, given)
            doubts = {
                f"{first.building} is closed then": appointments.is_shut(
                    self._directory(name).place_at(first.place), first.start
                ),
                "they are not in town then": not (first.weekly or setting.is_present(name, first.start + 1)),
            }
            reading = self._appointment(name, given.doing, [(0, first)])
            yield replace(reading, doubts=tuple(doubt for doubt, holds in doubts.items() if holds))
        yield from self._memories(resident)
        yield from self._goals(resident)
        yield from _ties(resident)

    def _routine(self, resident: ResidentSpec, start: int, end: int) -> Iterator[Reading]:
        setting, name, directory = self._setting, resident.name, self._directory(resident.name)
        given, who = settings_of(setting, resident, start + 1), setting.prompt_book(resident).persona
        if unread := self._book.needs_translating(given.routine):
            yield Reading(name, given.routine, BY_THE_MODEL)
        home, work = directory.place_at(who.home), directory.place_at(who.work) if who.work else None
        marked = self._marks.routine("" if unread else given.routine)
        found = routine.findings(marked, directory, home, work)
        week = routine.routine_of(found, given.usual)
        self.routines.setdefault(name, week)
        for data in (each for each in resident.routine_parts if not each.text):
            parts = usual_of(setting, resident, data, start + 1)
            closed = (routine.within_opening_hours(each, exact=True)[1] for each in parts)
            found.append(routine.Finding(data.words, tuple(parts), doubts=tuple(filter(None, closed))))
        since = f"from {stamp(start)}: " if start > setting.start else ""
        for each in found:
            if not each.parts:
                avoids = f", and they keep out of {each.avoided}" * (each.avoided in week.avoided)
                yield Reading(name, each.text, each.instead + avoids, each.doubts)
            for part in each.parts:
                times = RoutineTimes(week, part, who.home, given.holidays.keys())
                doubts = each.doubts + ("the rest of the routine leaves it no time",) * times.is_crowded_out(
                    start
                )
                listed = partial(times.between, start, min(end, self.listed_until))
                yield Reading(name, each.text, since + times.words(start), doubts, listed)

    def _memories(self, resident: ResidentSpec) -> Iterator[Reading]:
        setting, name = self._setting, resident.name
        for each in resident.memories:
            if each.kind in ("seed", "whisper"):
                yield from self._own(
                    resident, each.text, [seconds(each.time) if each.time else setting.start]
                )
        for event in setting.scenario.events:
            if event.whisper and event.whisper.to.people == [name] and event.times:
                if setting.is_present(name, event.times[0] + 1):
                    yield from self._own(resident, event.whisper.text, event.times)
                else:
                    yield Reading(name, event.whisper.text, "not heard", ("they are not in town then",))

    def _own(self, resident: ResidentSpec, text: str, times: list[int]) -> Iterator[Reading]:
        """Of something that they think themselves, at each of `times`."""
        setting, name, own = self._setting, resident.name, in_first_person(text)
        wares = setting.economy and setting.economy.wares
        if wares and (wish := wish_in(own, times[0], name, wares, self._marks, self._directory(name))):
            own, errand = wish.before, wish.errand
            yield Reading(name, text, f"an errand: {goal(errand, errand.wants, wares)} by {stamp(errand.by)}")
        yield from self._note(name, text, own, times, place_of(setting, resident, "home"))
        if self._is_goal(own):
            yield Reading(name, text, "a goal")

    def _goals(self, resident: ResidentSpec) -> Iterator[Reading]:
        book = self._setting.prompt_book(resident)
        yield from (Reading(resident.name, each.text, "a goal") for each in resident.goals)
        for text in book.written:
            if self._is_goal(name_as_i(text, resident.name, book.persona.first)):
                yield Reading(resident.name, text, "a goal")

    def _is_goal(self, text: str) -> bool:
        return bool(self._setting.mind_settings.goals and self._marks.aims(text))

    def _messages(self) -> Iterator[Reading]:
        """Those that are not for one person alone, with how many people each is aimed at."""
        setting = self._setting
        for number, event in enumerate(setting.scenario.events):
            if (
                (message := event.message)
                and event.times
                and not (event.whisper and len(message.to.people) == 1)
            ):
                count = len(message.to.among(setting.covariates, lambda *_: True, str(number)))
                whom = f"{event.kind} to {'up to ' if message.to.place or event.notice else ''}{count}"
                signed = event.notice or event.broadcast
                heard = i_as_name(signed.as_read, signed.source) if signed else in_first_person(message.text)
                found = [*self._note(whom, message.text, heard, event.times, None)]
                yield from found or [Reading(whom, message.text, "news")]

    def _note(
        self, whose: str, text: str, heard: str, times: list[int], home: Place | None
    ) -> Iterator[Reading]:
        """`times` are those at which it is said."""
        if self._book.needs_translating(heard):
            yield Reading(whose, text, BY_THE_MODEL)
            return
        found = partial(
            appointments.findings, self._marks.note(heard), directory=self._directory(whose), home=home
        )
        again = [(time, [*found(time)]) for time in times[1:] if time <= self._setting.until]
        for n, each in enumerate(found(times[0])):
            if each.appointment:
                later = [
                    (time, own.appointment)
                    for time, every in again
                    for own in every[n : n + 1]
                    if own.appointment
                ]
                yield replace(
                    self._appointment(whose, text, [(times[0], each.appointment), *later]), doubts=each.doubts
                )
            else:
                yield Reading(whose, text, each.instead, each.doubts)

    def _appointment(self, whose: str, text: str, learned: list[tuple[int, Appointment]]) -> Reading:
        """`learned` has each time that it is learned of, with what is learned then."""
        first, setting = learned[0][1], self._setting

        def occurrences() -> list[Occurrence]:
            found = set[Occurrence]()
            for since, each in learned:
                while each.start <= self.listed_until:
                    if each.start >= max(since, setting.start):
                        found.add((each.start, each.end, each.place))
                    each = each.moved_to(each.next_start() or setting.until + 1)
            return sorted(found)

        days = f"every {'other ' * (first.weeks > 1)}{written_days(first.weekly)}" if first.weekly else ""
        hours = f"{spoken_hour(first.start)} to {spoken_hour(first.end)}"
        return Reading(
            whose, text, f"{days or spoken_day(first.start, 0)}, {hours}, {first.building}", (), occurrences
        )


def _unfinished(setting: Setting) -> Iterator[str]:
    for event in (each for each in setting.scenario.events if each.decide or each.survey):
        for time in (each for each in event.times if 0 <= setting.until - each < MINUTE):
            yield f"What is asked at {stamp(time)} may go unanswered. End the run a few minutes later."


def _ties(resident: ResidentSpec) -> Iterator[Reading]:
    for other, tie in resident.ties.items():
        parts = [kind_called(tie.word) or "its kind is left to the judge"]
        numbers = {"closeness": tie.closeness, "feeling": tie.feeling}
        parts += [f"{name} {value:g}" for name, value in numbers.items() if value is not None]
        yield Reading(resident.name, tie.sentence(other) or other, f"a tie: {', '.join(parts)}")
