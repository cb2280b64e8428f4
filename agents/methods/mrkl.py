"""MRKL (Karpas et al., 2022): the model routes a question to an exact module, and gives its arguments."""

import operator
import re
from typing import TypeVar

from agents.core.intentions import Thought
from agents.methods import look_ups
from agents.methods.own_task import OwnTask
from agents.prompts import errands as prompts

T = TypeVar("T")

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
    place = yield from _argument(task, question, "place", look_ups.places_of(task))
    return look_ups.hours_of(task, place) if place else None


def _wayfinder(task: OwnTask, question: str) -> Thought[str | None]:
    place = yield from _argument(task, question, "place", look_ups.places_of(task))
    return look_ups.way_to(task, place) if place else None


def _ledger(task: OwnTask, question: str) -> Thought[str | None]:
    item = yield from _argument(task, question, "item", look_ups.items_of(task))
    return look_ups.ledger_on(task, item) if item else None


def _argument(task: OwnTask, question: str, kind: str, named: dict[str, T]) -> Thought[T | None]:
    chosen = yield from task.which(prompts.ARGUMENT, list(named)[:OFFERED], question=question, kind=kind)
    return named.get(chosen or "")
