"""The measure `acquaintance`: everyone is asked about everyone, and about people who do not exist."""

import random
from collections import defaultdict
from itertools import combinations, permutations

from agents.clock import iso
from agents.persona import first_name
from town.analysis.questionnaire import Item
from town.studies.witness import Figures, Witness, share
from town.trials.names import invented_names
from town.world.gazetteer import Gazetteer

LARGEST_CAST = 100
STRANGERS = 4  # for each resident


def acquaintance(witness: Witness, time: int) -> Figures:
    """A tie is two who each say that they know the other, and whose memories bear that out."""
    cast, met = witness.setting.cast, on_record(witness, time)
    pairs = list(permutations(cast, 2))
    controls = [(name, stranger) for name in cast for stranger in _strangers(witness, name)]
    questions = [(name, Item(ask=f"Do you know {other}?", id=other)) for name, other in pairs + controls]
    answers = dict(zip(pairs + controls, witness.ask(time, questions), strict=True))
    for (name, other), answer in answers.items():
        answer["verdict"] = ("supported" if other in met[name] else "invented") if answer["knows"] else "no"
    known = {pair for pair in pairs if answers[pair]["verdict"] == "supported"}
    return {
        "": share([pair in known and pair[::-1] in known for pair in combinations(cast, 2)]),
        "on record": share([one in met[other] and other in met[one] for one, other in combinations(cast, 2)]),
        "invented": share([pair not in known for pair in pairs if answers[pair]["knows"]]),
        "strangers": share([answers[pair]["knows"] for pair in controls]),
    }


def on_record(witness: Witness, time: int) -> dict[str, set[str]]:
    """For each resident, the people whom their memories or their persona name."""
    setting, met = witness.setting, defaultdict[str, set[str]](set)
    names = Gazetteer(setting.atlas, setting.cast, [])
    held = witness.file.db.execute("SELECT resident, text FROM memory_records WHERE time <= ?", (iso(time),))
    for name, text in (*held, *((r.name, f"{r.about} {r.routine}") for r in setting.scenario.residents)):
        met[name].update(names.people_in(text))
    return met


def _strangers(witness: Witness, name: str) -> list[str]:
    """Half of them have a real resident's first name, which makes them harder to deny."""
    cast, dice = witness.setting.cast, random.Random(f"{witness.setting.scenario.seed}|{name}")
    made = invented_names(dice, STRANGERS)
    return [f"{first_name(dice.choice(cast))} {each.split()[1]}" for each in made[::2]] + made[1::2]
