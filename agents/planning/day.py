"""The top level of a plan: each day made anew, a block at a time, from the routine and from yesterday."""

from collections.abc import Iterable
from dataclasses import replace

from agents.cognition.writing import diary_sentence
from agents.core.clock import DAY, HOUR, MINUTE, midnight, moment, part_of_day, seconds, spoken_hour
from agents.core.intentions import Outcome, Thought
from agents.core.places import Place, building_of
from agents.core.plan import IDLING, Entry, Slot, covered, overlaid
from agents.core.questions import AT_ONCE, LEISURE, Choose
from agents.core.text import as_sentence, clip, tidy, words
from agents.language.grammar import i_as_name
from agents.language.routine import Routine, bare_hours, read_routine, sleeping_hours, slots
from agents.mind.mind import Mind
from agents.mind.plugins import Block, Planner, consult
from agents.planning.activities import ask_activity
from agents.planning.appointments import schedule
from agents.planning.placing import can_be_done
from agents.prompts import daily as prompts
from agents.prompts.book import ROUTINE_LIMIT

PLACE_OPTIONS = 20  # the nearest to home
SOON = 4 * HOUR  # before a commitment, when it is on the mind
NEAR = 10 * MINUTE  # a block that starts sooner than this is planned in a hurry
LATE = 22 * HOUR  # after this, only a place that keeps hours is somewhere to go out to
WHIM = 0.2  # the chance of thinking again about where to eat
WAKING_HOURS, BEDTIMES = (5, 6, 7, 8, 9), (21, 22, 23, 24)


def needs_planning(mind: Mind) -> bool:
    if unplanned := mind.plan.unplanned:
        return mind.faculties.planning or unplanned[0].start <= mind.now
    return mind.plan.bedtime is None or mind.now >= mind.plan.bedtime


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
    failure = f"{building_of(block.place)} was {refusal.value}, so I changed my plans."
    mind.habits.surprises.add(mind.remember(failure, "observation").text)
    mind.habits.drop("place", building_of(block.place))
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
    kept = plan.usual if yesterday is None else []  # a mind rebuilt from the record keeps its day
    plan.usual = [_sleep(mind, plan.bedtime, day + DAY + routine.wake)]
    if mind.now < day + routine.wake:
        plan.usual.append(_sleep(mind, mind.now, day + routine.wake))
    for block in kept:
        plan.usual = overlaid(plan.usual, block)
    plan.urgent = [block for block in plan.urgent if block.end > mind.now]
    if yesterday is not None:
        plan.nearest.clear()
        plan.parts, plan.steps, plan.aim, mind.private_words, mind.talks = {}, {}, "", set(), 0
    shape = slots(routine) if mind.faculties.planning else bare_hours(routine)
    today = [replace(slot, start=day + slot.start, end=day + slot.end) for slot in shape]
    pieces = (piece for slot in today for piece in _from_opening(slot))
    plan.unplanned = [piece for piece in pieces if not covered(kept, max(piece.start, mind.now), piece.end)]
    schedule(mind, "a new day")
    if not mind.faculties.planning:
        return
    if mind.parts.planner:
        yield from _follow_planner(mind, mind.parts.planner, day + routine.wake, plan.bedtime)
    if yesterday is not None:
        lived = [memory.id for memory in mind.stream.since(yesterday - DAY) if memory.kind != "plan"]
        notes = mind.recall("aim", "what matters to me and is still unfinished", 4, lived)
        openings = mind.book.phrases(prompts.AIM_OPENINGS)
        if notes and (aim := (yield from diary_sentence(mind, "aim", prompts.AIM, notes, openings))):
            plan.aim = aim.replace("Tomorrow", "Today", 1)
            mind.remember(aim, "plan", [note.id for note in notes])


def _follow_planner(mind: Mind, planner: Planner, wake: int, bed: int) -> Thought[None]:
    """Puts its blocks in the plan, and leaves as unplanned only what they do not cover."""

    def entries(blocks: Iterable[Block]) -> list[Entry]:
        return [_entry(mind, block, wake, bed) for block in blocks]

    plan = mind.plan
    for entry in (
        yield from consult(mind, "planner", lambda me: planner.plan(me, moment(wake), moment(bed)), entries)
    ):
        plan.usual = overlaid(plan.usual, entry)
        before = (replace(slot, end=min(slot.end, entry.start)) for slot in plan.unplanned)
        after = (replace(slot, start=max(slot.start, entry.end)) for slot in plan.unplanned)
        plan.unplanned = sorted(
            (s for s in (*before, *after) if max(s.start, mind.now) < s.end), key=lambda s: s.start
        )
    schedule(mind, "the planner's blocks")


def _entry(mind: Mind, block: Block, wake: int, bed: int) -> Entry:
    start, end, text = seconds(block.start), seconds(block.end), tidy(block.activity)
    if not (wake <= start < end <= bed and text):
        raise ValueError(f"{block} needs an activity, and must lie between {moment(wake)} and {moment(bed)}")
    for place in sorted(mind.places, key=lambda place: place.address != mind.persona.home):
        names = (place.address, place.building, mind.name_of(place.address))
        if not place.barred and block.place.casefold() in map(str.casefold, names):
            return Entry(start, end, text, place.address)
    raise ValueError(f"'{block.place}' is not one of resident.places")


