"""The top level of a plan: each day made anew, a block at a time, from the routine and from yesterday."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from agents.cognition.habits import Habits
from agents.cognition.writing import diary_sentence
from agents.core.clock import DAY, HOUR, MINUTE, midnight, moment, part_of_day, seconds, spoken_hour
from agents.core.intentions import Outcome, Thought
from agents.core.percepts import ChangeOfHeart, NewDay, NewLife, Percept
from agents.core.places import building_of
from agents.core.plan import IDLING, NAP, Diversion, Entry, Slot, covered, overlaid
from agents.core.questions import AT_ONCE, LEISURE
from agents.core.text import as_sentence, clip, tidy
from agents.language.grammar import i_as_name
from agents.mind import (
    Claims,
    Cue,
    Due,
    Faculty,
    Mind,
    Mood,
    News,
    Section,
    Surroundings,
    Timetable,
    context_for,
)
from agents.mind.plugins import Block, Planner, consult
from agents.planning.activities import ask_activity, choose_place
from agents.planning.appearances import Appearances
from agents.planning.appointments import Appointments
from agents.planning.attending import describe
from agents.planning.own_day import propose_day
from agents.planning.placing import bed_of, can_be_done
from agents.planning.slots import bare_hours, slots
from agents.planning.usual_day import UsualDay
from agents.prompts import daily as prompts
from agents.prompts.book import ROUTINE_LIMIT

SOON = 4 * HOUR  # before an appointment, when it is on the mind
NEAR = 10 * MINUTE  # a block that starts sooner than this is planned in a hurry


@dataclass
class DayPlanning(Faculty):
    name = "day"
    unplanned: list[Slot] = field(default_factory=list)  # slots of the day still to be filled
    bedtime: int | None = None  # when this day ends, and the next is planned
    aim: str = ""  # what the resident took from yesterday
    planner_from: int | None = None  # when the day begins, while a user's planner is still to be asked
    to_propose: bool = False  # a model with a free hand is still to be asked for the whole day
    aim_from: int | None = None  # when yesterday began, while an aim is still to be drawn from it
    date: int = 0  # the midnight before they wake
    wake: int = 0
    free: list[Slot] = field(default_factory=list)  # of the day, where the routine says nothing

    def perceive(self, percept: Percept) -> None:
        """After a change of life, what is left of the day is planned again."""
        if isinstance(percept, NewLife):
            self.unplanned, self.bedtime, self.free = [], None, []
            self.planner_from, self.aim_from, self.to_propose = None, None, False
            self.mind[Timetable].begin_day([])
        elif isinstance(percept, ChangeOfHeart):
            now, timetable = self.mind.now, self.mind[Timetable]
            if blocks := [each for each in timetable.usual if each.end > now and self.is_free(each.start)]:
                again = (Slot(max(each.start, now), each.end) for each in blocks)
                self.unplanned = sorted([*self.unplanned, *again], key=lambda slot: slot.start)
                timetable.clear(blocks, percept.why)

    def is_free(self, time: int) -> bool:
        return any(each.start <= time < each.end for each in self.free)

    def is_off_duty(self, time: int) -> bool:
        """Free, or at something in the routine that is not work."""
        slot = self.mind[UsualDay].fixed_at(time)
        return slot.kind != "work" if slot else self.is_free(time)

    def time_to_plan(self, slot: Slot) -> int:
        return AT_ONCE if slot.start < self.mind.now + NEAR else LEISURE

    def thinking_due(self) -> Iterator[Due]:
        """One stage at a time, so that the resident can act on each block as soon as it exists."""
        now = self.mind.now
        if self.planner_from or self.aim_from or self.to_propose:
            yield Due("plan", self._finish_outline(), pressing=True)
        elif not self.unplanned and (self.bedtime is None or now >= self.bedtime):
            yield Due("plan", self._outline(), pressing=True)
        elif self.unplanned and (self.mind.settings.planning or self.unplanned[0].start <= now):
            yield Due("plan", self._fill_next(), pressing=True)

    def go_elsewhere(self, block: Entry, refusal: Outcome) -> Thought[None]:
        """Replans the rest of a block whose place would not have the resident."""
        mind, building = self.mind, building_of(block.place)
        why = f"{building} was {refusal.value}"
        turned_away = (
            mind.book.note("turned-away", place=building)
            if mind.book.foreign
            else f"{why}, so I changed my plans."
        )
        mind[Habits].note_surprise(mind.remember(turned_away, "observation"))
        mind[Habits].drop("place", building)
        mind[Timetable].fill([(yield from self._fill(Slot(mind.now, block.end), AT_ONCE, building))], why)

    def divert(self, diversion: Diversion) -> None:
        """What was planned there is planned again."""
        mind, now = self.mind, self.mind.now
        mind[Timetable].note_diversion(diversion)
        away = (b for b in mind[Timetable].usual if b.end > now and mind.name_of(b.place) != "home")
        if blocks := [b for b in away if diversion.covers(b.start, b.end, building_of(b.place))]:
            places = mind[Surroundings].places
            again = (Slot(max(each.start, now), each.end, place=places[each.place]) for each in blocks)
            self.unplanned = sorted([*self.unplanned, *again], key=lambda slot: slot.start)
            mind[Timetable].clear(blocks, diversion.why)

    def _outline(self) -> Thought[None]:
        """Lays out the coming day's slots and the nights around it."""
        mind, yesterday = self.mind, self.bedtime
        yield from mind[UsualDay].read()
        self.date = midnight(mind.now) - DAY
        while (day := mind[UsualDay].on(self.date)).bed <= mind.now:
            self.date += DAY
        wake, self.wake, self.bedtime = day.wake, day.wake, day.bed
        blocks = [_sleep(mind, self.bedtime, mind[UsualDay].on(self.date + DAY).wake)]
        blocks += [_sleep(mind, mind.now, wake)] if mind.now < wake else []
        kept = mind[Timetable].usual if yesterday is None else []  # of a mind rebuilt from the record
        for block in kept:
            blocks = overlaid(blocks, block)
        if yesterday is not None:
            self.aim = ""
            mind.notice(NewDay())
        shape = slots(day) if mind.settings.planning else bare_hours(day)
        pieces = [piece for slot in shape for piece in _within_hours(slot)]
        self.free = [each for each in pieces if not (each.text or each.place or each.at_home)]
        self.unplanned = [each for each in pieces if not covered(kept, max(each.start, mind.now), each.end)]
        mind[Timetable].begin_day(blocks)
        if mind.settings.planning:
            self.planner_from = wake if "planner" in mind.plugins else None
            self.to_propose = mind.detail.free_hand and not self.planner_from
            self.aim_from = yesterday and yesterday - DAY
            yield from self._finish_outline()

    def _finish_outline(self) -> Thought[None]:
        if self.planner_from and self.bedtime:
            yield from self._follow_planner(self.mind.plugins["planner"], self.planner_from, self.bedtime)
            self.planner_from = None
        if self.aim_from:
            yield from self._take_aim(self.aim_from)
            self.aim_from = None
        if self.to_propose:
            yield from self._propose()
            self.to_propose = False

    def _propose(self) -> Thought[None]:
        mind = self.mind
        if slots := [each for each in self.unplanned if each.end > mind.now]:
            promised = (describe(mind, each) for each in mind[Appointments].accepted())
            notes = [i_as_name(each, mind.persona.first) for each in (self.aim, *promised) if each]
            self._adopt((yield from propose_day(mind, slots, notes)), "proposed the day")

    def _take_aim(self, since: int) -> Thought[None]:
        mind = self.mind
        lived = [memory.id for memory in mind.stream.since(since) if memory.kind != "plan"]
        notes = mind.recall("aim", "what matters to me and is still unfinished", 4, lived)
        openings = mind.book.phrases(prompts.AIM_OPENINGS)
        if notes and (aim := (yield from diary_sentence(mind, "aim", prompts.AIM, notes, openings))):
            self.aim = aim.replace("Tomorrow", "Today", 1)
            mind.remember(aim, "plan", [note.id for note in notes])

    def _follow_planner(self, planner: Planner, wake: int, bed: int) -> Thought[None]:
        mind = self.mind

        def read(blocks: Iterable[Block]) -> list[Entry]:
            return [_entry(mind, block, wake, bed) for block in blocks]

        entries = yield from consult(
            mind, "planner", lambda me: planner.plan(me, moment(wake), moment(bed)), read
        )
        self._adopt(entries, "the planner's blocks")

    def _adopt(self, entries: list[Entry], why: str) -> None:
        """Puts them in the plan, and leaves as unplanned only what they do not cover."""
        mind = self.mind
        for entry in entries:
            before = (replace(slot, end=min(slot.end, entry.start)) for slot in self.unplanned)
            after = (replace(slot, start=max(slot.start, entry.end)) for slot in self.unplanned)
            left = (slot for slot in (*before, *after) if max(slot.start, mind.now) < slot.end)
            self.unplanned = sorted(left, key=lambda slot: slot.start)
        mind[Timetable].fill(entries, why)

    def _fill_next(self) -> Thought[None]:
        slot, before = self.unplanned[0], self._circumstances()
        block = yield from self._fill(slot, self.time_to_plan(slot))
        if self._circumstances() != before or slot not in self.unplanned:  # things have changed
            return
        self.unplanned.remove(slot)
        self.mind[Timetable].fill([block], "planned a block" if self.unplanned else "planned the day")

    def _circumstances(self) -> object:
        return self.mind[Timetable].diversions, self.mind[Mood].shown == "sad"

    def _fill(self, slot: Slot, takes: int, avoid: str | None = None) -> Thought[Entry]:
        """Decides where a slot is spent, unless the routine says, and then how."""
        mind, routine = self.mind, (yield from self.mind[UsualDay].read())
        notes, subject = (
            [mind[UsualDay].day_off(self.date or slot.start), *self._on_the_mind(slot)],
            slot.text or f"how I spend the {part_of_day(slot.start)}",
        )
        if diversion := mind[Timetable].diversion_from(
            slot.start, slot.end, slot.place.building if slot.place else None
        ):
            slot = replace(slot, place=diversion.instead, at_home=not diversion.instead)
            mind[Appearances].note_private(diversion.why)
            notes = [*notes, diversion.why] if diversion.instead else [diversion.why]
        known = context_for(mind, Cue("plan", notes=notes, subject=subject))
        mind[Appearances].note_private(" ".join(set(known.sections[Section.RECALLED]) - set(notes)))
        if slot.place and slot.place.open_during(slot.start, slot.start + 1):
            place = slot.place
        elif slot.at_home or (mind[Mood].shown == "sad" and not slot.text):
            place = mind[Surroundings].places[mind.persona.home]
        else:
            shut = (
                each.building
                for each in self.mind[Timetable].diversions
                if each.start < slot.end and slot.start < each.end
            )
            place = yield from choose_place(
                mind, slot, known, takes, {*filter(None, (avoid, *shut, *routine.avoided))}
            )
        if slot.kind == "nap" and mind.name_of(place.address) == "home":
            return Entry(slot.start, slot.end, NAP, place.address)
        text = yield from ask_activity(mind, place.address, slot, known, takes)
        if i_as_name(self.aim, mind.persona.first) in known.lines:
            self.aim = ""  # it is used once a day, or it would be all they did
        doing = text if text and (slot.place or can_be_done(mind, text, place.address)) else IDLING
        if slot.meal and mind.settings.needs and mind.marks.kind_of(doing) != "meal":
            doing = f"having {slot.meal}"
        return Entry(slot.start, slot.end, doing, place.address)

    def _on_the_mind(self, slot: Slot) -> list[str]:
        """What bears on a slot: the routine, and a coming appointment, yesterday's aim or a memory."""
        mind, news, name, dice = self.mind, self.mind[News], self.mind.persona.first, self.mind.dice("plan")
        routine = mind[UsualDay].on(self.date or slot.start)
        if slot.start == routine.wake and not slot.place:
            return [mind.book.phrase(prompts.WAKING)]
        if not mind.settings.planning:
            return self._on_the_spot(slot)
        usual, inward = [], ""
        if slot.text:
            habit = clip(slot.text.removeprefix("and "), 160)
            usual = [as_sentence(habit if name in habit else f"{name}'s routine: {habit}")]
        coming = [each for each in mind[Appointments].accepted() if 0 < each.start - slot.start <= SOON]
        if coming and not coming[0].teller:  # a host has things to get ready
            inward = f"Later, at {spoken_hour(coming[0].start)}: {i_as_name(coming[0].what, name)}."
        elif self.aim and slot.end - slot.start > HOUR and not slot.at_home:
            inward = i_as_name(self.aim, name)
        elif not slot.text and routine.loose and dice.random() < 0.7:
            usual = [as_sentence(dice.choice(routine.loose))]
        elif not slot.text:
            own = [each for each in news.tellable() if mind.stream[each].kind != "speech"]
            own = [each for each in own if each not in mind[Claims].to_say and each not in mind[Claims].spent]
            found = mind.recall("plan", f"how I spend the {part_of_day(slot.start)}", 3, own)
            inward = news.narrated(dice.choice(found)) if found else ""
        mind[Appearances].note_private(inward)
        return [*usual, inward]

    def _on_the_spot(self, slot: Slot) -> list[str]:
        """With no plan to follow, there is the routine as written, and whatever the hour calls to mind."""
        mind, news, hour = self.mind, self.mind[News], f"It is {spoken_hour(slot.start)}."
        recalled = [
            *map(news.narrated, mind.recall("plan", f"{hour} Where should I be?", 1, list(news.texts)))
        ]
        mind[Appearances].note_private(" ".join(recalled))
        return [clip(mind.persona.routine, ROUTINE_LIMIT), *recalled, hour]


def _entry(mind: Mind, block: Block, wake: int, bed: int) -> Entry:
    start, end, text = seconds(block.start), seconds(block.end), tidy(block.activity)
    if not (wake <= start < end <= bed and text):
        raise ValueError(f"{block} needs an activity, and must lie between {moment(wake)} and {moment(bed)}")
    for place in sorted(
        mind[Surroundings].places.values(), key=lambda place: place.address != mind.persona.home
    ):
        names = (place.address, place.building, mind.name_of(place.address))
        if not place.barred and block.place.casefold() in map(str.casefold, names):
            return Entry(start, end, text, place.address)
    raise ValueError(f"'{block.place}' is not one of resident.places")


def _within_hours(slot: Slot) -> list[Slot]:
    """A slot whose place opens part-way through it leaves the time until then free."""
    hours = slot.place and slot.place.hours
    opens = hours.opening(slot.start) if hours else slot.start
    if opens >= slot.end:
        return [Slot(slot.start, slot.end)]
    return [Slot(slot.start, opens), replace(slot, start=opens)] if slot.start < opens else [slot]


def _sleep(mind: Mind, start: int, end: int) -> Entry:
    return Entry(start, end, "sleeping", mind.persona.home, bed_of(mind), "sleep")
