"""News that calls an appointment off, moves it, or leaves the resident unable to keep it."""

from dataclasses import dataclass

from agents.cognition.regard import believes
from agents.core.appointment import Appointment
from agents.core.clock import DAY, midnight
from agents.core.intentions import Thought
from agents.core.marks import Marked
from agents.core.percepts import Claim, Mention
from agents.core.requests import SURE, Verdict
from agents.language.dates import day_in, when_in
from agents.language.grammar import i_as_name, proper_names
from agents.mind import Claims, Faculty, Mind, News
from agents.mind.judging import forecast, settle, settled_by, shows, verdicts
from agents.planning.appointments import Appointments
from agents.planning.attending import describe, keeps_to
from agents.prompts import daily as prompts
from agents.prompts import forecasts, hypotheses

BEARS_ON = 0.35  # cosine similarity at which a claim may be about an appointment whose place it does not name
SPOILT, SPOILT_BY_HEARSAY = 0.85, 0.92  # the forecaster's chances from which they drop a plan
UNMOVED = 0.8  # and from which they keep to one that the judge takes to be off
NOT_AHEAD = -4.0  # the judge's log odds that it will go ahead, below which a change is believed


def is_direct(mind: Mind, claim: Claim) -> bool:
    """Whether it has just come to them as a thought or a message, or is news of themselves."""
    if claim.passed_on:
        return mind.persona.first in proper_names(mind[Claims].note(claim).narrated)
    return bool(claim.teller or claim.memory.kind == "whisper")


def spoils(mind: Mind, claim: Claim, plan: str) -> Thought[bool]:
    found = yield from _keeping(mind, claim, plan)
    return found.contradicts > (SPOILT if is_direct(mind, claim) else SPOILT_BY_HEARSAY)


def _keeping(mind: Mind, claim: Claim, plan: str) -> Thought[Verdict]:
    known = f"{forecasts.THE_PLAN.format(plan=plan)} {mind[Claims].note(claim).narrated}"
    return forecast(mind, known, forecasts.KEEPS_TO, plan=plan)


@dataclass
class Changes(Faculty):
    name = "changes"

    def interpret(self, matter: Claim | Mention) -> Thought[None]:
        mind, appointments = self.mind, self.mind[Appointments]
        if isinstance(matter, Mention) or matter.memory.kind == "reflection":
            return
        ahead = [each for each in appointments.known if each.end > mind.now]
        read = [each for each in ahead if each.memory == matter.memory.id]
        changed = False
        for each in ahead if believes(mind, matter.teller) else ():
            live = each.memory < matter.memory.id and each.standing in ("open", "accepted")
            if live and self._may_concern(matter, each):
                changed = (yield from self._reconsider(matter, each, is_a_rival=bool(read))) or changed
        for each in read:  # the time and the place in it were those of the change
            text = mind[Claims].note(matter).narrated
            if (
                changed or (yield from shows(mind, text, hypotheses.CANCELLED))
            ) and each in appointments.known:
                appointments.forget(each, for_good=True)

    def _may_concern(self, claim: Claim, appointment: Appointment) -> bool:
        """Others know nothing of a private appointment, and are speaking of something else there."""
        mind = self.mind
        if appointment.binding and claim.teller and claim.teller not in mind.others_in(appointment.what):
            return False
        named = {place.building for place in mind.directory.places_in(claim.text)}
        if appointment.building in named or (
            is_direct(mind, claim) and appointment.start < mind.now + 2 * DAY
        ):
            return True  # news such as a storm need not mention the plan that it spoils
        return mind.similarity.to_each(claim.text, [appointment.what])[0] >= BEARS_ON

    def _reconsider(self, claim: Claim, appointment: Appointment, *, is_a_rival: bool) -> Thought[bool]:
        """Returns whether the claim said that it is off or moved. A rival is weighed when it is decided."""
        mind, appointments = self.mind, self.mind[Appointments]
        plan, news = (
            i_as_name(describe(mind, appointment), mind.persona.first),
            mind[Claims].note(claim).narrated,
        )
        text = f"{plan} Since then: {news}"
        changed = yield from self._is_changed(claim, appointment, text)
        changed = changed and (yield from _keeping(mind, claim, plan)).entails < UNMOVED
        if not (changed or (not is_a_rival and (yield from spoils(mind, claim, plan)))):
            return False
        settled = yield from settle(mind, "give up", plan, settled_by(news), prompts.OWN_PLAN)
        if not (settled or changed) and (yield from keeps_to(mind, appointment, f"But now: {news}")):
            return False
        moved = (yield from self._moved_to(claim, appointment, text)) if changed else None
        for_good = bool(appointment.weekly) and (yield from shows(mind, text, hypotheses.ENDED_FOR_GOOD))
        if appointment in appointments.known:
            if appointment.binding:
                mind[News].withhold(claim.memory)
            appointments.forget(appointment, for_good=for_good)
            if moved:
                appointments.move(appointment, *moved, claim.memory.id)
        return changed

    def _is_changed(self, claim: Claim, appointment: Appointment, text: str) -> Thought[bool]:
        """A claim that names another day is about something else, unless it puts this off until then."""
        if not (yield from shows(self.mind, text, hypotheses.CHANGED)):
            return False
        if day_in(self.mind.marks.note(claim.text), claim.memory.created) not in (
            None,
            midnight(appointment.start),
        ):
            return (yield from shows(self.mind, text, hypotheses.POSTPONED))
        (unchanged,) = yield from verdicts(self.mind, text, hypotheses.UNCHANGED)
        return unchanged.odds < NOT_AHEAD

    def _moved_to(self, claim: Claim, old: Appointment, text: str) -> Thought[tuple[str, int] | None]:
        """Its new place and time, if the claim gives one."""
        mind, place, start, said = self.mind, old.place, old.start, claim.memory.created
        marked = mind.marks.note(claim.text)
        when = when_in(marked, said, "plan")
        if when and (yield from shows(mind, text, hypotheses.RETIMED)):  # or the hour is that of a storm, say
            start = when.start if day_in(marked, said) else midnight(old.start) + when.start % DAY
        elif day := day_in(Marked(tuple(each for each in marked.clauses if each.kind == "plan")), said):
            start = day + old.start % DAY  # at the same hour
        for each in mind.directory.places_in(claim.text):
            if each.building != old.building:
                (held,) = yield from verdicts(mind, text, hypotheses.HELD_THERE, place=each.building, day="")
                place = each.address if held.entails > SURE else place
        return (place, start) if (place, start) != (old.place, old.start) and start > mind.now else None
