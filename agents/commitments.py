"""From a memory that names a future time and place, to a decision, to a place in the plan.

A seeded gathering, an invitation and a whisper all come this one way.
"""

from agents import prompts
from agents.clock import HOUR, MINUTE, midnight, spoken_day, spoken_hour
from agents.dates import day_in
from agents.intentions import Outcome, Thought
from agents.mind import MEMORY_LIMIT, Mind
from agents.occasions import USUAL_LENGTH, calls_off, occasion_in, postpones
from agents.occupation import ask_activity
from agents.places import Place, building_of, familiar
from agents.plan import Entry
from agents.privacy import appraise, keep_private
from agents.prospect import Prospect, Standing
from agents.questions import AT_ONCE, REACTION, Choose
from agents.routine import Slot
from agents.views import view_of
from agents.voice import as_sentence, clip, i_as_name, words
from memory.records import Memory

SPARE_TIME = 5 * MINUTE  # on top of the walk, to end a conversation and find a seat
PATIENCE = 20 * MINUTE  # at a door that stays shut
SHORTEST_APPOINTMENT = 30 * MINUTE
SAME_OCCASION = HOUR  # starts this close, in one building, are one gathering


def notice_prospect(mind: Mind, memory: Memory, text: str, teller: str | None = None) -> Prospect | None:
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
    new = Prospect(occasion.place.address, occasion.start, occasion.end, what, memory.id, teller)
    for known in mind.prospects:
        if known not in doubted and _coincide(known, new) and _surely_the_same(known, new):
            return known
    if doubted:  # it is that one, at another time
        new.what = doubted[0].what
        if doubted[0].private:
            new.company, new.binding = doubted[0].company, doubted[0].binding
            keep_private(mind, new)
    mind.prospects.append(new)
    return new


def _coincide(one: Prospect, other: Prospect) -> bool:
    return building_of(one.place) == building_of(other.place) and abs(one.start - other.start) < SAME_OCCASION


def _surely_the_same(known: Prospect, new: Prospect) -> bool:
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
    summons = Prospect(place.address, start, end, what, memory.id, None, "accepted", doing, private=True)
    mind.prospects.append(summons)
    mind.journal.decided(mind.prospects[-1])
    schedule(mind, "accepted a commitment")


def _where_guests_come(mind: Mind) -> Place:
    """The main room of the resident's home, since that is what its name means to a guest."""
    main = mind.directory.places_in(building_of(mind.persona.home))[:1]
    return main[0] if main and not main[0].barred else mind.places[mind.persona.home]


