"""The measure `acquaintance`: everyone is asked about everyone, and about people who do not exist."""

import random
from collections import defaultdict
from itertools import combinations, permutations

from agents.core.clock import iso
from agents.core.persona import first_name
from town.analysis.questionnaire import Item
from town.generation.names import invented_names
from town.studies.measured_run import Figures, MeasuredRun, share
from town.world.gazetteer import Gazetteer

LARGEST_CAST = 100
STRANGERS = 4  # for each resident


def acquaintance(measured: MeasuredRun, time: int) -> Figures:
    """A tie is two who each say that they know the other, and whose memories bear that out."""
    cast, met = measured.setting.cast, on_record(measured, time)
    pairs = list(permutations(cast, 2))
    controls = [(name, stranger) for name in cast for stranger in _strangers(measured, name)]
    questions = [(name, Item(ask=f"Do you know {other}?", id=other)) for name, other in pairs + controls]
    answers = dict(zip(pairs + controls, measured.ask(time, questions), strict=True))
    for (name, other), answer in answers.items():
        answer["verdict"] = ("supported" if other in met[name] else "invented") if answer["knows"] else "no"
    known = {pair for pair in pairs if answers[pair]["verdict"] == "supported"}
    return {
        "": share([pair in known and pair[::-1] in known for pair in combinations(cast, 2)]),
        "on record": share([one in met[other] and other in met[one] for one, other in combinations(cast, 2)]),
        "invented": share([pair not in known for pair in pairs if answers[pair]["knows"]]),
        "strangers": share([answers[pair]["knows"] for pair in controls]),
    }


def on_record(measured: MeasuredRun, time: int) -> dict[str, set[str]]:
    """For each resident, the people whom their memories or their persona name."""
    setting, met = measured.setting, defaultdict[str, set[str]](set)
    names = Gazetteer(setting.atlas, setting.cast, [])
    held = measured.file.db.execute("SELECT resident, text FROM memory_records WHERE time <= ?", (iso(time),))
    for name, text in (*held, *((r.name, f"{r.about} {r.routine}") for r in setting.scenario.residents)):
        met[name].update(names.people_in(text))
    return met


def _strangers(measured: MeasuredRun, name: str) -> list[str]:
    """Half of them have a real resident's first name, which makes them harder to deny."""
    cast, dice = measured.setting.cast, random.Random(f"{measured.setting.scenario.seed}|{name}")
    made = invented_names(dice, STRANGERS)
    return [f"{first_name(dice.choice(cast))} {each.split()[1]}" for each in made[::2]] + made[1::2]
