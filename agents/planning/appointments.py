"""From a memory that names a future time and place, to a decision, to a place in the timetable.

A seeded gathering, an invitation and a whisper all come this one way.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from agents.core.appointment import SAME_TIME, Appointment, Standing
from agents.core.clock import DAY, HOUR, MINUTE
from agents.core.intentions import Outcome, Thought
from agents.core.percepts import Claim, Mention, NewDay, Percept, View
from agents.core.places import Place, building_of
from agents.core.plan import Entry, Slot
from agents.core.questions import REACTION
from agents.core.text import as_sentence, clip
from agents.language.appointments import appointments_in
from agents.language.grammar import i_as_name
from agents.mind import Cue, Due, Faculty, News, Secrets, Surroundings, Timetable, context_for
from agents.mind.mind import MEMORY_LIMIT
from agents.mind.translating import readable
from agents.planning.activities import ask_activity
from agents.planning.appearances import Appearances
from agents.planning.attending import describe, will_go
from agents.planning.privacy import appraise
from agents.prompts import daily as prompts
from memory.records import Memory

PATIENCE = 20 * MINUTE  # at a door that stays shut
SHORTEST = 30 * MINUTE  # that an appointment is taken to last
ABOUT_TO_BEGIN = 15 * MINUTE  # before a gathering, when talk is already of it
JOINING_IN = "joining in"
NOTICE = 3 * DAY  # before a gathering that recurs, when they begin to think of it
KEPT = 2 * DAY  # after its end


@dataclass
class Appointments(Faculty):
    name = "appointments"
    known: list[Appointment] = field(default_factory=list)
    recurring: list[Appointment] = field(default_factory=list)  # the latest time of each that is known

    def perceive(self, percept: Percept) -> None:
        if isinstance(percept, Claim):
            self.learn_from(percept.memory, percept.text, percept.teller)
        elif isinstance(percept, NewDay):
            self.known = [each for each in self.known if each.end > self.mind.now - KEPT]
            self.recurring = [*map(self._brought_forward, self.recurring)]
        elif isinstance(percept, View):
            for each in self.accepted():
                if self.mind.now >= each.end:
                    self.settle(each, "missed")
                elif self.mind.now >= each.start and percept.place == each.place:
                    self.settle(each, "kept")

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        if isinstance(matter, Claim) and self.mind.book.needs_translating(matter.text):
            english = yield from readable(self.mind, matter.text)
            self._learn(matter.memory, english, matter.teller, matter.text)

    def thinking_due(self) -> Iterator[Due]:
        ahead = (each for each in self.known if each.end > self.mind.now)
        if unsettled := next((a for a in ahead if a.standing == "open" or a.private is None), None):
            yield Due("decide", self.decide(unsettled), pressing=True)
        if self.mind.settings.planning and (vague := next((a for a in self.accepted() if not a.doing), None)):
            yield Due("activity there", self._plan_activity(vague), pressing=True)

    def relies_on(self) -> Iterable[int | None]:
        return (
            each.memory for each in (*self.known, *self.recurring) if each.end > self.mind.now or each.weekly
        )

    def accepted(self) -> list[Appointment]:
        return [each for each in self.known if each.standing == "accepted"]

    def promised_during(self, start: int, end: int) -> list[Appointment]:
        return [each for each in self.accepted() if each.start < end and start < each.end]

    def gathering_at(self, place: str) -> Appointment | None:
        """One that they are going to, and that is under way there or about to be."""
        there = (each for each in self.known if each.going and each.place == place and not each.binding)
        return next((a for a in there if a.start - ABOUT_TO_BEGIN <= self.mind.now < a.end), None)

    def learn_from(self, memory: Memory, text: str, teller: str | None = None) -> Appointment | None:
        """Learns the places that `text` names, and its appointments. Gives the first, which may be known."""
        if not self.mind.settings.memory:
            return None
        self.mind[Surroundings].learn_those_in(text)
        return None if self.mind.book.needs_translating(text) else self._learn(memory, text, teller)

    def take_on(self, given: Appointment) -> None:
        """One that the scenario gives as data. It becomes a memory, and they mean to keep it."""
        mind = self.mind
        memory = mind.remember(describe(mind, given, dated=True), "seed")
        mind[News].keep(memory, memory.text)
        mind[News].withhold(memory)
        self._add(appointment := replace(given, memory=memory.id))
        if appointment.private:
            self.keep_private(appointment)
        self.settle(appointment, "accepted")

    def forget(self, appointment: Appointment, *, for_good: bool = False) -> None:
        """For one that is called off, or was never meant. One that they had accepted is given up."""
        if appointment.standing == "accepted":
            self.settle(appointment, "dropped")
        self.known.remove(appointment)
        if for_good:
            self.recurring = [each for each in self.recurring if each.memory != appointment.memory]

    def move(self, old: Appointment, place: str, start: int, memory: int) -> None:
        """It is to be decided on again."""
        new = replace(old, place=place, start=start, end=start + old.end - old.start, memory=memory)
        new.standing, new.doing, new.weekly = "open", "", ()
        self.mind[News].withhold(self.mind.stream[memory])
        self.known.append(new)
        if new.private:
            self.keep_private(new)

    def arrange(self, other: str, place: Place, start: int) -> Appointment:
        """A plan of their own to meet someone, who has still to be asked."""
        book = self.mind.book
        what = book.note("meeting", other=other, place=place.building)
        when = book.note("appointment", what=what, where="", day=book.day(start, 0), hours=book.hours(start))
        memory = self.mind.remember(as_sentence(when), "plan")
        meeting = Appointment(place.address, start, start + HOUR, what, memory.id, company=(other,))
        self.known.append(meeting)
        self.keep_private(meeting)
        self.settle(meeting, "accepted")
        return meeting

    def give_up_meeting(self, other: str) -> None:
        """One that they had suggested, and that `other` has turned down."""
        for each in self.accepted():
            if each.company == (other,) and not each.binding:
                self.settle(each, "dropped")

    def summon(self, what: str, doing: str, place: Place, start: int, end: int) -> None:
        """Commits the resident to something that goes with a role of theirs."""
        self.mind[Surroundings].learn(place)
        when = f"{self.mind.book.day(start, 0)} {self.mind.book.hours(start)}"
        memory = self.mind.remember(f"{what} at {place.building} {when}.", "plan")
        # A summons to a meeting is not an invitation to pass on.
        summons = Appointment(
            place.address, start, end, what, memory.id, None, "accepted", doing, private=True
        )
        self.known.append(summons)
        self.mind.journal.decided(summons)
        self._reschedule("accepted a commitment")

    def keep_private(self, appointment: Appointment) -> None:
        appointment.private = True
        self.mind[Secrets].keep_private(appointment.memory)
        self.mind.journal.kept_private(appointment)

    def decide(self, appointment: Appointment) -> Thought[None]:
        """Accepts or declines, weighing it against any other that it would displace."""
        yield from self._appraise_all()
        if appointment not in self.known:  # it has been called off
            return
        if appointment.standing == "open" and self._knew_already(appointment):
            self.known.remove(appointment)
        elif appointment.standing == "open":
            during = self.promised_during(appointment.start, appointment.end)
            rivals = [each for each in during if not _fit_in(each, appointment)]
            going = yield from will_go(self.mind, appointment, rivals)
            if appointment.standing == "open":  # or else it was settled in a conversation meanwhile
                for rival in rivals if going else ():
                    self.settle(rival, "dropped")
                self.settle(appointment, "accepted" if going else "declined")

    def settle(self, appointment: Appointment, standing: Standing) -> None:
        appointment.standing = standing
        self.mind.journal.decided(appointment)
        book, start = self.mind.book, appointment.start
        when = {"day": book.day(start, 0), "hours": book.hours(start)}
        text = book.note(standing, place=appointment.building, what=appointment.what, **when)
        self.mind.remember(
            text, "observation" if standing in ("kept", "missed") else "plan", [appointment.memory]
        )
        if standing not in ("declined", "kept"):
            self._reschedule(f"{standing} a commitment")

    def abandon(self, place: str, refusal: Outcome) -> bool:
        """Ends one whose place has closed on the resident or stayed shut, and says whether it did."""
        now, inside = self.mind.now, self.mind[Surroundings].here == place
        for each in self.known:
            hopeless = (inside and each.start - SAME_TIME <= now) or each.start + PATIENCE <= now
            if each.place == place and each.going and now < each.end and hopeless:
                each.end = now
                self._reschedule(f"{building_of(place)} was {refusal.value}")
                return True
        return False

    def _learn(self, memory: Memory, text: str, teller: str | None, what: str = "") -> Appointment | None:
        """`what` is the original, where `text` is a translation."""
        mind, found = self.mind, []
        home = None if teller else self._guest_room()
        for read in appointments_in(mind.marks.note(text), memory.created, mind.directory, home):
            if read.start > memory.created:
                mind[News].withhold(memory)
            new = replace(read, what=clip(what or read.what, MEMORY_LIMIT), memory=memory.id, teller=teller)
            while new.start <= mind.now and (start := new.next_start()):
                new = new.moved_to(start)
            if new.start > mind.now:
                same = (
                    each for each in self.known if each.coincides_with(new) and _surely_the_same(each, new)
                )
                found.append(next(same, None) or self._add(new))
        return next(iter(found), None)

    def _add(self, new: Appointment) -> Appointment:
        self.mind[Surroundings].learn(self.mind.directory.place_at(new.place))
        self.known.append(new)
        if new.weekly:
            self.recurring.append(self._brought_forward(replace(new)))
        return new

    def _brought_forward(self, last: Appointment) -> Appointment:
        """Each time that a gathering recurs is decided on by itself."""
        while (start := last.next_start()) and start <= self.mind.now + NOTICE:
            last = last.moved_to(start)
            if start > self.mind.now and not any(each.coincides_with(last) for each in self.known):
                self.known.append(replace(last))
        return last

    def _guest_room(self) -> Place | None:
        """The main room of the resident's home, since that is what its name means to a guest."""
        home = self.mind.persona.home
        main = self.mind.directory.places_in(building_of(home))[:1]
        return main[0] if main and not main[0].barred else self.mind[Surroundings].places.get(home)

    def _appraise_all(self) -> Thought[None]:
        for each in [*self.known]:
            if each.private is None and each.end > self.mind.now:
                each.private, each.company, each.binding = yield from appraise(self.mind, each)
                if each.private:
                    self.keep_private(each)

    def _knew_already(self, new: Appointment) -> bool:
        """Whether it only repeats one that they have accepted. A private one must have the very same time."""
        twins = (each for each in self.accepted() if each.coincides_with(new))
        twins = (each for each in twins if each.start == new.start or not new.binding)
        return not new.teller and any(each.private == new.private for each in twins)

    def _plan_activity(self, appointment: Appointment) -> Thought[None]:
        """Works out what the resident will be doing there."""
        mind, slot = self.mind, Slot(appointment.start, appointment.end)
        guest = mind.book.phrase(prompts.GUEST) if appointment.teller else ""
        known = context_for(
            mind, Cue("plan", notes=[f"{i_as_name(appointment.what, mind.persona.first)}.", guest])
        )
        mind[Appearances].note_private(appointment.what)
        doing = yield from ask_activity(
            mind, appointment.place, slot, known, REACTION, prompts.GATHERING_OPENINGS
        )
        appointment.doing = doing or JOINING_IN
        self._reschedule("pictured a commitment")

    def _reschedule(self, why: str) -> None:
        blocks = as_blocks(self.known, self.mind.now) if self.mind.settings.planning else []
        self.mind[Timetable].set_appointments(blocks, why)


def as_blocks(appointments: Iterable[Appointment], now: int) -> list[Entry]:
    """Of those that the resident is going to, in order."""
    going = sorted(
        (each for each in appointments if each.going and each.end > now), key=lambda each: each.start
    )
    return [
        Entry(each.start, each.end, each.doing or JOINING_IN, each.place, None, "commitment")
        for each in going
    ]


def _surely_the_same(known: Appointment, new: Appointment) -> bool:
    """A private appointment and a gathering may coincide, so any others are compared once they are judged."""
    if not new.teller or known.memory == new.memory:
        return known.memory == new.memory
    if known.private:
        return new.teller in (known.teller, *known.company) or not known.binding
    return bool(known.teller) or known.private is False


def _fit_in(one: Appointment, other: Appointment) -> bool:
    """Few say when an appointment ends, so two plans of their own that begin apart can both be kept."""
    own = not (one.teller or other.teller) and (one.binding or other.binding)
    return own and abs(one.start - other.start) >= SHORTEST
