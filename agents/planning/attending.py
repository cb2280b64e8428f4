"""Whether a resident will go to an appointment."""

from agents.core.appointment import USUAL_LENGTH, Appointment
from agents.core.clock import HOUR
from agents.core.intentions import Thought
from agents.core.places import familiar
from agents.core.questions import AT_ONCE, REACTION, Choose
from agents.core.text import as_sentence
from agents.language.dates import when_in
from agents.language.grammar import i_as_name
from agents.mind import Claims, Cue, Mind, Mood, News, Ties, Timetable, context_for
from agents.mind.grounds import grounds_for
from agents.mind.judging import DECISIVE, Leaning, forecast, settle, shows
from agents.mind.ties import AVOIDED
from agents.planning.usual_day import UsualDay
from agents.prompts import daily as prompts
from agents.prompts import forecasts, hypotheses

GOODWILL = 1.8  # the leaning that the greatest goodwill, or ill will, gives
BROKEN_PROMISE = 0.9  # and what each promise that it would break takes away
FREE = 0.7  # the leaning to accept of someone who has nothing else to do then
WISH = 3.5  # the leaning that the clearest forecast gives
SLIGHT = 0.3  # the balance of one that gives none


def describe(mind: Mind, appointment: Appointment, *, dated: bool = False) -> str:
    """In the resident's voice, with its place, and its time as one would say it today, or `dated`."""
    what, start, end = appointment.what, appointment.start, appointment.end
    named = any(place.building == appointment.building for place in mind.directory.places_in(what))
    hours = mind.book.hours(start, None if end - start == USUAL_LENGTH else end)
    where, day = (
        "" if named else mind.book.note("at", place=appointment.building),
        mind.book.day(start, 0 if dated else mind.now),
    )
    return as_sentence(
        mind.book.note("appointment", what=what.rstrip("?？"), where=where, day=day, hours=hours)
    )


def will_go(mind: Mind, appointment: Appointment, rivals: list[Appointment]) -> Thought[bool]:
    """`rivals` are the promises that it would break."""
    if appointment.binding != any(rival.binding for rival in rivals):
        return appointment.binding
    clash, subject = _clash(mind, appointment, rivals), describe(mind, appointment)
    prompt_used = prompts.ATTEND if appointment.teller else prompts.OWN_PLAN
    settled = yield from settle(mind, "attend", subject, _leaning(mind, appointment, rivals), prompt_used)
    if settled is not None:
        return settled
    if not appointment.teller:
        return (yield from keeps_to(mind, appointment, clash))
    teller = familiar(appointment.teller, mind.directory)
    view = context_for(mind, Cue("attend", appointment.teller, subject=appointment.what)).lines
    news = f"{teller} invites {mind.persona.first}: {describe(mind, appointment)}"
    options = mind.either("accept", "decline")
    prompt = mind.book.fill(prompts.ATTEND, view=" ".join(view), news=news, clash=clash, options=options)
    chosen: str | None = yield Choose("attend", prompt, ("accept", "decline"), AT_ONCE)
    return chosen == "accept"


def keeps_to(mind: Mind, appointment: Appointment, clash: str) -> Thought[bool]:
    """The likelier answer is taken, since nobody tosses a coin over their own plans."""
    news = i_as_name(describe(mind, appointment), mind.persona.first)
    known = context_for(mind, Cue("attend", subject=appointment.what))
    prompt = mind.book.fill(prompts.OWN_PLAN, view=known.text, news=news, clash=clash)
    chosen: str | None = yield Choose("attend", prompt, ("be there", "not go"), REACTION, temperature=0)
    return chosen != "not go"


def _leaning(mind: Mind, appointment: Appointment, rivals: list[Appointment]) -> Thought[Leaning]:
    """What they feel for whoever asks, and whether what they know makes the thing more or less welcome."""
    if diversion := mind[Timetable].diversion_from(appointment.start, appointment.end, appointment.building):
        return Leaning(-DECISIVE, (diversion.why,))
    claims, leaning = mind[Claims], Leaning()
    if not appointment.teller or appointment.memory not in claims.known:
        return leaning
    claim, tie = claims.known[appointment.memory], mind[Ties][appointment.teller]
    if engagement := (yield from _engagement(mind, appointment)):
        return Leaning(-DECISIVE, (engagement,))
    if tie.feeling <= AVOIDED:
        return Leaning(-DECISIVE, (tie.cause or tie.words,))
    leaning = leaning.plus(min(GOODWILL * tie.goodwill, DECISIVE), tie.cause or tie.words)
    if (usual := _usual_place(mind, appointment)) == appointment.building:
        leaning = leaning.plus(DECISIVE, f"{mind.persona.first} is at {usual} then anyway.")
    leaning = leaning.plus(0 if usual else FREE).plus(mind[Mood].eagerness, mind[Mood].words)
    grounds = grounds_for(mind, "attend", claim.text, appointment.teller, [appointment.memory])
    wish = yield from forecast(mind, grounds.then(claims.note(claim).narrated), forecasts.ATTENDS)
    if abs(wish.balance) > SLIGHT:
        leaning = leaning.plus(WISH * wish.balance, *grounds.reasons)
    return leaning.plus(-BROKEN_PROMISE * len(rivals), *(describe(mind, each) for each in rivals))


def _engagement(mind: Mind, appointment: Appointment) -> Thought[str]:
    """Something of their own at that time which is no appointment, since it is nowhere on the map."""
    claims = mind[Claims]
    for claim in claims.known.values():
        if claim.teller or claim.memory.id in mind[News].withheld:
            continue
        if when := when_in(mind.marks.note(claim.text), claim.memory.created, "plan", "work", "other"):
            overlaps = when.start < appointment.end and appointment.start < (when.end or when.start + HOUR)
            text = claims.note(claim).narrated
            if overlaps and (yield from shows(mind, text, hypotheses.IS_BUSY)):
                return text
    return ""


def _clash(mind: Mind, appointment: Appointment, rivals: list[Appointment]) -> str:
    name = mind.persona.first
    if rivals:
        return f"It would break a promise to be at this: {i_as_name(describe(mind, rivals[0]), name)}"
    usual, slot = _usual_place(mind, appointment), mind[UsualDay].fixed_at(appointment.start)
    if not appointment.teller and slot and slot.kind != "work":  # they chose the hour, and knew their habits
        return ""
    return "" if usual in ("", appointment.building) else f"At that hour {name} is usually busy at {usual}."


def _usual_place(mind: Mind, appointment: Appointment) -> str:
    slot = mind[UsualDay].fixed_at(appointment.start)
    return slot.place.building if slot and slot.place else ""
