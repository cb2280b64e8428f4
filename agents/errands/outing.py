"""An errand's place in a resident's day: when it begins, the walking and handling, and how it ends."""

import re
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from agents.core.clock import MINUTE
from agents.core.errand import Standing, Undertaking
from agents.core.intentions import Do, Go, Handle, Outcome, Thought
from agents.core.places import building_of
from agents.core.plan import Entry
from agents.core.verbs import Action
from agents.errands.agenda import Agenda
from agents.errands.briefing import told, why_not
from agents.errands.effects import Failure
from agents.errands.pursuit import Pursuit
from agents.errands.situation import LATE, Step
from agents.mind.mind import Mind
from agents.planning.appointments import schedule
from agents.planning.washing import WAITING


@dataclass
class Outing:
    """The thinking is left off at each action, so that the resident can look about and be interrupted."""

    pursuit: Pursuit
    thought: Generator[Any, Any, None]
    action: Action | None = None  # decided on, and not yet tried
    busy_until: int = 0  # with the last step


def see_to_errands(mind: Mind) -> Thought[bool]:
    """Takes an errand a little further, if it is time for one, and says whether it did."""
    agenda = mind.agenda
    if agenda is None or (due := _due(mind, agenda)) is None:
        return False
    if outing := agenda.outing:
        if outing.action:
            yield from _try(mind, outing, outing.action)
        elif mind.now < outing.busy_until:
            doing = _ing(outing.pursuit.steps[-1].action.text)
            yield Do(doing, doing, outing.busy_until)
        else:
            yield from _think(mind, agenda, outing)
    elif due.leaves is None:
        due.leaves = yield from Pursuit(mind, agenda, due, mind.now).departure()
    else:
        _begin(mind, agenda, due)
    return True


def _due(mind: Mind, agenda: Agenda) -> Undertaking | None:
    """An errand gives way to sleep, commitments and emergencies."""
    block = mind.plan.block_at(mind.now)
    if block is None or block.reason not in ("routine", "errand"):
        return None
    if agenda.outing:
        return agenda.outing.pursuit.undertaking
    ready = (each for each in agenda.waiting if (each.leaves or each.errand.start) <= mind.now)
    return min(ready, key=lambda each: each.errand.by, default=None)


def _begin(mind: Mind, agenda: Agenda, undertaking: Undertaking) -> None:
    errand, pursuit = undertaking.errand, Pursuit(mind, agenda, undertaking, mind.now)
    if errand.person and errand.place and errand.place != mind.here:
        agenda.beliefs.whereabouts[errand.person] = errand.place
    agenda.outing = Outing(pursuit, pursuit.carry_out())
    _stand(mind, undertaking, "begun")


def _think(mind: Mind, agenda: Agenda, outing: Outing) -> Thought[None]:
    """Goes on from the last step, as far as the next action or the end."""
    pursuit = outing.pursuit
    answer: object = pursuit.steps[-1] if pursuit.steps else None
    try:
        while not isinstance(wanted := outing.thought.send(answer), Action):
            answer = yield wanted
    except StopIteration:
        _end(mind, agenda, pursuit)
        yield from pursuit.look_back()
        return
    outing.action, end = wanted, min(pursuit.undertaking.errand.by, mind.plan.bedtime or 0)
    mind.plan.errands = [Entry(mind.now, max(end, mind.now), _ing(wanted.text), wanted.place, None, "errand")]
    schedule(mind, "an errand")


def _try(mind: Mind, outing: Outing, action: Action) -> Thought[None]:
    pursuit, set_out = outing.pursuit, mind.now
    by, building, hours = (
        pursuit.undertaking.errand.by,
        building_of(action.place),
        mind.places[action.place].hours,
    )
    if mind.now + action.verb.minutes * MINUTE > by:
        _conclude(mind, outing, Step(action, LATE))
    elif hours and mind.now < hours.opening(mind.now) < by:
        yield Do(f"waiting for {building} to open", "waiting", min(hours.opening(mind.now), _horizon(mind)))
    elif (outcome := (yield Go(action.place, action.thing, min(by, _horizon(mind))))) is Outcome.INTERRUPTED:
        return
    elif outcome is Outcome.OCCUPIED:
        yield Do(WAITING, WAITING, min(by, _horizon(mind)))
    elif outcome is not Outcome.DONE:
        pursuit.refused.add(action.place)
        _conclude(mind, outing, Step(action, Failure(outcome.value, f"{building} is {outcome.value}")))
    elif mind.now == set_out:  # otherwise they look around first
        hoped = pursuit.situation().hoping(action)
        if (failure := (yield Handle(action))) is Outcome.INTERRUPTED:
            return
        if failure is None and hoped.missing != pursuit.undertaking.missing:
            pursuit.undertaking.missing = hoped.missing
            if hoped.missing:
                _stand(mind, pursuit.undertaking, "begun")
        if failure and failure.kind == Outcome.CLOSED.value:
            pursuit.refused.add(action.place)
        outing.busy_until = mind.now + (0 if failure else action.verb.minutes * MINUTE)
        _conclude(mind, outing, Step(action, failure))


def _horizon(mind: Mind) -> int:
    """When something else may have to come first."""
    block = mind.plan.block_at(mind.now)
    return block.end if block else mind.now + MINUTE


def _conclude(mind: Mind, outing: Outing, step: Step) -> None:
    outing.action = None
    outing.pursuit.steps.append(step)
    outing.pursuit.note("failure" if step.failure else "step", told(step))
    if not step.failure:
        return
    memory = mind.remember(told(step), "observation", [outing.pursuit.undertaking.memory])
    mind.habits.surprises.add(memory.text)
    known = outing.pursuit.situation().outlook
    store, item = known.stores.get(step.action.address), step.action.item
    if step.failure.kind == "gone" and store and item and item in store.prices:
        mind.keep_as_news(memory, f"{building_of(store.place)} ran out of {known.rules.wares.plurals[item]}.")


def _end(mind: Mind, agenda: Agenda, pursuit: Pursuit) -> None:
    undertaking = pursuit.undertaking
    agenda.outing, mind.plan.errands = None, []
    agenda.waiting.remove(undertaking)
    _stand(mind, undertaking, "failed" if undertaking.missing else "done")
    text = f"I managed to {undertaking.text}."
    if undertaking.missing:
        text = f"I could not {undertaking.text}, as {why_not(pursuit.situation())}."
    pursuit.note("outcome", text)
    mind.remember(text, "observation", [undertaking.memory])
    schedule(mind, f"an errand has {'failed' if undertaking.missing else 'been done'}")


def _stand(mind: Mind, undertaking: Undertaking, standing: Standing) -> None:
    undertaking.standing = standing
    if mind.agenda and standing == "failed":
        mind.agenda.failed.add(undertaking.memory)
    mind.journal.undertook(undertaking)


def _ing(text: str) -> str:
    """ "put the loaf away" becomes "putting the loaf away"."""
    verb, _, rest = text.partition(" ")
    stem = re.sub(r"^([^aeiou]*[aeiou])([^aeiouwxy])$", r"\1\2\2", verb)
    return f"{re.sub('(?<=[^e])e$', '', stem)}ing {rest}"
