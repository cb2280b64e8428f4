"""From a memory that names a future time and place, to a decision, to a place in the plan.

A seeded gathering, an invitation and a whisper all come this one way.
"""

from agents.cognition.opinions import view_of
from agents.core.appointment import Appointment, Standing
from agents.core.clock import HOUR, MINUTE, midnight, spoken_day, spoken_hour
from agents.core.intentions import Outcome, Thought
from agents.core.places import Place, building_of, familiar
from agents.core.plan import Entry, Slot
from agents.core.questions import AT_ONCE, REACTION, Choose
from agents.core.text import as_sentence, clip, words
from agents.language.appointments import USUAL_LENGTH, calls_off, occasion_in, postpones
from agents.language.dates import day_in
from agents.language.grammar import i_as_name
from agents.mind.mind import MEMORY_LIMIT, Mind
from agents.planning.activities import ask_activity
from agents.planning.privacy import appraise, keep_private
from agents.prompts import daily as prompts
from memory.records import Memory

SPARE_TIME = 5 * MINUTE  # on top of the walk, to end a conversation and find a seat
PATIENCE = 20 * MINUTE  # at a door that stays shut
SHORTEST_APPOINTMENT = 30 * MINUTE
SAME_OCCASION = HOUR  # starts this close, in one building, are one gathering


def notice_appointment(
    mind: Mind, memory: Memory, text: str, teller: str | None = None
) -> Appointment | None:
    """Learns the places that `text` names, and the prospect that it holds, if any. It may be a known one."""
    if not mind.faculties.memory:
        return None
    for place in mind.directory.places_in(text):
        mind.learn(place)
    doubted = _cast_doubt(mind, memory, text, teller)
    home = None if teller else _where_guests_come(mind)
    occasion = occasion_in(text, memory.created, mind.directory, home)
    if not occasion or occasion.start <= mind.now:
        return None
    mind.occasions.add(memory.id)
    what = clip(occasion.what, MEMORY_LIMIT)
    new = Appointment(occasion.place.address, occasion.start, occasion.end, what, memory.id, teller)
    for known in mind.appointments:
        if known not in doubted and _coincide(known, new) and _surely_the_same(known, new):
            return known
    if doubted:  # it is that one, at another time
        new.what = doubted[0].what
        if doubted[0].private:
            new.company, new.binding = doubted[0].company, doubted[0].binding
            keep_private(mind, new)
    mind.appointments.append(new)
    return new


def _coincide(one: Appointment, other: Appointment) -> bool:
    return building_of(one.place) == building_of(other.place) and abs(one.start - other.start) < SAME_OCCASION


def _surely_the_same(known: Appointment, new: Appointment) -> bool:
    """A private appointment and a gathering may coincide, so any others are compared once they are judged."""
    if not new.teller:
        return known.memory == new.memory
    if known.private:
        return new.teller in (known.teller, *known.company) or not known.binding
    return bool(known.teller) or known.private is False


def summon(mind: Mind, what: str, doing: str, place: Place, start: int, end: int) -> None:
    """Commits the resident to something that goes with a role of theirs."""
    mind.learn(place)
    when = f"{spoken_day(start, 0)} at {spoken_hour(start)}"
    memory = mind.remember(f"{what} at {place.building} {when}.", "plan")
    # A summons is not an invitation to pass on.
    summons = Appointment(place.address, start, end, what, memory.id, None, "accepted", doing, private=True)
    mind.appointments.append(summons)
    mind.journal.decided(mind.appointments[-1])
    schedule(mind, "accepted a commitment")


def _where_guests_come(mind: Mind) -> Place:
    """The main room of the resident's home, since that is what its name means to a guest."""
    main = mind.directory.places_in(building_of(mind.persona.home))[:1]
    return main[0] if main and not main[0].barred else mind.places[mind.persona.home]


def _cast_doubt(mind: Mind, memory: Memory, text: str, teller: str | None) -> list[Appointment]:
    """Marks the commitments that `text` says are off, to be weighed again."""
    if not (calls_off(text) or postpones(text)):
        return []
    buildings = {place.building for place in mind.directory.places_in(text)}
    day = None if postpones(text) else day_in(text, memory.created)  # a postponement names the new day
    doubted = [
        known
        for known in mind.appointments
        if known.standing == "accepted"
        and building_of(known.place) in buildings
        and day in (None, midnight(known.start))
        # Others know nothing of a private appointment, and are speaking of something else there.
        and not (known.binding and teller and teller not in mind.others_in(known.what))
    ]
    for known in doubted:
        known.doubt = memory.id
        if known.binding:
            mind.occasions.add(memory.id)  # so that it is not told as news
    return doubted


