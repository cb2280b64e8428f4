"""A small trained judge of a plan's steps. `python -m benchmarks.verifier` trains it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp, tanh
from pathlib import Path

from agents.core.clock import DAY, HOUR
from agents.core.verbs import Action
from agents.core.wares import COIN
from agents.errands.situation import Situation

WEIGHTS = Path(__file__).with_name("verifier.json")


@dataclass(frozen=True)
class Verifier:
    """A logistic regression."""

    weights: Sequence[float]
    bias: float

    @classmethod
    def read(cls, path: Path) -> "Verifier":
        return cls(**json.loads(path.read_text("utf-8")))

    def chance(self, features: Sequence[float]) -> float:
        total = self.bias + sum(weight * each for weight, each in zip(self.weights, features, strict=True))
        return round(1 / (1 + exp(-total)), 6)


def features_of(start: Situation, plan: Sequence[Action]) -> Iterator[list[float]]:
    """For each step, what shows on the face of the plan. None of it says whether the step would work."""
    now = start
    for action in plan:
        then, store = now.hoping(action), now.outlook.stores.get(action.address)
        price = (store and store.price(action.item, now.outlook.me)) or 0
        prices = [
            each.prices[action.item]
            for each in now.outlook.stores.values()
            if action.item and action.item in each.prices
        ]
        sooner = [_slack(then, other) for other in then.options if other.place != action.place]
        yield [
            _slack(now, action),
            min(sooner, default=1.0),
            tanh((now.outlook.errand.by - then.time) / HOUR),
            tanh((now.carrying.get(COIN, 0) - price * action.count) / 2),
            tanh((price - min(prices, default=0)) / 2),
            tanh(sum(item not in now.carrying for item in action.verb.uses)),
            float(bool(action.verb.makes)),
            tanh(len(then.missing)),
        ]
        now = now.after(action)


def _slack(now: Situation, action: Action) -> float:
    """How long its place stays open from the moment of setting out, from -1 to 1."""
    hours = now.outlook.places[action.place].hours
    left = (hours.closes - now.time + DAY // 2) % DAY - DAY // 2 if hours else DAY
    return tanh(4 * left / HOUR)
