"""Trains the forecaster's adapter on the examples in `forecasts/`, on the processor.

python -m assets.forecaster          # trains, and scores the lines that it set aside
python -m assets.forecaster --score  # only scores the adapter that is in place
"""

import argparse
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import torch

from agents.models.forecaster import Forecaster
from agents.models.judge import RUN_JUDGE
from assets.examples import NO, UNKNOWN, YES, Example, examples
from assets.training import is_set_aside, train, untrained

BATCH, RATE = 12, 1.2e-3
SMOOTHING = 0.03  # of the labels
ASIDE = 12  # one line in so many is not trained on


def batches(some: Sequence[Example], dice: random.Random) -> Iterator[list[Example]]:
    """Twins stay side by side, so that a step learns from what differs between them."""
    lines = defaultdict(list)
    for each in some:
        lines[each.line].append(each)
    order = [each for twins in dice.sample([*lines.values()], len(lines)) for each in twins]
    return (order[first : first + BATCH] for first in range(0, len(order), BATCH))


def loss(forecaster: Forecaster, batch: Sequence[Example]) -> Any:
    logits = forecaster.logits([each.inference for each in batch])
    labels = torch.tensor([each.label for each in batch])
    return torch.nn.functional.cross_entropy(logits, labels, label_smoothing=SMOOTHING)


def score(forecaster: Forecaster, some: Sequence[Example]) -> None:
    """On those whose label is yes or no. Without the adapter, the judge is taken at its leaning."""
    right = defaultdict(list)
    for batch in batches([each for each in some if each.label != UNKNOWN], random.Random(0)):
        asked = [each.inference for each in batch]
        with torch.no_grad():
            both = zip(batch, forecaster.base.logits(asked), forecaster.logits(asked), strict=True)
        for each, *found in both:
            for kind in (each.kind, "all"):
                right[kind].append([(one[YES] > one[NO]) == (each.label == YES) for one in found])
    print(f"{'Kind':10} Examples  Judge  Forecaster")
    for kind, rows in sorted(right.items()):
        before, after = torch.tensor(rows).float().mean(0).tolist()
        print(f"{kind:10} {len(rows):8} {before:6.0%} {after:11.0%}")


def passes(some: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    """The sharp contrasts come first. Then come the uneventful examples, among half of the others again."""
    contrasts = [each for each in some if not each.uneventful]
    return contrasts, [each for each in some if each.uneventful or zlib.crc32(each.line.encode()[::-1]) % 2]


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the forecaster's adapter.")
    parser.add_argument("--score", action="store_true", help="only score the adapter that is in place")
    only_scores, every = parser.parse_args().score, list(examples())
    forecaster = untrained(Forecaster, RUN_JUDGE, 3)
    if not only_scores:
        for some in passes([each for each in every if not is_set_aside(each.line, ASIDE)]):
            train(forecaster, [*batches(some, random.Random(0))], partial(loss, forecaster), RATE)
    score(Forecaster.load(forecaster.base), [each for each in every if is_set_aside(each.line, ASIDE)])


if __name__ == "__main__":
    main()
