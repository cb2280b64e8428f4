"""Trains the forecaster's adapter on the examples in `forecasts/`, on the processor.

python -m assets.forecaster          # trains, and scores the lines that it set aside
python -m assets.forecaster --score  # only scores the adapter that is in place
"""

import argparse
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from safetensors.torch import save_file

from agents.models.deberta import Classifier
from agents.models.forecaster import FIRST_LAYER, WEIGHTS, Forecaster
from agents.models.judge import RUN_JUDGE
from agents.models.local.cores import Cores
from agents.models.local.integers import Kernel, Product, exact_kernels
from assets.examples import NO, UNKNOWN, YES, Example, examples
from memory.child import usable_cores

RANK, BATCH = 8, 12
RATE, WARMING = 1.2e-3, 20  # of learning, and the steps over which it rises
SMOOTHING = 0.03  # of the labels
ASIDE = 12  # one line in so many is not trained on


class _Frozen(torch.autograd.Function):  # type: ignore[misc]
    """A linear layer that is not trained, in 8 bits both ways."""

    @staticmethod
    def forward(context: Any, given: Any, forwards: Any, backwards: Any) -> Any:
        context.backwards = backwards
        return forwards(given.detach())

    @staticmethod
    def backward(context: Any, *gradients: Any) -> tuple[Any, None, None]:
        return context.backwards(gradients[0]), None, None


def _freeze(linear: Any, kernel: Kernel, cores: Cores) -> None:
    reverse = torch.nn.Linear(linear.out_features, linear.in_features, bias=False)
    reverse.weight.data = linear.weight.data.T
    for each in (linear, reverse):
        Product(kernel, cores, [each])
    forwards = linear.forward
    linear.forward = lambda given: _Frozen.apply(given, forwards, reverse)


def untrained() -> tuple[Classifier, dict[str, Any]]:
    cores, kernel, judge = Cores(usable_cores()), next(exact_kernels()), Classifier(RUN_JUDGE, None, Cores(1))
    weights = {"head": torch.zeros(3, judge.linears(0)["narrow"].out_features)}
    for number in range(judge.depth):
        for name, linear in judge.linears(number).items():
            if number < FIRST_LAYER:
                Product(kernel, cores, [linear])
                continue
            _freeze(linear, kernel, cores)
            weights[f"{number}-{name}-down"] = torch.randn(linear.in_features, RANK) / linear.in_features**0.5
            weights[f"{number}-{name}-up"] = torch.zeros(RANK, linear.out_features)
    return judge, weights


def batches(some: Sequence[Example], dice: random.Random) -> Iterator[list[Example]]:
    """Twins stay side by side, so that a step learns from what differs between them."""
    lines = defaultdict(list)
    for each in some:
        lines[each.line].append(each)
    order = [each for twins in dice.sample([*lines.values()], len(lines)) for each in twins]
    return (order[first : first + BATCH] for first in range(0, len(order), BATCH))


def train(forecaster: Forecaster, weights: dict[str, Any], some: Sequence[Example]) -> None:
    steps = [*batches(some, random.Random(0))]
    optimiser, losses = torch.optim.AdamW([each.requires_grad_() for each in weights.values()]), []
    for step, batch in enumerate(steps):
        logits = forecaster.logits([each.inference for each in batch])
        labels = torch.tensor([each.label for each in batch])
        loss = torch.nn.functional.cross_entropy(logits, labels, label_smoothing=SMOOTHING)
        optimiser.param_groups[0]["lr"] = RATE * min((step + 1) / WARMING, 1 - step / len(steps))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        losses.append(loss.item())
        if len(losses) % 25 == 0:
            print(f"Step {step + 1} of {len(steps)}: loss {sum(losses[-25:]) / 25:.3f}", flush=True)
    save_file({name: each.detach().half() for name, each in weights.items()}, WEIGHTS)


def score(judge: Classifier, forecaster: Forecaster, some: Sequence[Example]) -> None:
    """On those whose label is yes or no. Without the adapter, the judge is taken at its leaning."""
    right = defaultdict(list)
    for batch in batches([each for each in some if each.label != UNKNOWN], random.Random(0)):
        asked = [each.inference for each in batch]
        with torch.no_grad():
            both = zip(batch, judge.logits(asked), forecaster.logits(asked), strict=True)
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


def is_set_aside(example: Example) -> bool:
    return zlib.crc32(example.line.encode()) % ASIDE == 0


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the forecaster's adapter.")
    parser.add_argument("--score", action="store_true", help="only score the adapter that is in place")
    only_scores, every = parser.parse_args().score, list(examples())
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    judge, weights = untrained()
    if not only_scores:
        for some in passes([each for each in every if not is_set_aside(each)]):
            train(Forecaster(judge, weights), weights, some)
    score(judge, Forecaster.load(judge), [*filter(is_set_aside, every)])


if __name__ == "__main__":
    main()