def _from_opening(slot: Slot) -> list[Slot]:
    """A slot whose place opens part-way through it leaves the time until then free."""
    hours = slot.place and slot.place.hours
    opens = hours.opening(slot.start) if hours else slot.start
    return [Slot(slot.start, opens), replace(slot, start=opens)] if slot.start < opens < slot.end else [slot]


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
    options = {spoken_hour(hour * HOUR): hour * HOUR for hour in hours}
    prompt = mind.book.fill(prompts.SLEEP_HOUR, verb=verb)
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
    context = [mind.book.phrase(prompts.WAKING)] if waking else _on_the_mind(mind, slot)
    if slot.place and slot.place.open_during(slot.start, slot.start + 1):
        place = slot.place
    elif slot.at_home:
        place = mind.places[mind.persona.home]
    else:
        place = yield from _choose_place(mind, slot, context, takes, avoid)
    text = yield from ask_activity(mind, place.address, slot, context, takes)
    doing = text if text and (slot.place or can_be_done(mind, text, place.address)) else IDLING
    return Entry(slot.start, slot.end, doing, place.address)


def _on_the_mind(mind: Mind, slot: Slot) -> list[str]:
    """What bears on a slot: the routine, and a coming commitment, yesterday's aim or something recalled."""
    assert mind.routine
    name, dice = mind.persona.first, mind.dice("plan")
    context, inward = [], ""
    if not mind.faculties.planning:
        return _on_the_spot(mind, slot)
    if slot.text:
        habit = clip(slot.text.removeprefix("and "), 160)
        context = [as_sentence(habit if name in habit else f"{name}'s routine: {habit}")]
    coming = [p for p in mind.appointments if p.standing == "accepted" and 0 < p.start - slot.start <= SOON]
    if coming and not coming[0].teller:  # a host has things to get ready
        inward = f"Later, at {spoken_hour(coming[0].start)}: {i_as_name(coming[0].what, name)}."
    elif mind.plan.aim and slot.end - slot.start > HOUR and not slot.at_home:
        inward, mind.plan.aim = i_as_name(mind.plan.aim, name), ""  # once a day, or it would be all they did
    elif not slot.text and mind.routine.loose and dice.random() < 0.7:
        context = [as_sentence(dice.choice(mind.routine.loose))]
    elif not slot.text:
        own = [m for m in mind.news if m not in mind.occasions and mind.stream[m].kind != "speech"]
        found = mind.recall("plan", f"how I spend the {part_of_day(slot.start)}", 3, own)
        inward = mind.narrated(dice.choice(found)) if found else ""
    mind.private_words.update(words(inward))
    return [*context, inward]


def _on_the_spot(mind: Mind, slot: Slot) -> list[str]:
    """With no plan to follow, there is the routine as it was written, and whatever the hour calls to mind."""
    hour = f"It is {spoken_hour(slot.start)}."
    recalled = list(map(mind.narrated, mind.recall("plan", f"{hour} Where should I be?", 1, list(mind.news))))
    mind.private_words.update(words(" ".join(recalled)))
    return [clip(mind.persona.routine, ROUTINE_LIMIT), *recalled, hour]


def _choose_place(
    mind: Mind, slot: Slot, context: list[str], takes: int, avoid: str | None
) -> Thought[Place]:
    """Among home and the known public rooms that are open throughout, other than the one just left."""
    previous = mind.plan.block_at(slot.start - 1) if mind.faculties.planning else None
    rooms = [
        place
        for place in mind.places
        if not (place.private or place.bathroom)
        and place.building != avoid
        and not (previous and previous.place == place.address)
        and place.open_during(slot.start, slot.end)
        and (place.hours or slot.end <= midnight(slot.start) + LATE)
    ]
    furnished = {place.building for place in rooms if place.things}
    rooms = [place for place in rooms if place.things or place.building not in furnished]
    rooms.sort(key=lambda place: mind.directory.walk(place.address, mind.persona.home))
    options = {"home": mind.places[mind.persona.home]}
    for place in rooms[:PLACE_OPTIONS]:
        options[f"{place.kind} at {place.building}" if place.kind in options else place.kind] = place
    if len(options) == 1:
        return options["home"]
    verb, when = ("eat", slot.meal) if slot.meal else ("spend", f"the {part_of_day(slot.start)}")
    prompt = mind.book.fill(prompts.PLACE, context="\n".join(context), verb=verb, when=when)
    # Free time is always decided afresh, and a place newly heard of is a reason to think again.
    cue = f"{prompt.text} {sum(not place.private for place in mind.places)}"
    usual = mind.habits.usual("place", cue) if slot.meal and mind.dice("whim").random() > WHIM else None
    habit = next((option for option, place in options.items() if place.building == usual), None)
    if chosen := (yield Choose("place", prompt, tuple(options), takes, habit=habit)):
        mind.habits.learn("place", cue, options[chosen].building)
    return options.get(chosen, options["home"])
