"""Toolformer (Schick et al., 2023): the model itself says whether to look something up, and where.

An untrained model does that no better than by chance. `town.learning.toolformer` trains it.
"""

from collections.abc import Mapping
from typing import TypeVar

from agents.core.intentions import Thought
from agents.core.questions import AT_ONCE, Choose
from agents.core.requests import Prompt
from agents.methods import look_ups
from agents.methods.own_task import OwnTask
from agents.prompts import errands as errand_prompts
from agents.prompts import learning as prompts

T = TypeVar("T")

NO_TOOL = "none"
TOOLS = tuple(each for each in prompts.LOOK_UPS if each != NO_TOOL)


class Toolformer:
    calls = 12

    def advise(self, task: OwnTask) -> Thought[str | None]:
        values = {"situation": task.describe(), "notes": ""}
        question = yield from task.sentence(errand_prompts.PUZZLE, errand_prompts.PUZZLE_OPENINGS, **values)
        if not question:
            return None
        tool = yield from tool_for(task, task.describe(), question)
        if found := look_up(task, tool, question):
            task.note("tool", f"{question} {task.name} {task.phrase(prompts.LOOK_UPS[tool])}: {found}")
        return found or None


def deciding(task: OwnTask, notes: str, question: str, among: tuple[str, ...] = (NO_TOOL, *TOOLS)) -> Choose:
    """Its options are in the order of `among`."""
    prompt = task.prompt(prompts.LOOK_UP, notes=notes, question=question, rest="")
    steps = tuple(task.phrase(prompts.LOOK_UPS[each]) for each in among)
    return Choose(prompts.LOOK_UP.name, prompt, steps, AT_ONCE, temperature=0)


def tool_for(
    task: OwnTask, notes: str, question: str, among: tuple[str, ...] = (NO_TOOL, *TOOLS)
) -> Thought[str]:
    asked = deciding(task, notes, question, among)
    return dict(zip(asked.options, among, strict=True)).get((yield asked), among[0])


def answering(task: OwnTask, notes: str, question: str, tool: str, result: str) -> Prompt:
    step = task.phrase(prompts.LOOK_UPS[tool])
    rest = task.phrase(prompts.ANSWERING, step=step, result=result and f" {result}")
    return task.prompt(prompts.LOOK_UP, notes=notes, question=question, rest=rest)


def look_up(task: OwnTask, tool: str, question: str) -> str:
    """Its argument is the place or the item that is most like the question. It takes no call."""

    def nearest(named: Mapping[str, T]) -> T:
        fits = task.likeness(question, [*named])
        return [*named.values()][fits.index(max(fits))]

    if tool == "memory":
        return " ".join(each.text for each in task.resident.recall(question, 1))
    if tool == "ledger":
        return look_ups.ledger_on(task, nearest(look_ups.items_of(task)))
    of_place = {"calendar": look_ups.hours_of, "way": look_ups.way_to}.get(tool)
    return of_place(task, nearest(look_ups.places_of(task))) if of_place else ""
