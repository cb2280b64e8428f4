"""What comes of a step of work at a bench: how a batch tastes, and what a machine does."""

from typing import Any

from agents.core.dealings import Dealing
from agents.core.text import as_sentence, prose, series
from agents.institutions.affair import Dealings
from town.engine.stage import Inhabitant, Stage
from town.scenario.benches import ExperimentSpec, MachineSpec

SPOILED = "It was spoiled by a repair that it did not need."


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
        done = [(e["part"], e["how"]) for e in known if e.kind == "result" and e["act"] == "repair"]
        text, seen = _seen(spec, step, done)
        terms |= {"working": [], "failing": [], "fault": "", "text": text} | seen
    stage.deal(Dealing(step.matter, "result", terms, body.name, body.name), text, [body])


def _seen(machine: MachineSpec, step: Dealing, done: list[tuple[str, str]]) -> tuple[str, dict[str, Any]]:
    part, working, broken = step["part"], machine.working(done), machine.broken(done)
    if step["act"] == "repair":
        return f"Done: {step['how']} the {part}.", {}
    if step["act"] == "run":
        failing = [each for each in machine.shown if each not in working]
        names = series(f"the {each}" for each in failing)
        text = as_sentence(f"{names} did not work") if failing else "It ran well."
        return text, {"working": [each for each in machine.shown if each in working], "failing": failing}
    if part in broken:
        fault = machine.parts[part].fault if broken[part] else SPOILED
        return f"There is a fault in the {part}. {fault}", {"failing": [part], "fault": fault}
    if part in working:
        return f"The {part} worked.", {"working": [part]}
    return f"The {part} looked sound, but did not work.", {"failing": [part]}
