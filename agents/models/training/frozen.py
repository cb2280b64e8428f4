"""Runs the layers that are not trained in 8-bit integers, forwards and backwards, on the processor.

They are the same products that will run the adapted model. They take a quarter of the memory of float32.
"""

from functools import partial
from types import SimpleNamespace
from typing import Any

import numpy as np
import torch

from agents.models.local.cores import Cores
from agents.models.local.integers import Kernel, Product
from agents.models.local.kernels import round_side_by_side


def freeze_in_integers(layer: Any, kernel: Kernel, cores: Cores, backwards: bool) -> None:
    """In place. With `backwards` a gradient can pass through it, which takes a second copy of its weights."""

    def product(weight: Any) -> Product:
        outputs, inputs = weight.shape
        shape = SimpleNamespace(weight=weight, bias=None, in_features=inputs, out_features=outputs)
        return Product(kernel, cores, [shape])

    products = product(layer.weight), product(layer.weight.T) if backwards else None
    layer.weight = torch.nn.Parameter(torch.empty(0), requires_grad=False)
    layer.forward = partial(_forward, products, layer.bias)


def _forward(products: tuple[Product, Product | None], bias: Any, given: Any) -> Any:
    output = _Frozen.apply(given, *products)
    return output if bias is None else output + bias


class _Frozen(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, given: Any, forwards: Product, backwards: Product | None) -> Any:
        context.backwards = backwards
        return _times(forwards, given)

    @staticmethod
    def backward(context: Any, gradient: Any) -> tuple[Any, None, None]:
        return _times(context.backwards, gradient), None, None


def _times(product: Product, given: Any) -> Any:
    rows = given.detach().reshape(-1, given.shape[-1]).contiguous().numpy()
    rounded, scales = product.inputs(len(rows)), np.empty(len(rows), np.float32)
    round_side_by_side(rows, rounded, scales)
    output = torch.from_numpy(product(rounded).reshape(*given.shape[:-1], -1))
    return output.mul_(torch.from_numpy(scales.reshape(*given.shape[:-1], 1)))