def describe(mind: Mind, appointment: Appointment) -> str:
    """The prospect in the resident's voice, with its place, and its time as one would say it today."""
    building = building_of(appointment.place)
    named = any(place.building == building for place in mind.directory.places_in(appointment.what))
    hours = f"at {spoken_hour(appointment.start)}"
    if appointment.end - appointment.start != USUAL_LENGTH:
        hours = f"from {spoken_hour(appointment.start)} to {spoken_hour(appointment.end)}"
    where = "" if named else f" at {building}"
    return as_sentence(
        f"{appointment.what.rstrip('?')}{where} {spoken_day(appointment.start, mind.now)} {hours}"
    )


def next_to_decide(mind: Mind) -> Appointment | None:
    ahead = (p for p in mind.appointments if p.end > mind.now)
    return next((p for p in ahead if p.standing == "open" or p.doubt or p.private is None), None)


def decide(mind: Mind, appointment: Appointment) -> Thought[None]:
    """Accepts or declines, weighing it against any commitment that it would displace."""
    yield from _appraise_all(mind)
    if appointment.doubt:
        yield from _reconsider(mind, appointment, mind.stream[appointment.doubt])
        return
    if appointment.standing != "open":
        return
    twins = (p for p in mind.appointments if p is not appointment and _coincide(p, appointment))
    if not appointment.teller and any(
        p.private == appointment.private and p.standing == "accepted" and not p.doubt for p in twins
    ):
        mind.appointments.remove(appointment)  # they knew of it already
        return
    rivals = [
        p for p in promised_during(mind, appointment.start, appointment.end) if not _fit_in(p, appointment)
    ]
    name, news = mind.persona.first, describe(mind, appointment)
    clash = _clash(mind, appointment, rivals)
    if appointment.binding != any(rival.binding for rival in rivals):
        going = appointment.binding
    elif appointment.teller:
        teller = familiar(appointment.teller, mind.directory)
        view = view_of(mind, appointment.teller)
        if not (view or mind.knows(appointment.teller)) and teller != appointment.teller:
            view = mind.book.phrase(prompts.STRANGER, other=teller)
        invitation, options = f"{teller} invites {name}: {news}", mind.either("accept", "decline")
        prompt = mind.book.fill(prompts.ATTEND, view=view, news=invitation, clash=clash, options=options)
        going = (yield Choose("attend", prompt, ("accept", "decline"), AT_ONCE)) == "accept"
    else:  # nobody tosses a coin over their own plans
        prompt = mind.book.fill(prompts.OWN_PLAN, news=i_as_name(news, name), clash=clash)
        going = (yield Choose("attend", prompt, ("be there", "not go"), REACTION, temperature=0)) != "not go"
    if appointment.standing != "open":  # settled in a conversation meanwhile
        return
    for rival in rivals if going else ():
        settle(mind, rival, "dropped")
    settle(mind, appointment, "accepted" if going else "declined")


def _appraise_all(mind: Mind) -> Thought[None]:
    """Commitments too, since those that are restored from a record may never have been judged."""
    for appointment in [*mind.appointments]:
        if appointment.private is None and appointment.end > mind.now:
            yield from appraise(mind, appointment)


def _fit_in(one: Appointment, other: Appointment) -> bool:
    """Few say when an appointment ends, so two plans of their own that begin apart can both be kept."""
    own = not (one.teller or other.teller) and (one.binding or other.binding)
    return own and abs(one.start - other.start) >= SHORTEST_APPOINTMENT


def promised_during(mind: Mind, start: int, end: int) -> list[Appointment]:
    return [p for p in mind.appointments if p.standing == "accepted" and p.start < end and start < p.end]


def _reconsider(mind: Mind, appointment: Appointment, doubt: Memory) -> Thought[None]:
    name, appointment.doubt = mind.persona.first, None
    news, clash = i_as_name(describe(mind, appointment), name), f"But now: {mind.narrated(doubt)}"
    prompt = mind.book.fill(prompts.OWN_PLAN, news=news, clash=clash)
    if (yield Choose("attend", prompt, ("be there", "not go"), REACTION, temperature=0)) == "not go":
        settle(mind, appointment, "dropped")