def _cast_doubt(mind: Mind, memory: Memory, text: str, teller: str | None) -> list[Prospect]:
    """Marks the commitments that `text` says are off, to be weighed again."""
    if not (calls_off(text) or postpones(text)):
        return []
    buildings = {place.building for place in mind.directory.places_in(text)}
    day = None if postpones(text) else day_in(text, memory.created)  # a postponement names the new day
    doubted = [
        known
        for known in mind.prospects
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


def describe(mind: Mind, prospect: Prospect) -> str:
    """The prospect in the resident's voice, with its place, and its time as one would say it today."""
    building = building_of(prospect.place)
    named = any(place.building == building for place in mind.directory.places_in(prospect.what))
    hours = f"at {spoken_hour(prospect.start)}"
    if prospect.end - prospect.start != USUAL_LENGTH:
        hours = f"from {spoken_hour(prospect.start)} to {spoken_hour(prospect.end)}"
    where = "" if named else f" at {building}"
    return as_sentence(f"{prospect.what.rstrip('?')}{where} {spoken_day(prospect.start, mind.now)} {hours}")


def next_to_decide(mind: Mind) -> Prospect | None:
    ahead = (p for p in mind.prospects if p.end > mind.now)
    return next((p for p in ahead if p.standing == "open" or p.doubt or p.private is None), None)


def decide(mind: Mind, prospect: Prospect) -> Thought[None]:
    """Accepts or declines, weighing it against any commitment that it would displace."""
    yield from _appraise_all(mind)
    if prospect.doubt:
        yield from _reconsider(mind, prospect, mind.stream[prospect.doubt])
        return
    if prospect.standing != "open":
        return
    twins = (p for p in mind.prospects if p is not prospect and _coincide(p, prospect))
    if not prospect.teller and any(
        p.private == prospect.private and p.standing == "accepted" and not p.doubt for p in twins
    ):
        mind.prospects.remove(prospect)  # they knew of it already
        return
    rivals = [p for p in promised_during(mind, prospect.start, prospect.end) if not _fit_in(p, prospect)]
    name, news = mind.persona.first, describe(mind, prospect)
    clash = _clash(mind, prospect, rivals)
    if prospect.binding != any(rival.binding for rival in rivals):
        going = prospect.binding
    elif prospect.teller:
        teller = familiar(prospect.teller, mind.directory)
        view = view_of(mind, prospect.teller)
        if not (view or mind.knows(prospect.teller)) and teller != prospect.teller:
            view = mind.book.phrase(prompts.STRANGER, other=teller)
        invitation, options = f"{teller} invites {name}: {news}", mind.either("accept", "decline")
        prompt = mind.book.fill(prompts.ATTEND, view=view, news=invitation, clash=clash, options=options)
        going = (yield Choose("attend", prompt, ("accept", "decline"), AT_ONCE)) == "accept"
    else:  # nobody tosses a coin over their own plans
        prompt = mind.book.fill(prompts.OWN_PLAN, news=i_as_name(news, name), clash=clash)
        going = (yield Choose("attend", prompt, ("be there", "not go"), REACTION, temperature=0)) != "not go"
    if prospect.standing != "open":  # settled in a conversation meanwhile
        return
    for rival in rivals if going else ():
        settle(mind, rival, "dropped")
    settle(mind, prospect, "accepted" if going else "declined")


def _appraise_all(mind: Mind) -> Thought[None]:
    """Commitments too, since those that are restored from a record may never have been judged."""
    for prospect in [*mind.prospects]:
        if prospect.private is None and prospect.end > mind.now:
            yield from appraise(mind, prospect)


def _fit_in(one: Prospect, other: Prospect) -> bool:
    """Few say when an appointment ends, so two plans of their own that begin apart can both be kept."""
    own = not (one.teller or other.teller) and (one.binding or other.binding)
    return own and abs(one.start - other.start) >= SHORTEST_APPOINTMENT


def promised_during(mind: Mind, start: int, end: int) -> list[Prospect]:
    return [p for p in mind.prospects if p.standing == "accepted" and p.start < end and start < p.end]


def _reconsider(mind: Mind, prospect: Prospect, doubt: Memory) -> Thought[None]:
    name, prospect.doubt = mind.persona.first, None
    news, clash = i_as_name(describe(mind, prospect), name), f"But now: {mind.narrated(doubt)}"
    prompt = mind.book.fill(prompts.OWN_PLAN, news=news, clash=clash)
    if (yield Choose("attend", prompt, ("be there", "not go"), REACTION, temperature=0)) == "not go":
        settle(mind, prospect, "dropped")


def _clash(mind: Mind, prospect: Prospect, rivals: list[Prospect]) -> str:
    name = mind.persona.first
    if rivals:
        return f"It would break a promise to be at this: {i_as_name(describe(mind, rivals[0]), name)}"
    for slot in mind.routine.fixed if mind.routine else ():
        elsewhere = slot.place and slot.place.building != building_of(prospect.place)
        if slot.place and elsewhere and slot.start <= prospect.start % (24 * HOUR) < slot.end:
            return f"At that hour {name} is usually busy at {slot.place.building}."
    return ""


def next_to_picture(mind: Mind) -> Prospect | None:
    return next((p for p in mind.prospects if p.standing == "accepted" and not p.doing), None)


def picture(mind: Mind, prospect: Prospect) -> Thought[None]:
    """Works out what the resident will be doing at a commitment."""
    name = mind.persona.first
    context = [
        f"{i_as_name(prospect.what, name)}.",
        mind.book.phrase(prompts.GUEST) if prospect.teller else "",
    ]
    mind.private_words.update(words(prospect.what))
    slot = Slot(prospect.start, prospect.end)
    doing = yield from ask_activity(mind, prospect.place, slot, context, REACTION, prompts.GATHERING_OPENINGS)
    prospect.doing = doing or "joining in"
    schedule(mind, "pictured a commitment")


def settle(mind: Mind, prospect: Prospect, standing: Standing) -> None:
    prospect.standing = standing
    mind.journal.decided(prospect)
    where = f"{building_of(prospect.place)} at {spoken_hour(prospect.start)}"
    day = spoken_day(prospect.start, 0)
    texts = {
        "accepted": f"I will be at {where} {day}.",
        "declined": f"I decided not to go to {where} {day}.",
        "dropped": f"I gave up my plan to be at {where} {day}.",
        "kept": f"I came to {where}, as planned: {prospect.what}.",
        "missed": f"I could not be at {where}, as I had meant to.",
    }
    mind.remember(
        texts[standing], "observation" if standing in ("kept", "missed") else "plan", [prospect.memory]
    )
    if standing not in ("declined", "kept"):
        schedule(mind, f"{standing} a commitment")


def keep_score(mind: Mind) -> None:
    """Marks commitments kept on being there once they have begun, and missed once they are over."""
    for prospect in mind.prospects:
        if prospect.standing == "accepted" and mind.now >= prospect.end:
            settle(mind, prospect, "missed")
        elif prospect.standing == "accepted" and mind.now >= prospect.start and mind.here == prospect.place:
            settle(mind, prospect, "kept")


def abandon(mind: Mind, place: str, refusal: Outcome) -> bool:
    """Ends a commitment whose place has closed on the resident or stayed shut, and says whether it did."""
    for prospect in mind.prospects:
        going = (
            prospect.place == place and prospect.standing in ("accepted", "kept") and mind.now < prospect.end
        )
        turned_out = mind.here == place and prospect.start - SAME_OCCASION <= mind.now
        if going and (turned_out or prospect.start + PATIENCE <= mind.now):
            prospect.end = mind.now
            schedule(mind, f"{building_of(place)} was {refusal.value}")
            return True
    return False


def schedule(mind: Mind, why: str) -> None:
    """Lays the commitments over the usual day, each with time to walk there, and records the revision."""
    plan = mind.plan
    promised: list[Entry] = []
    for prospect in sorted(mind.prospects, key=lambda prospect: prospect.start):
        going = prospect.standing in ("accepted", "kept") and prospect.end > mind.now
        if not (going and mind.faculties.planning):
            continue
        before = [b.place for b in (*plan.usual, *promised) if b.start < prospect.start < b.end + HOUR]
        walk = max(mind.directory.walk(origin, prospect.place) for origin in (*before, mind.persona.home))
        leave = prospect.start - (walk + SPARE_TIME + MINUTE - 1) // MINUTE * MINUTE
        there = Entry(
            prospect.start, prospect.end, prospect.doing or "joining in", prospect.place, None, "commitment"
        )
        promised += [
            Entry(leave, there.start, "waiting for things to begin", there.place, None, "commitment"),
            there,
        ]
    plan.promised = promised
    mind.journal.planned("day", why, plan.blocks())
