"""Trains the step verifier of `process-supervision`, and the outcome scorer that is its control.

    python -m benchmarks.verifier

Plans are drawn at random for invented errands, and the rules of goods label each step. No trial is used.
"""

import json
import random
from dataclasses import replace
from math import prod
from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from agents.core.clock import HOUR, MINUTE
from agents.core.errand import Errand
from agents.core.places import Hours, Place
from agents.core.verbs import ITEM, PRICE, Action, Economy, Move, Store, Verb
from agents.core.wares import COIN, Wares
from agents.errands.drafting import LONGEST_PLAN
from agents.errands.options import options_in
from agents.errands.situation import Outlook, Situation
from agents.methods.verifier import WEIGHTS, Verifier, features_of
from town.trials.controls import OUTCOME_WEIGHTS, pooled

PLANS, HELD_OUT = 6000, 1000
ITEMS = ("ink", "rope", "salt", "oil", "wax")
BUY = Verb(
    "buy", "buy {item}", needs=("for sale",), moves=(Move(ITEM, "thing", "me"), Move(PRICE, "me", "owner"))
)


def invented(dice: random.Random) -> Situation:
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


def labelled(dice: random.Random) -> tuple[list[list[float]], list[bool]]:
    """A plan's steps as features, and whether each would work if those before it had."""
    now = start = invented(dice)
    plan, labels = list[Action](), []
    while now.options and len(plan) < LONGEST_PLAN:
        plan.append(action := dice.choice(now.options))
        labels.append(now.obstacle(action) is None)
        now = now.hoping(action)
    return list(features_of(start, plan)), labels


def trained(features: list[list[float]], labels: list[bool], path: Path) -> Verifier:
    fit = LogisticRegression(C=10, max_iter=2000).fit(features, labels)
    rounded = {"weights": fit.coef_[0].round(3).tolist(), "bias": round(float(fit.intercept_[0]), 3)}
    path.write_text(json.dumps(rounded) + "\n", encoding="utf-8")
    return Verifier.read(path)


def main() -> None:
    plans = [labelled(random.Random(seed)) for seed in range(PLANS)]
    test, train = plans[:HELD_OUT], plans[HELD_OUT:]
    by_step = trained(
        [s for steps, _ in train for s in steps], [x for _, labels in train for x in labels], WEIGHTS
    )
    by_outcome = trained(
        [pooled(steps) for steps, _ in train], [all(labels) for _, labels in train], OUTCOME_WEIGHTS
    )
    worked = [all(labels) for _, labels in test]
    count = sum(len(labels) for _, labels in train)
    print(f"{count} steps of {len(train)} plans. Of {len(test)} others, {sum(worked)} work.")
    for name, scores in (
        ("step verifier", [prod(map(by_step.chance, steps)) for steps, _ in test]),
        ("outcome scorer", [by_outcome.chance(pooled(steps)) for steps, _ in test]),
    ):
        print(f"The {name} tells those apart with an AUC of {roc_auc_score(worked, scores):.3f}")


if __name__ == "__main__":
    main()
