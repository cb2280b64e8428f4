"""Trains a low-rank adapter on a classifier, on the processor."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch
from safetensors.torch import save_file

from agents.models.adapter import Adapter
from agents.models.deberta import Classifier
from agents.models.local.cores import Cores
from agents.models.local.integers import Kernel, Product, exact_kernels
from memory.child import usable_cores

A = TypeVar("A", bound=Adapter)
B = TypeVar("B")
RANK = 8
WARMING = 20  # steps, over which the rate of learning rises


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


def untrained(kind: type[A], model: str, outputs: int) -> A:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    cores, kernel, base = Cores(usable_cores()), next(exact_kernels()), Classifier(model, None, Cores(1))
    weights = {"head": torch.zeros(outputs, base.linears(0)["narrow"].out_features)}
    for number in range(base.depth):
        for name, linear in base.linears(number).items():
            if number < kind.first_layer:
                Product(kernel, cores, [linear])
                continue
            _freeze(linear, kernel, cores)
            weights[f"{number}-{name}-down"] = torch.randn(linear.in_features, RANK) / linear.in_features**0.5
            weights[f"{number}-{name}-up"] = torch.zeros(RANK, linear.out_features)
    return kind(base, weights)


def train(adapter: Adapter, batches: Sequence[B], loss_of: Callable[[B], Any], rate: float) -> None:
    """Saves the adapter in its place."""
    weights = adapter.weights
    optimiser, losses = torch.optim.AdamW([each.requires_grad_() for each in weights.values()]), []
    for step, batch in enumerate(batches):
        loss = loss_of(batch)
        optimiser.param_groups[0]["lr"] = rate * min((step + 1) / WARMING, 1 - step / len(batches))
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        losses.append(loss.item())
        if len(losses) % 25 == 0:
            print(f"Step {step + 1} of {len(batches)}: loss {sum(losses[-25:]) / 25:.3f}", flush=True)
    save_file({name: each.detach().half() for name, each in weights.items()}, adapter.path)


def is_set_aside(line: str, one_in: int) -> bool:
    return zlib.crc32(line.encode()) % one_in == 0
