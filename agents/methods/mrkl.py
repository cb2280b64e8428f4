"""MRKL (Karpas et al., 2022): the model routes a question to an exact module, and gives its arguments."""

import operator
import re

from agents.core.clock import MINUTE, midnight, spoken_hour
from agents.core.intentions import Thought
from agents.core.places import Place
from agents.core.wares import COIN
from agents.methods.own_task import OwnTask
from agents.prompts import errands as prompts

OFFERED = 20  # places or items to take an argument from
_OPERATIONS = {
    **{"+": ("plus", operator.add), "-": ("minus", operator.sub)},
    **{"*": ("times", operator.mul), "/": ("divided by", operator.truediv)},
}


class Mrkl:
    calls = 18

    def advise(self, task: OwnTask) -> Thought[str | None]:
        values = {"situation": task.describe(), "notes": ""}
        question = yield from task.sentence(prompts.PUZZLE, prompts.PUZZLE_OPENINGS, **values)
        return question and (yield from answer(task, question))


def answer(task: OwnTask, question: str) -> Thought[str | None]:
    """None where no module fits."""
    modules = {"calculator": _calculator, "calendar": _calendar, "wayfinder": _wayfinder, "ledger": _ledger}
    subject = yield from task.which(prompts.ROUTE, [*prompts.ROUTES], question=question)
    routed = prompts.ROUTES.get(subject or "")
    found = (yield from modules[routed](task, question)) if routed in modules else None
    task.note("tool", f"{question} The {routed} says: {found}" if found else f"{question} No tool can say.")
    return found


def _calculator(task: OwnTask, question: str) -> Thought[str | None]:
    written = yield from task.line(prompts.SUM, 12, question=question)
    if not (found := re.search(r"([0-9]{1,9}) ?([-+*/]) ?([0-9]{1,9})", written)):
        return None
    left, (said, operation), right = int(found[1]), _OPERATIONS[found[2]], int(found[3])
    return (
        None if (found[2], right) == ("/", 0) else f"{left} {said} {right} is {operation(left, right):.12g}."
    )


def _calendar(task: OwnTask, question: str) -> Thought[str | None]:
    if (place := (yield from _place(task, question))) is None:
        return None
    if not place.hours:
        return f"{place.building} is always open."
    opens, closes = place.hours.on(midnight(task.now.time))
    hours = f"open from {spoken_hour(opens)} to {spoken_hour(closes)}" if opens < closes else "closed today"
    return f"{place.building} is {hours}."


def _wayfinder(task: OwnTask, question: str) -> Thought[str | None]:
    if (place := (yield from _place(task, question))) is None:
        return None
    minutes = -(-task.now.outlook.walk(task.now.here, place.address) // MINUTE)
    return f"{place.building} is a {minutes} minute walk away."


def _ledger(task: OwnTask, question: str) -> Thought[str | None]:
    now, wares = task.now, task.now.outlook.economy.wares
    prices = [each for store in now.outlook.stores.values() for each in store.prices.items()]
    known = [COIN, *now.missing, *now.carrying, *(item for item, _ in prices)]
    items = {wares.plurals[item]: item for item in known}
    chosen = yield from task.which(prompts.ARGUMENT, list(items)[:OFFERED], question=question, kind="item")
    if chosen is None:
        return None
    cheapest = min((price for item, price in prices if item == items[chosen]), default=None)
    cost = "" if cheapest is None else f" The lowest price is {wares.counted(COIN, cheapest)}."
    return f"{task.name} has {wares.counted(items[chosen], now.carrying.get(items[chosen], 0))}.{cost}"


def _place(task: OwnTask, question: str) -> Thought[Place | None]:
    known = task.now.outlook.places
    places: dict[str, Place] = {}
    for place in (*(known[action.place] for action in task.now.options), *known.values()):
        places.setdefault(place.building, place)
    chosen = yield from task.which(prompts.ARGUMENT, list(places)[:OFFERED], question=question, kind="place")
    return places.get(chosen or "")
