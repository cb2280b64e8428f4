"""Runs a network's linear layers in 8-bit integers, on the processor.

Sums of integers are exact, and each token has a scale of its own, so a token's result depends neither on the
tokens beside it nor on the number of threads. A few activations are hundreds of times the rest, and would
leave them no precision. So inputs and weights are first turned by a Hadamard matrix, which spreads each
large value over its neighbours and leaves their product as it was.
"""

import math
import warnings
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import torch
from transformers.activations import ACT2CLS

BLOCK = 64  # inputs that are turned together
# Inputs are rounded to whole numbers up to this before they are turned. `BLOCK` of them add up exactly.
GRID = 2.0**17
LARGEST = 127  # of an input or a weight
# Without VNNI a processor adds pairs of products in 16 bits, which weights any larger could overflow.
LARGEST_WITHOUT_VNNI = 64
ONE_THREAD = 32_768  # PyTorch shares no element-wise work among threads below this many values
TINY = 1e-20

_Product = Callable[[Any], Any]  # of rows of floats, which it rounds, and the weights


@dataclass(frozen=True)
class Kernel:
    pack: Callable[[Any, Any], _Product]  # takes whole weights, and a scale for each output
    largest: int  # weight


def find_kernel() -> Kernel | None:
    """The fastest that multiplies exactly here. They all give the same results for the same weights."""
    rows = torch.tensor([[LARGEST], [-LARGEST]]).expand(2, 2 * BLOCK).float()
    for pack in (_fbgemm, _onednn):
        for largest in (LARGEST, LARGEST_WITHOUT_VNNI):
            weights = rows.sign().repeat(BLOCK, 1) * largest
            try:
                if torch.equal(
                    pack(weights.to(torch.int8), torch.ones(len(weights)))(rows), rows @ weights.T
                ):
                    return Kernel(pack, largest)
            except (AttributeError, RuntimeError):  # this build of PyTorch lacks it
                break
    return None


def quantise(network: Any, kernel: Kernel) -> None:
    """In place. What is not quantised runs in float32, though the embeddings are stored as they came."""
    with ThreadPoolExecutor(torch.get_num_threads()) as pool:
        list(pool.map(partial(_Layers, kernel), _sharing_inputs(network)))
    for part in network.modules():
        if isinstance(part, torch.nn.Embedding):
            part.register_forward_hook(lambda _part, _tokens, vectors: vectors.float())
        else:
            for weight in part.parameters(recurse=False):
                weight.data = weight.data.float()
    activations = tuple(kind[0] if isinstance(kind, tuple) else kind for kind in ACT2CLS.values())
    for part in network.modules():
        if isinstance(part, activations):
            part.forward = partial(_on_one_thread, part.forward)


def _sharing_inputs(network: Any) -> list[list[Any]]:
    """The linear layers that a pass calls, with those that are given the same tensor together."""
    inputs: dict[Any, Any] = {}

    def note(layer: Any, given: tuple[Any]) -> None:
        inputs.setdefault(layer, given[0])

    layers = [part for part in network.modules() if type(part) is torch.nn.Linear]
    hooks = [layer.register_forward_pre_hook(note) for layer in layers]
    with torch.inference_mode():
        network(input_ids=torch.zeros((1, 1), dtype=torch.long), use_cache=False)
    for hook in hooks:
        hook.remove()
    groups = defaultdict(list)
    for layer, given in inputs.items():
        groups[id(given)].append(layer)
    return list(groups.values())


class _Layers:
    """Takes the place of layers that share an input, such as queries, keys and values, with one product."""

    def __init__(self, kernel: Kernel, layers: list[Any]) -> None:
        self._sizes = [layer.out_features for layer in layers]
        self._block = math.gcd(layers[0].in_features, BLOCK)
        # A few rows at a time, since the output layer of a large model is a gigabyte in float32.
        parts = [
            self._rounded(rows, kernel.largest) for each in layers for rows in each.weight.data.split(512)
        ]
        whole, scales = (torch.cat(each) for each in zip(*parts, strict=True))
        self._product = kernel.pack(whole, scales.flatten() / (GRID * GRID * LARGEST * self._block))
        self._given: Any = None
        self._outputs: tuple[Any, ...] = ()
        for number, layer in enumerate(layers):
            layer.weight = torch.nn.Parameter(torch.empty(0), requires_grad=False)
            layer.forward = partial(self._output, number, layer.bias)

    def _rounded(self, weights: Any, largest: int) -> tuple[Any, Any]:
        turned, first = self._turned(weights.float())
        second = _peaks(turned)
        return turned.mul_(largest / second).round_().to(torch.int8), first * second / largest

    def _turned(self, rows: Any) -> tuple[Any, Any]:
        """With each row's scale before."""
        peaks = _peaks(rows)
        whole = (rows / peaks).mul_(GRID).round_()
        return (whole.view(-1, self._block) @ _hadamard(self._block)).view(rows.shape), peaks

    def _output(self, number: int, bias: Any, given: Any) -> Any:
        if given is not self._given:
            turned, first = self._turned(given.reshape(-1, given.shape[-1]))
            second = _peaks(turned)
            output = self._product(turned.div_(second).mul_(LARGEST)).mul_(first.mul_(second))
            self._given, self._outputs = given, output.view(*given.shape[:-1], -1).split(self._sizes, -1)
        output = self._outputs[number]
        if number == len(self._sizes) - 1:
            self._given, self._outputs = None, ()
        return output if bias is None else output + bias


def _peaks(rows: Any) -> Any:
    return rows.abs().amax(-1, keepdim=True).clamp_min_(TINY)


@cache
def _hadamard(size: int) -> Any:
    return torch.tensor([[(-1.0) ** (i & j).bit_count() for j in range(size)] for i in range(size)])


def _on_one_thread(activation: Callable[[Any], Any], given: Any) -> Any:
    """Values left over from a thread's share go through other code than the rest, which rounds otherwise."""
    width = given.shape[-1]
    rows = max(1, (ONE_THREAD - 1) // width) if width % BLOCK == 0 else 1
    if given.numel() <= rows * width:
        return activation(given)
    return torch.cat([activation(part) for part in given.reshape(-1, width).split(rows)]).view(given.shape)


def _fbgemm(weights: Any, scales: Any) -> _Product:
    zeros = torch.zeros(len(scales), dtype=torch.long)
    warnings.filterwarnings(
        "ignore", ".*quantized tensor creation functions"
    )  # oneDNN stands in once they go
    quantised = torch._make_per_channel_quantized_tensor(weights, scales.double(), zeros, 0)
    packed = torch.ops.quantized.linear_prepack(quantised, None)
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
    return lambda rows: multiply(rows, 1.0, 128, packed)


def _onednn(weights: Any, scales: Any) -> _Product:
    packed, zeros = (
        torch.ops.onednn.qlinear_prepack(weights, None),
        torch.zeros(len(scales), dtype=torch.long),
    )
    multiply = torch.ops.onednn.qlinear_pointwise.default
    rest: Any = (1.0, 0, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], "")
    return lambda rows: multiply(rows.round_().to(torch.int8), *rest)
