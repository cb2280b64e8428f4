"""The trials of `mlagentbench` and `swe-bench`: one resident improves a recipe, or repairs a machine."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from agents.core.intentions import Thought
from agents.institutions.experiment import Experimenting, Recipe
from agents.institutions.repair import Repairing, RepairStep, with_needs
from agents.methods.swe_bench import SweBench
from agents.prompts import benches as prompts
from agents.prompts.templates import Template
from town.trials.lab import Entry, Lab, Troupe, arm_of, first_outcome
from town.trials.ledger import Arm

WORKSHOP, BENCH = {"name": "Workshop", "objects": ["workbench"]}, "Workshop:workbench"
LEVELS = ("least", "a little", "some", "a lot", "most")
SETTINGS, TRIES, SUCCESS = 4, 5, 0.1  # the last is the paper's least improvement
STEPS, UPSETS = 10, 0.4  # and the share of machines in which the repair upsets another part


@cache
def _stock() -> Entry:
    stock: Entry = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml").read_bytes())
    return stock


class RandomTrials:
    """Every setting is drawn afresh for each batch."""

    def experiment(self, bench: Experimenting) -> Thought[Recipe | None]:
        yield from ()
        dice = bench.mind.dice("experiment")
        return {name: dice.choice(levels) for name, levels in bench.levels.items()}


class RandomChanges:
    """The notebook's open changes, with dice in place of the model."""

    def experiment(self, bench: Experimenting) -> Thought[Recipe | None]:
        yield from ()
        return bench.mind.dice("experiment").choice([*bench.open_changes().values()] or [None])


class BlindRepair:
    """One repair, from the complaint alone."""

    def repair(self, job: Repairing) -> Thought[RepairStep | None]:
        if job.results:
            return None
        part = yield from SweBench().pick(job, prompts.SUSPECT, [*job.needs], seen="")
        how = yield from SweBench().pick(job, prompts.REMEDY, job.repairs, part=part, fault=job.complaint)
        return RepairStep("repair", part, how)


class RandomPicks(SweBench):
    """The same inspections and retests, with dice in place of the model."""

    def pick(self, job: Repairing, template: Template, options: Sequence[str], **values: str) -> Thought[str]:
        yield from ()
        return job.mind.dice("repair").choice(options)


def recipe(dice: random.Random) -> Entry:
    """Of four settings, one is two levels off its best, and another is one level off."""
    name, remarks = dice.choice([*_stock()["recipes"].items()])
    offs = dice.sample([2, 1, *[0] * (SETTINGS - 2)], SETTINGS)
    settings = {
        setting: {"levels": [*LEVELS], "usual": LEVELS[2], "best": LEVELS[2 + off * dice.choice((1, -1))]}
        | dict(zip(("too_little", "too_much"), remarks[setting], strict=True))
        for setting, off in zip(dice.sample([*remarks], SETTINGS), offs, strict=True)
    }
    return {"name": name, "settings": settings, "tries": TRIES, "minutes": 5}


def machine(dice: random.Random) -> Entry:
    """One part is broken, and the complaint is of one thing that fails for it."""
    name, stock = dice.choice([*_stock()["machines"].items()])
    needs = {part: [n] if isinstance(n := each.get("needs", []), str) else n for part, each in stock.items()}
    parts: dict[str, Entry] = {part: {"needs": needs[part]} for part in dice.sample([*stock], len(stock))}
    broken, upset = dice.sample([*stock], 2)
    for part in (broken, upset) if dice.random() < UPSETS else (broken,):
        fault, fix = dice.choice([*stock[part]["faults"].items()])
        parts[part] |= {"fault": fault, "fix": fix, "after": broken if part == upset else None}
    complaints = [
        e["complaint"] for p, e in stock.items() if "complaint" in e and broken in with_needs(needs, [p])
    ]
    return {"name": name, "complaint": dice.choice(complaints), "parts": parts, "steps": STEPS}


def mlagentbench(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """The score is the share of the way from the usual recipe to the best."""

    def scored(figures: Entry) -> tuple[float, dict[str, float]]:
        usual, best = figures["usual score"], figures["best score"]
        more = {name: figures[name] for name in ("claims confirmed", "claims struck out")}
        return (best - usual) / (100 - usual), more | {"success": float(best > usual * (1 + SUCCESS))}

    return _arms(lab, dice, "experiments", recipe(dice), (RandomTrials, RandomChanges), scored)


def swe_bench(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    def scored(figures: Entry) -> tuple[float, dict[str, float]]:
        kept, solved = figures["kept"] == figures["must keep"], figures["fixed"] == figures["must fix"]
        partly = kept and not solved and figures["fixed"] > 0
        return float(kept and solved), {"partly": partly, "broke": not kept, "steps": figures["steps"]}

    return _arms(lab, dice, "machines", machine(dice), (BlindRepair, RandomPicks), scored)


def _arms(
    lab: Lab, dice: random.Random, key: str, job: Entry, controls: Sequence[type], scored: Any
) -> tuple[Arm, ...]:
    troupe, arms = Troupe(lab, dice, 1), []
    (name,) = troupe.names
    scenario = {"places": [WORKSHOP], key: [job | {"by": name, "at": BENCH}]}
    for method in (None, *controls):
        with troupe.met("Workshop", [{}], "09:30", {name: method} if method else {}, **scenario) as run:
            arms.append(arm_of(run, *scored(first_outcome(run)["figures"])))
    return tuple(arms)
