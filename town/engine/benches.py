"""What comes of a step of work at a bench: how a batch tastes, and what a machine does."""

from typing import Any

from agents.core.dealings import Dealing
from agents.core.text import as_sentence, prose, series
from agents.institutions.affair import Dealings
from agents.institutions.repair import RepairStep, repairs_in
from agents.prompts import benches as prompts
from agents.prompts.book import PromptBook
from town.engine.stage import Inhabitant, Stage
from town.scenario.benches import ExperimentSpec, MachineSpec


def operate(stage: Stage, body: Inhabitant, step: Dealing) -> None:
    """A bench has one worker, so their own dealings hold all that was done to it."""
    scenario = stage.setting.scenario
    spec = next(each for each in (*scenario.experiments, *scenario.machines) if each.name == step.matter)
    terms = {key: value for key, value in step.terms.items() if key != "doing"}
    if isinstance(spec, ExperimentSpec):
        score, remark = spec.tasted(step["recipe"])
        levels = ", ".join(f"{name} {level}" for name, level in step["recipe"].items())
        terms |= {"score": score, "remark": remark}
        text = prose([f"With {levels}, it scores {score}.", remark]).strip()
    else:
        assert isinstance(spec, MachineSpec)
        known = (each for each in body.mind[Dealings].known if each.matter == step.matter)
        text, seen = _seen(body.mind.book, spec, step, repairs_in(known))
        terms |= {"working": [], "failing": [], "fault": "", "text": text} | seen
    stage.deal(Dealing(step.matter, "result", terms, body.name, body.name), text, [body])


def _seen(
    book: PromptBook, machine: MachineSpec, step: Dealing, done: list[RepairStep]
) -> tuple[str, dict[str, Any]]:
    part, working, broken = step["part"], machine.working(done), machine.broken(done)
    if step["act"] == "repair":
        return book.phrase(prompts.SEEN_DONE, how=step["how"], part=part), {}
    if step["act"] == "run":
        failing = [each for each in machine.shown if each not in working]
        text = book.phrase(prompts.SEEN_RUNNING)
        if failing:
            text = as_sentence(book.phrase(prompts.SEEN_FAILING, parts=series(f"the {e}" for e in failing)))
        return text, {"working": [each for each in machine.shown if each in working], "failing": failing}
    if part in broken:
        fault = (broken[part] and machine.parts[part].fault) or book.phrase(prompts.SEEN_SPOILED)
        return book.phrase(prompts.SEEN_FAULT, part=part, fault=fault), {"failing": [part], "fault": fault}
    if part in working:
        return book.phrase(prompts.SEEN_WORKING, part=part), {"working": [part]}
    return book.phrase(prompts.SEEN_SOUND, part=part), {"failing": [part]}