def _clash(mind: Mind, appointment: Appointment, rivals: list[Appointment]) -> str:
    name = mind.persona.first
    if rivals:
        return f"It would break a promise to be at this: {i_as_name(describe(mind, rivals[0]), name)}"
    for slot in mind.routine.fixed if mind.routine else ():
        elsewhere = slot.place and slot.place.building != building_of(appointment.place)
        if slot.place and elsewhere and slot.start <= appointment.start % (24 * HOUR) < slot.end:
            return f"At that hour {name} is usually busy at {slot.place.building}."
    return ""


def next_to_picture(mind: Mind) -> Appointment | None:
    return next((p for p in mind.appointments if p.standing == "accepted" and not p.doing), None)


def picture(mind: Mind, appointment: Appointment) -> Thought[None]:
    """Works out what the resident will be doing at a commitment."""
    name = mind.persona.first
    context = [
        f"{i_as_name(appointment.what, name)}.",
        mind.book.phrase(prompts.GUEST) if appointment.teller else "",
    ]
    mind.private_words.update(words(appointment.what))
    slot = Slot(appointment.start, appointment.end)
    doing = yield from ask_activity(
        mind, appointment.place, slot, context, REACTION, prompts.GATHERING_OPENINGS
    )
    appointment.doing = doing or "joining in"
    schedule(mind, "pictured a commitment")


def settle(mind: Mind, appointment: Appointment, standing: Standing) -> None:
    appointment.standing = standing
    mind.journal.decided(appointment)
    where = f"{building_of(appointment.place)} at {spoken_hour(appointment.start)}"
    day = spoken_day(appointment.start, 0)
    texts = {
        "accepted": f"I will be at {where} {day}.",
        "declined": f"I decided not to go to {where} {day}.",
        "dropped": f"I gave up my plan to be at {where} {day}.",
        "kept": f"I came to {where}, as planned: {appointment.what}.",
        "missed": f"I could not be at {where}, as I had meant to.",
    }
    mind.remember(
        texts[standing], "observation" if standing in ("kept", "missed") else "plan", [appointment.memory]
    )
    if standing not in ("declined", "kept"):
        schedule(mind, f"{standing} a commitment")


def keep_score(mind: Mind) -> None:
    """Marks commitments kept on being there once they have begun, and missed once they are over."""
    for appointment in mind.appointments:
        if appointment.standing == "accepted" and mind.now >= appointment.end:
            settle(mind, appointment, "missed")
        elif (
            appointment.standing == "accepted"
            and mind.now >= appointment.start
            and mind.here == appointment.place
        ):
            settle(mind, appointment, "kept")


def abandon(mind: Mind, place: str, refusal: Outcome) -> bool:
    """Ends a commitment whose place has closed on the resident or stayed shut, and says whether it did."""
    for appointment in mind.appointments:
        going = (
            appointment.place == place
            and appointment.standing in ("accepted", "kept")
            and mind.now < appointment.end
        )
        turned_out = mind.here == place and appointment.start - SAME_OCCASION <= mind.now
        if going and (turned_out or appointment.start + PATIENCE <= mind.now):
            appointment.end = mind.now
            schedule(mind, f"{building_of(place)} was {refusal.value}")
            return True
    return False


def schedule(mind: Mind, why: str) -> None:
    """Lays the commitments over the usual day, each with time to walk there, and records the revision."""
    plan = mind.plan
    promised: list[Entry] = []
    for appointment in sorted(mind.appointments, key=lambda appointment: appointment.start):
        going = appointment.standing in ("accepted", "kept") and appointment.end > mind.now
        if not (going and mind.faculties.planning):
            continue
        before = [b.place for b in (*plan.usual, *promised) if b.start < appointment.start < b.end + HOUR]
        walk = max(mind.directory.walk(origin, appointment.place) for origin in (*before, mind.persona.home))
        leave = appointment.start - (walk + SPARE_TIME + MINUTE - 1) // MINUTE * MINUTE
        there = Entry(
            appointment.start,
            appointment.end,
            appointment.doing or "joining in",
            appointment.place,
            None,
            "commitment",
        )
        promised += [
            Entry(leave, there.start, "waiting for things to begin", there.place, None, "commitment"),
            there,
        ]
    plan.promised = promised
    mind.journal.planned("day", why, plan.blocks())
