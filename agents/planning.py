"""The top level of a plan: each day made anew, a block at a time, from the routine and from yesterday."""

from dataclasses import replace

from agents import prompts
from agents.clock import DAY, HOUR, MINUTE, midnight, part_of_day, spoken_hour
from agents.commitments import schedule
from agents.intentions import Outcome, Thought
from agents.mind import Mind
from agents.occupation import ask_activity
from agents.phrases import diary_sentence
from agents.places import Place, building_of
from agents.plan import Entry, overlaid
from agents.questions import AT_ONCE, LEISURE, Choose
from agents.routine import Routine, Slot, read_routine, sleeping_hours, slots
from agents.voice import as_sentence, clip, i_as_name, words

PLACE_OPTIONS = 6  # besides home
NEAR = 10 * MINUTE  # a block that starts sooner than this is planned in a hurry
WAKING_HOURS, BEDTIMES = (5, 6, 7, 8, 9), (21, 22, 23, 24)


def needs_planning(mind: Mind) -> bool:
    return bool(mind.plan.unplanned) or mind.plan.bedtime is None or mind.now >= mind.plan.bedtime


def plan_ahead(mind: Mind) -> Thought[None]:
    """Takes planning one stage further, so that the resident can act on each block as soon as it exists."""
    plan = mind.plan
    if not plan.unplanned:
        yield from _outline(mind)
        return
    slot = plan.unplanned[0]
    block = yield from _fill(mind, slot, AT_ONCE if slot.start < mind.now + NEAR else LEISURE)
    plan.usual = overlaid(plan.usual, block)
    plan.unplanned.pop(0)
    schedule(mind, "planned a block" if plan.unplanned else "planned the day")


def go_elsewhere(mind: Mind, block: Entry, refusal: Outcome) -> Thought[None]:
    """Replans the rest of a block whose place would not have the resident."""
    mind.remember(f"{building_of(block.place)} was {refusal.value}, so I changed my plans.", "observation")
    other = yield from _fill(mind, Slot(mind.now, block.end), AT_ONCE, avoid=building_of(block.place))
    mind.plan.usual = overlaid(mind.plan.usual, other)
    schedule(mind, f"{building_of(block.place)} was {refusal.value}")


def _outline(mind: Mind) -> Thought[None]:
    """Lays out the coming day's slots and the nights around it."""
    plan, yesterday = mind.plan, mind.plan.bedtime
    routine = mind.routine = mind.routine or (yield from _learn_routine(mind))
    day = midnight(mind.now) - DAY
    while day + routine.bed <= mind.now:
        day += DAY
    plan.bedtime = day + routine.bed
    plan.usual = [_sleep(mind, plan.bedtime, day + DAY + routine.wake)]
    if mind.now < day + routine.wake:
        plan.usual.append(_sleep(mind, mind.now, day + routine.wake))
    plan.urgent = [block for block in plan.urgent if block.end > mind.now]
    plan.parts, plan.steps, plan.aim, mind.private_words = {}, {}, "", set()
    today = [replace(slot, start=day + slot.start, end=day + slot.end) for slot in slots(routine)]
    plan.unplanned = [slot for slot in today if slot.end > mind.now]
    schedule(mind, "a new day")
    if yesterday is not None:
        lived = [memory.id for memory in mind.stream.since(yesterday - DAY) if memory.kind != "plan"]
        notes = mind.recall("aim", "what matters to me and is still unfinished", 4, lived)
        openings = ("Tomorrow I want to", "Tomorrow I will")
        if notes and (aim := (yield from diary_sentence(mind, "aim", prompts.AIM, notes, openings))):
            plan.aim = aim.replace("Tomorrow", "Today", 1)
            mind.remember(aim, "plan", [note.id for note in notes])


def _learn_routine(mind: Mind) -> Thought[Routine]:
    persona = mind.persona
    wake, bed = sleeping_hours(persona.routine)
    if wake is None:
        wake = yield from _ask_hour(mind, "get up", WAKING_HOURS)
    if bed is None:
        bed = yield from _ask_hour(mind, "go to bed", BEDTIMES)
    work = mind.places[persona.work] if persona.work else None
    return read_routine(persona.routine, wake, bed, mind.directory, work)


