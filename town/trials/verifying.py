"""The trial `process-supervision`, and the labelled plans from which its judges learn.

Plans are drawn at random for invented errands, and the rules of goods label each step.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

from agents.core.clock import HOUR, MINUTE
from agents.core.errand import Errand
from agents.core.places import Hours, Place
from agents.core.verbs import ITEM, PRICE, Action, Economy, Move, Store, Verb
from agents.core.wares import COIN, Wares
from agents.errands.drafting import LONGEST_PLAN
from agents.errands.options import options_in
from agents.errands.situation import Outlook, Situation
from agents.methods.process_supervision import ProcessSupervision
from agents.methods.verifier import Verifier, features_of
from town.trials.errands import few_coins
from town.trials.lab import Lab
from town.trials.ledger import Arm

LABELLED = 5  # plans. From ten, either judge finds the plan that works, and nothing would tell them apart.
ITEMS = ("ink", "rope", "salt", "oil", "wax")
BUY = Verb(
    "buy", "buy {item}", needs=("for sale",), moves=(Move(ITEM, "thing", "me"), Move(PRICE, "me", "owner"))
)

Plan = tuple[list[list[float]], list[bool]]


class StepSupervision(ProcessSupervision):
    def __init__(self, plans: Sequence[Plan]) -> None:
        self.verifier = _fitted(
            [step for steps, _ in plans for step in steps], [each for _, labels in plans for each in labels]
        )


class OutcomeSupervision(ProcessSupervision):
    """It knows only whether each plan worked as a whole."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        self.verifier = _fitted([_pooled(steps) for steps, _ in plans], [all(labels) for _, labels in plans])

    def chance(self, steps: list[list[float]]) -> float:
        return self.verifier.chance(_pooled(steps))


def process_supervision(lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
    """Both judges learn afresh from the same few plans, of which some work and some do not."""
    plans = [labelled(dice) for _ in range(LABELLED)]
    while len({all(labels) for _, labels in plans}) < 2:
        plans[-1] = labelled(dice)
    return few_coins(dice).compared(lab, dice, StepSupervision(plans), OutcomeSupervision(plans), None)


def _invented(dice: random.Random) -> Situation:
    now, home = dice.randint(8 * HOUR, 15 * HOUR), Place("Home", "kitchen", ("stove",))
    shops = [
        Place(f"Shop {i}", "shop", ("counter",), Hours(7 * HOUR, now + dice.randint(10, 400) * MINUTE))
        for i in range(4)
    ]
    stores = [
        Store(shop.address, "counter", {item: dice.randint(1, 6) for item in dice.sample(ITEMS, 2)})
        for shop in shops
    ]
    sold = sorted({item for store in stores for item in store.prices})
    make = Verb(
        "make", "make {item}", (f"{home.address}:stove",), uses={dice.choice(sold): 1}, makes={"lamp": 1}
    )
    wants = dict.fromkeys(dice.sample([*sold, "lamp"], dice.randint(1, 3)), 1)
    economy = Economy(
        (replace(BUY, minutes=dice.choice((3, 10, 30, 60))), make),
        Wares.of([dict.fromkeys([*ITEMS, "lamp"], 1)]),
    )
    errand, walk = Errand(wants, now, now + dice.randint(1, 8) * HOUR), dice.randint(1, 10) * MINUTE
    places, by_address = {p.address: p for p in (home, *shops)}, {store.address: store for store in stores}
    holdings = {address: dict.fromkeys(store.prices, 9) for address, store in by_address.items()}
    outlook = Outlook("Me", "Home", errand, economy, places, by_address, {}, lambda *_: walk, options_in)
    return Situation(outlook, now, home.address, holdings | {"Me": {COIN: dice.randint(3, 20)}}, wants)


def labelled(dice: random.Random) -> Plan:
    """A plan's steps as features, and whether each would work."""
    now = start = _invented(dice)
    plan, labels = list[Action](), []
    while now.options and len(plan) < LONGEST_PLAN:
        plan.append(action := dice.choice(now.options))
        labels.append(now.obstacle(action) is None)
        now = now.after(action)
    return list(features_of(start, plan)), labels


def _pooled(steps: list[list[float]]) -> list[float]:
    """Each feature's least and mean over a plan. The least lets one bad step show."""
    return [each for column in zip(*steps, strict=True) for each in (min(column), sum(column) / len(column))]


def _fitted(features: list[list[float]], labels: list[bool]) -> Verifier:
    from sklearn.linear_model import LogisticRegression

    fit = LogisticRegression(C=10, max_iter=2000).fit(features, labels)
    return Verifier(fit.coef_[0].round(3).tolist(), round(float(fit.intercept_[0]), 3))
