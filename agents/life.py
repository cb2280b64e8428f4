"""A resident's loop: perceive, think ahead, react, act."""

from collections.abc import Iterator
from dataclasses import replace

from agents.cognition import importance, reflection
from agents.cognition import opinions as views
from agents.cognition.perception import perceive
from agents.core.clock import MINUTE
from agents.core.intentions import Do, Go, Look, Meanwhile, Outcome, SetState, Thought
from agents.core.percepts import View
from agents.core.plan import Entry
from agents.core.questions import LEISURE, in_lull, next_lull
from agents.errands import sources
from agents.errands.outing import see_to_errands
from agents.institutions.affair import see_to_affairs
from agents.mind.mind import Mind
from agents.planning import appointments as commitments
from agents.planning import breakdown, washing
from agents.planning import day as planning
from agents.planning.placing import is_nap, located
from agents.planning.reactions import react

AT_THE_DOOR = 3 * MINUTE  # between tries
MUSING = 10 * MINUTE  # with nothing planned yet; the plan's arrival cuts it short


def live(mind: Mind) -> Thought[None]:
    while True:
        view = yield Look()
        changed = perceive(mind, view)
        commitments.keep_score(mind)
        next_look = None
        for name, thought, pressing in _thoughts_due(mind):
            if name in mind.thinking:
                continue
            if pressing or in_lull(mind.now):
                mind.thinking.add(name)
                yield Meanwhile(_once(mind, name, thought))
            else:
                next_look = next_lull(mind.now)
        if not changed and washing.is_washing(mind):  # anything else can wait
            yield from _act(mind, view, next_look)
            continue
        busy = not changed and (yield from see_to_affairs(mind))
        if not (busy or (yield from react(mind, view, changed)) or (yield from see_to_errands(mind))):
            yield from _act(mind, view, next_look)


def _thoughts_due(mind: Mind) -> Iterator[tuple[str, Thought[None], bool]]:
    """Thinking that goes on beside whatever the resident is doing, one of each kind at a time.

    With each comes whether it is too pressing to wait for a lull.
    """
    if planning.needs_planning(mind):
        yield "plan", planning.plan_ahead(mind), True
    plans, reflects = mind.faculties.planning, mind.faculties.reflection and mind.faculties.memory
    if plans and (entry := breakdown.next_to_break_down(mind)):
        yield "break down", breakdown.break_down(mind, entry), entry.start < next_lull(mind.now) + LEISURE
    if appointment := commitments.next_to_decide(mind):
        yield "decide", commitments.decide(mind, appointment), True
    if plans and (appointment := commitments.next_to_picture(mind)):
        yield "picture", commitments.picture(mind, appointment), True
    if plans and (appointment := sources.next_to_provide_for(mind)):
        yield "provide", sources.provide_for(mind, appointment), True
    if reflects and (other := views.next_to_view(mind)):
        yield "view", views.form_view(mind, other), False
    if reflects and reflection.needs_reflection(mind):
        yield "reflect", reflection.reflect(mind), False
    if importance.needs_rating(mind):
        yield "rate", importance.rate(mind), importance.has_news(mind)


def _once(mind: Mind, name: str, thought: Thought[None]) -> Thought[None]:
    yield from thought
    mind.thinking.remove(name)


def _act(mind: Mind, view: View, next_look: int | None) -> Thought[None]:
    """Follows the plan until the step ends, something happens, or it is time to look again."""
    planned = breakdown.current(mind)
    if planned is None:
        yield Do("thinking about the day", "", mind.now + MUSING)
        return
    block, part, step = planned
    washing.review_turn(mind, block, part, step)
    if turn := washing.turn_to_try(mind, view):
        yield from _take_turn(mind, block, part, turn, next_look)
        return
    step, set_out = washing.other_step(mind, block, part, step), mind.now
    if washing.waits_at_the_door(mind, step):
        yield Do(step.text, step.text, min(step.end, next_look or step.end))
        return
    outcome = yield Go(step.place, step.thing, block.end)
    if outcome is Outcome.DONE and mind.now == set_out:
        _begin(mind, block, part)
        asleep, urgent = step.reason == "sleep" or is_nap(mind, step), block.reason == "reaction"
        until = step.end if urgent else min(step.end, next_look or step.end)
        outcome = yield Do(step.text, breakdown.outward(mind, step), until, asleep, until_closing=not urgent)
        if outcome is Outcome.DONE and urgent:
            for thing in view.things:
                if (thing.place, thing.name) == (step.place, step.thing):
                    yield SetState(thing.place, thing.name, thing.usual)
    if outcome is Outcome.OCCUPIED:
        yield Do(washing.WAITING, washing.WAITING, step.end)
    elif outcome not in (Outcome.DONE, Outcome.INTERRUPTED):
        mind.plan.turn = None
        yield from _give_up(mind, block, outcome)


def _take_turn(mind: Mind, block: Entry, part: Entry, step: Entry, next_look: int | None) -> Thought[None]:
    """Whoever finds the bathroom occupied is still owed their turn."""
    set_out = mind.now
    outcome = yield Go(step.place, step.thing, block.end, alone=True)
    if outcome is Outcome.DONE and mind.now == set_out:
        if part.start <= step.start:
            _begin(mind, block, part)
        until = min(washing.begin_turn(mind), block.end, next_look or block.end)
        yield Do(step.text, breakdown.outward(mind, step), until)
    elif outcome not in (Outcome.DONE, Outcome.INTERRUPTED, Outcome.OCCUPIED):
        mind.plan.turn, mind.plan.washed[step.text] = None, mind.now


def _begin(mind: Mind, block: Entry, part: Entry) -> None:
    """Records the lower levels of the plan as they come into force, and remembers starting a part."""
    if block.reason in ("routine", "commitment"):
        if (block.text, block.place) not in mind.plan.parts and part != block:
            return  # not broken down yet
        steps = [located(mind, part, step) for step in mind.plan.steps_of(part)]
        if steps != mind.plan.in_force:
            mind.plan.in_force = steps
            mind.journal.planned("parts", block.text, mind.plan.parts_of(block))
            mind.journal.planned("steps", part.text, steps)
    if mind.part is None or replace(mind.part, start=part.start, end=part.end) != part:
        where = mind.name_of(part.place)
        if block.reason != "sleep":
            doing = mind.remember(
                f"I am {part.text}{'' if where in part.text else f' at {where}'}.", "observation"
            )
            if block.reason == "reaction":
                mind.habits.surprises.add(doing.text)
    mind.part = part


def _give_up(mind: Mind, block: Entry, refusal: Outcome) -> Thought[None]:
    if block.reason == "routine":
        yield from planning.go_elsewhere(mind, block, refusal)
    elif not commitments.abandon(mind, block.place, refusal):  # the host may be on the way
        yield Do("waiting to get in", "waiting to get in", mind.now + AT_THE_DOOR)