def _ask_hour(mind: Mind, verb: str, hours: tuple[int, ...]) -> Thought[int]:
    persona, options = mind.persona, {spoken_hour(hour * HOUR): hour * HOUR for hour in hours}
    routine = clip(persona.routine, 200)
    prompt = prompts.SLEEP_HOUR.fill(who=persona.portrait, name=persona.first, routine=routine, verb=verb)
    chosen = yield Choose("sleep", prompt, tuple(options), AT_ONCE)
    return options.get(chosen, hours[len(hours) // 2] * HOUR)


def _sleep(mind: Mind, start: int, end: int) -> Entry:
    home = mind.places[mind.persona.home]
    bed = home.things[mind.closest("bed", home.things)[0]] if home.things else None
    return Entry(start, end, "sleeping", home.address, bed, "sleep")


def _fill(mind: Mind, slot: Slot, takes: int, avoid: str | None = None) -> Thought[Entry]:
    """Decides where a slot is spent, unless the routine says, and then how."""
    assert mind.routine
    waking = (slot.start - mind.routine.wake) % DAY == 0 and not slot.place
    context = [] if waking else _on_the_mind(mind, slot)
    home = mind.places[mind.persona.home]
    if slot.place and slot.place.open_during(slot.start, slot.start + 1):
        place = slot.place
    elif slot.at_home:
        place = home
    else:
        place = yield from _choose_place(mind, slot, context, takes, avoid)
    if waking:
        context = [f"{mind.persona.first} has just woken up, and needs a wash and some breakfast."]
    text = yield from ask_activity(mind, "activity", place.address, slot.start, context, takes)
    text = text or "passing the time"
    rooms = [
        room for room in mind.places.rooms(place.building) if room.open_during(slot.start, slot.start + 1)
    ]
    if not slot.place and not place.private and len(rooms) > 1:
        place = rooms[mind.closest(text, [f"{room.room}: {', '.join(room.things)}" for room in rooms])[0]]
    return Entry(slot.start, slot.end, text, place.address)


def _on_the_mind(mind: Mind, slot: Slot) -> list[str]:
    """What bears on a slot: the routine, yesterday's aim, a coming commitment, or something recalled."""
    assert mind.routine
    name, dice = mind.persona.first, mind.dice("plan")
    if slot.text:
        habit = clip(slot.text.removeprefix("and "), 160)
        context = [as_sentence(habit if name in habit else f"{name}'s routine: {habit}")]
    else:
        context = [as_sentence(dice.choice(mind.routine.loose))] if mind.routine.loose else []
    coming = [p for p in mind.prospects if p.standing == "accepted" and 0 < p.start - slot.start <= 5 * HOUR]
    inward = []
    if coming:
        inward = [f"Later, at {spoken_hour(coming[0].start)}: {i_as_name(coming[0].what, name)}."]
    elif mind.plan.aim and (not slot.text or dice.random() < 0.3):
        inward = [i_as_name(mind.plan.aim, name)]
    elif not slot.text:
        own = [m for m in mind.news if m not in mind.occasions and mind.stream[m].kind != "speech"]
        found = mind.recall("plan", f"how I spend the {part_of_day(slot.start)}: {mind.persona.role}", 3, own)
        inward = [mind.narrated(dice.choice(found))] if found else []
    mind.private_words.update(word for text in inward for word in words(text))
    return context + inward


def _choose_place(
    mind: Mind, slot: Slot, context: list[str], takes: int, avoid: str | None
) -> Thought[Place]:
    previous = mind.plan.block_at(slot.start - 1)
    just_left = building_of(previous.place) if previous else None
    open_places: dict[str, Place] = {}
    for place in mind.places:
        if (
            not place.private
            and place.building not in (avoid, just_left)
            and place.open_during(slot.start, slot.end)
        ):
            # A small model would pick any name for its "The".
            open_places.setdefault(place.building.removeprefix("The "), place)
    names = list(open_places)
    dice = mind.dice("place")
    dice.shuffle(names)
    mentioned = {
        place.building for place in mind.directory.places_in(" ".join([mind.persona.about, *context]))
    }
    names = [
        *sorted(names, key=lambda name: open_places[name].building not in mentioned)[:PLACE_OPTIONS],
        "home",
    ]
    dice.shuffle(names)
    chosen = "home"
    if len(names) > 1:
        prompt = prompts.PLACE.fill(
            who=mind.persona.sketch,
            name=mind.persona.first,
            context="\n".join(context),
            places=", ".join(names),
            hour=spoken_hour(slot.start),
        )
        chosen = yield Choose("place", prompt, tuple(names), takes)
    return open_places.get(chosen) or mind.places[mind.persona.home]
