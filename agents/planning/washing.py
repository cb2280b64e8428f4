"""Taking turns in a bathroom.

A step of washing becomes a turn, which is owed until it has been had, even if its time in the plan has gone
by. While the bathroom is taken, and once the turn is over, the resident gets on with the part's other steps.
"""

from dataclasses import replace

from agents.core.clock import HOUR, MINUTE
from agents.core.percepts import View
from agents.core.places import building_of
from agents.core.plan import IDLING, UNDIVIDED, Entry, WashingTurn
from agents.mind.mind import Mind
from agents.planning.placing import located, places_to_wash, seated, use_of

LONGEST_VISIT = 20 * MINUTE  # after which nothing more is begun in there
STAYS_FRESH = 3 * HOUR  # before the same step is done again
LATEST = 30 * MINUTE  # that waiting may make someone for bed, or for their next place
WAITING = "waiting for the bathroom"


def is_washing(mind: Mind) -> bool:
    """From the start of a turn until they are out of the bathroom, unless they have other business there."""
    if mind.plan.turn and mind.plan.turn.ends is not None:
        return True
    if not (mind.here and mind.places[mind.here].bathroom):
        return False
    block = mind.plan.block_at(mind.now)
    return block is not None and block.place != mind.here


def review_turn(mind: Mind, block: Entry, part: Entry, step: Entry) -> None:
    """Ends a turn that is over or has to be given up, and takes up the next that the plan calls for."""
    plan, entered = mind.plan, None
    if (turn := plan.turn) and turn.ends is not None and mind.now >= turn.ends:
        plan.turn, entered = None, turn.entered
    elif turn and _must_give_up(mind, turn, block):
        plan.turn = None
    if plan.turn or block.reason != "routine" or building_of(mind.here or "") != building_of(block.place):
        return
    for each in _from(mind, part, step):
        if not places_to_wash(mind, each):
            return
        if entered is not None and not mind.within(LONGEST_VISIT, entered):
            plan.washed[each.text] = mind.now
        if not mind.within(STAYS_FRESH, plan.washed.get(each.text)):
            plan.turn = WashingTurn(each, entered)
            return


def turn_to_try(mind: Mind, view: View) -> Entry | None:
    """The turn that is owed, in a bathroom that is not known to be taken."""
    if (turn := mind.plan.turn) is None:
        return None
    free = [spot for spot in places_to_wash(mind, turn.step) if spot.place not in view.queues]
    spot = min(free, key=lambda spot: spot.place != mind.here, default=None)
    return replace(turn.step, place=spot.place, thing=spot.thing) if spot else None


def waits_at_the_door(mind: Mind, step: Entry) -> bool:
    """With nothing else to do they stay where they are, provided that it is not in another bathroom."""
    return step.text == WAITING and not is_washing(mind)


def begin_turn(mind: Mind) -> int:
    """Returns when it ends. After an interruption it goes on."""
    turn = mind.plan.turn
    use = turn and use_of(mind, turn.step.text)
    assert turn and use
    if turn.ends is None:
        turn.ends, mind.plan.washed[turn.step.text] = mind.now + use.turn, mind.now
        turn.entered = mind.now if turn.entered is None else turn.entered
    return turn.ends


def other_step(mind: Mind, block: Entry, part: Entry, step: Entry) -> Entry:
    """What to do outside the bathroom, and where: this step, or else the next one that is not washing."""
    turn = mind.plan.turn
    if turn and _holds_up(turn, block):
        return seated(mind, replace(turn.step, text=WAITING, end=min(block.end, block.start + LATEST)))
    if block.reason in UNDIVIDED:
        return step
    if other := next((each for each in _from(mind, part, step) if not places_to_wash(mind, each)), None):
        return located(mind, part, replace(step, text=other.text))
    return seated(mind, replace(step, text=WAITING if turn else IDLING))


def _from(mind: Mind, part: Entry, step: Entry) -> list[Entry]:
    """The part's steps, from this one round to the one before."""
    steps = mind.plan.steps_of(part)
    return [*steps[steps.index(step) :], *steps[: steps.index(step)]]


def _holds_up(turn: WashingTurn, block: Entry) -> bool:
    return block.reason == "sleep" or building_of(block.place) != building_of(turn.step.place)


def _must_give_up(mind: Mind, turn: WashingTurn, block: Entry) -> bool:
    gone = building_of(mind.here or "") != building_of(turn.step.place) and mind.here is not None
    late = turn.ends is None and _holds_up(turn, block) and mind.now >= block.start + LATEST
    return gone or late or block.reason not in ("routine", "sleep") or not places_to_wash(mind, turn.step)
