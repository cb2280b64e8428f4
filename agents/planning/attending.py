"""The questions about an appointment: whether the resident will go, and whether it is private."""

from typing import NamedTuple

from agents.core.appointment import USUAL_LENGTH, Appointment
from agents.core.clock import DAY, spoken_day, spoken_hour
from agents.core.intentions import Thought
from agents.core.persona import first_name
from agents.core.places import familiar
from agents.core.questions import AT_ONCE, REACTION, Check, Choose
from agents.core.requests import SURE, Inference
from agents.core.text import as_sentence
from agents.language.grammar import i_as_name, is_english
from agents.mind import Cue, Mind, News, Section, Ties, context_for
from agents.planning.usual_day import UsualDay
from agents.prompts import daily as prompts
from agents.prompts import hypotheses

SECRET_ODDS = 1.5  # the judge's log odds, above which something is a secret
OPEN_ODDS = 11.0  # those for its being open, summed and less those for a secret, below which it is private
THEIRS = 0.3  # the probability of "I will be there" at which an appointment that names others is their own


def describe(mind: Mind, appointment: Appointment) -> str:
    """In the resident's voice, with its place, and its time as one would say it today."""
    what, start, end = appointment.what, appointment.start, appointment.end
    named = any(place.building == appointment.building for place in mind.directory.places_in(what))
    hours = f"at {spoken_hour(start)}"
    if end - start != USUAL_LENGTH:
        hours = f"from {spoken_hour(start)} to {spoken_hour(end)}"
    where = "" if named else f" at {appointment.building}"
    return as_sentence(f"{what.rstrip('?')}{where} {spoken_day(start, mind.now)} {hours}")


def will_go(mind: Mind, appointment: Appointment, rivals: list[Appointment]) -> Thought[bool]:
    """`rivals` are the promises that it would break."""
    if appointment.binding != any(rival.binding for rival in rivals):
        return appointment.binding
    clash = _clash(mind, appointment, rivals)
    if not appointment.teller:
        return (yield from keeps_to(mind, appointment, clash))
    teller = familiar(appointment.teller, mind.directory)
    known = context_for(mind, Cue("attend", appointment.teller))
    view, is_person = known.lines, teller != appointment.teller
    if not (known.sections[Section.OTHER] or mind[Ties].knows(appointment.teller)) and is_person:
        view.append(mind.book.phrase(prompts.STRANGER, other=teller))
    news = f"{teller} invites {mind.persona.first}: {describe(mind, appointment)}"
    options = mind.either("accept", "decline")
    prompt = mind.book.fill(prompts.ATTEND, view=" ".join(view), news=news, clash=clash, options=options)
    chosen: str | None = yield Choose("attend", prompt, ("accept", "decline"), AT_ONCE)
    return chosen == "accept"


def keeps_to(mind: Mind, appointment: Appointment, clash: str) -> Thought[bool]:
    """The likelier answer is taken, since nobody tosses a coin over their own plans."""
    news = i_as_name(describe(mind, appointment), mind.persona.first)
    prompt = mind.book.fill(prompts.OWN_PLAN, news=news, clash=clash)
    chosen: str | None = yield Choose("attend", prompt, ("be there", "not go"), REACTION, temperature=0)
    return chosen != "not go"


def _clash(mind: Mind, appointment: Appointment, rivals: list[Appointment]) -> str:
    name = mind.persona.first
    if rivals:
        return f"It would break a promise to be at this: {i_as_name(describe(mind, rivals[0]), name)}"
    routine = mind[UsualDay].routine
    for slot in routine.fixed if routine else ():
        elsewhere = slot.place and slot.place.building != appointment.building
        if slot.place and elsewhere and slot.start <= appointment.start % DAY < slot.end:
            return f"At that hour {name} is usually busy at {slot.place.building}."
    return ""


class Privacy(NamedTuple):
    """Its fields are those of `Appointment`."""

    private: bool
    company: tuple[str, ...] = ()
    binding: bool = False


def appraise(mind: Mind, appointment: Appointment) -> Thought[Privacy]:
    """What they have been asked to is open, unless it is a secret. Their own may also be personal."""
    memory, own = mind.stream[appointment.memory], not appointment.teller
    text = mind[News].texts.get(memory.id, memory.text) if own else memory.text
    if is_english(text):
        private, secret = yield from judged(text, own=own)
    else:
        prompt = mind.book.fill(prompts.OPENNESS, news=text)
        chosen = yield Choose(prompts.OPENNESS.name, prompt, ("public", "private"), AT_ONCE, temperature=0)
        private = secret = chosen == "private"
    return (yield from _whose(mind, text, secret)) if private and own else Privacy(private)


def judged(text: str, *, own: bool) -> Thought[tuple[bool, bool]]:
    """Whether it is private, and whether it is a secret as well."""
    (verdict,) = yield Check((Inference(text, hypotheses.SECRET),))
    secret = verdict.odds > SECRET_ODDS
    if not (own or secret):
        return False, False
    signs = yield Check(tuple(Inference(text, each) for each in hypotheses.OPEN))
    private = sum(sign.odds for sign in signs) - max(verdict.odds, 0) < OPEN_ODDS
    return private, private and secret


def _whose(mind: Mind, text: str, secret: bool) -> Thought[Privacy]:
    """It may be another resident's appointment that they only know of."""
    named = mind.others_in(text)
    asked = (hypotheses.GOING, *(hypotheses.GOING_WITH.format(other=first_name(name)) for name in named))
    going, *together = yield Check(tuple(Inference(text, each) for each in asked))
    company = [name for name, verdict in zip(named, together, strict=True) if verdict.entails > SURE]
    binding = going.contradicts < SURE and (bool(company) or not named or going.entails > THEIRS)
    return Privacy(True, () if secret else tuple(company), binding)
