"""How a resident comes by an errand: it is set for them, they wish it, or their own gathering needs it."""

import re
from collections.abc import Sequence

from agents.core.appointment import Appointment
from agents.core.clock import HOUR, MINUTE, spoken_day, spoken_hour
from agents.core.errand import Errand, Undertaking
from agents.core.intentions import Thought
from agents.core.questions import REACTION, Choose
from agents.errands.briefing import goal
from agents.errands.wishes import wish_in
from agents.language.grammar import i_as_name
from agents.mind.mind import Mind
from agents.prompts import errands as prompts
from memory.records import Memory

SUPPLIES_OFFERED = 8  # the nearest in meaning
AMOUNTS = (1, 2, 4)
SHOPPING_TIME, IN_HAND = 3 * HOUR, 15 * MINUTE  # before a gathering: from when, and by when, to get supplies
_HOSTING = re.compile(r"\b(host|hold|throw|organi[sz]|party|picnic|feast|barbecue)", re.I)


def take_on(mind: Mind, errand: Errand, sources: Sequence[int] = ()) -> Undertaking:
    assert mind.agenda
    text = goal(errand, errand.wants, mind.agenda.rules.wares)
    deadline = f"{spoken_hour(errand.by)} {spoken_day(errand.by - 1, 0)}".replace("12 am", "midnight")
    memory = mind.remember(f"I have to {text} by {deadline}.", "plan", sources)
    mind.agenda.waiting.append(undertaking := Undertaking(errand, text, memory.id, errand.wants))
    mind.journal.undertook(undertaking)
    return undertaking


def notice_wish(mind: Mind, memory: Memory, text: str) -> str:
    """Takes on any errand that `text` sets, and returns the rest of it."""
    wares = mind.agenda and mind.agenda.rules.wares
    wish = wares and wish_in(text, memory.created, mind.persona.name, wares, mind.directory)
    if not wish or wish.errand.by <= mind.now:
        return text
    for place in mind.directory.places_in(text):
        mind.learn(place)
    take_on(mind, wish.errand, [memory.id])
    return wish.before


def next_to_provide_for(mind: Mind) -> Appointment | None:
    if not mind.agenda:
        return None
    own = (
        p for p in mind.appointments if p.standing == "accepted" and not p.teller and _HOSTING.search(p.what)
    )
    return next((p for p in own if p.memory not in mind.agenda.provided), None)


def provide_for(mind: Mind, appointment: Appointment) -> Thought[None]:
    """Decides what to buy for it, if anything, unless the memory of it has already said."""
    assert mind.agenda
    agenda, plurals, by = mind.agenda, mind.agenda.rules.wares.plurals, appointment.start - IN_HAND
    agenda.provided.add(appointment.memory)
    sold = {plurals[item]: item for store in agenda.beliefs.stores.values() for item in store.prices}
    settled = any(appointment.memory in mind.stream[each.memory].sources for each in agenda.waiting)
    if settled or not sold or by <= mind.now:
        return
    fits = dict(zip(sold, mind.likeness(appointment.what, list(sold)), strict=True))
    offered, what = sorted(sold, key=lambda name: -fits[name])[:SUPPLIES_OFFERED], appointment.what
    values = {"occasion": i_as_name(what, mind.persona.first), "options": ", ".join(offered)}
    prompt = mind.book.fill(prompts.SUPPLIES, **values)
    chosen = yield Choose(prompts.SUPPLIES.name, prompt, (*offered, "nothing"), REACTION, temperature=0)
    if chosen not in sold:
        return
    prompt = mind.book.fill(prompts.AMOUNT, occasion=values["occasion"], item=chosen)
    count = yield Choose(prompts.SUPPLIES.name, prompt, tuple(map(str, AMOUNTS)), REACTION)
    errand = Errand({sold[chosen]: int(count or 1)}, max(mind.now, by - SHOPPING_TIME), by)
    take_on(mind, errand, [appointment.memory])
