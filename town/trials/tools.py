"""The trial `mrkl`: four questions with exact answers, put to the tools or to the model alone."""

import random
import re
from dataclasses import dataclass, field

from agents.core.clock import spoken_hour
from agents.core.intentions import Thought
from agents.methods import look_ups
from agents.methods.mrkl import answer
from agents.methods.own_task import OwnTask
from town.trials.errands import ErrandEpisode, few_coins
from town.trials.lab import Lab, Troupe, arm_of
from town.trials.ledger import Arm

ASKING = {
    "sum": (
        "What is the bill for {a} chairs at {b} coins apiece?",
        "I had {c} coins and lost {b}. How many do I have now?",
        "One crate weighs {c} kilos and another {b}. What do both weigh?",
    ),
    "closing": ("What time does {shop} close?", "Until when can I shop at {shop}?"),
    "walk": ("How many minutes does it take to reach {shop}?", "How far away is {shop}?"),
    "price": ("What is the least that the {item} can cost?", "What is the lowest price of the {item}?"),
}


@dataclass
class _Quiz:
    """Takes the place of an errand. Without tools, the resident is told all that the tools would look up."""

    seed: int
    tools: bool
    right: list[bool] = field(default_factory=list)
    calls = 20

    def pursue(self, task: OwnTask) -> Thought[None]:
        dice, now = random.Random(self.seed), task.now
        known, facts = now.outlook, []
        closings, walks = {}, {}
        for store in known.stores.values():
            place = known.places[store.place]
            assert place.hours
            closings[place.building] = spoken_hour(place.hours.closes)
            walks[place.building] = look_ups.minutes_to(task, store.place)
            prices = "".join(
                f" The {item} costs {price} coins there." for item, price in store.prices.items()
            )
            closes, walk = closings[place.building], walks[place.building]
            facts.append(f"{place.building} closes at {closes}, and is {walk} minutes away.{prices}")
        shop, item = dice.choice([*walks]), dice.choice([*now.missing])
        a, b, c, form = dice.randint(3, 19), dice.randint(6, 49), dice.randint(50, 400), dice.randrange(3)
        least = look_ups.lowest_price(task, item)
        exact = {
            "sum": (a * b, c - b, c + b)[form],
            "closing": closings[shop],
            "walk": walks[shop],
            "price": least,
        }
        for kind, forms in ASKING.items():
            question = (forms[form] if kind == "sum" else dice.choice(forms)).format(
                a=a, b=b, c=c, shop=shop, item=item
            )
            if self.tools:
                said = yield from answer(task, question)
            else:
                said = yield task.resident.write("\n".join([*facts, question]), "The answer is", 12)
            # A tool ends with its answer, and the model was made to begin with one.
            numbers = re.findall(r"\d+", said or "")
            self.right.append(
                (numbers[-1:] if self.tools else numbers[:1]) == re.findall(r"\d+", str(exact[kind]))
            )


def mrkl(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    shopping = few_coins(dice)
    places = [
        {"name": shop, "hours": f"7:00 to {dice.randint(13, 21)}:00"} for shop in shopping.scenario["places"]
    ]
    outing = ErrandEpisode(shopping.scenario | {"places": places}, shopping.resident)
    troupe, seed, arms = Troupe(lab, dice, 1), dice.randrange(10**6), []
    for quiz in (_Quiz(seed, tools=True), _Quiz(seed, tools=False)):
        with outing.ran(troupe, quiz) as run:
            by_kind = dict(zip(ASKING, map(float, quiz.right), strict=True))
            arms.append(arm_of(run, sum(quiz.right) / len(ASKING), by_kind))
    return tuple(arms)
