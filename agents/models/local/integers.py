"""Runs a network's linear layers in 8-bit integers, on the processor.

Sums of integers are exact, and each token has a scale of its own, so a token's result depends neither on the
tokens beside it nor on the number of threads. A few activations are hundreds of times the rest, and would
leave them no precision. So inputs and weights are first turned by a Hadamard matrix, which spreads each
large value over its neighbours and leaves their product as it was.
"""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch

from agents.models.local.cores import Cores
from agents.models.local.kernels import LARGEST, Array, round_rows, transposed

# Without VNNI a processor adds pairs of products in 16 bits, which weights any larger could overflow.
LARGEST_WITHOUT_VNNI = 64
PROBE = 128  # rows and columns of the weights that a kernel is tried on
ROWS_AT_ONCE = 256  # of weights, since the output layer of a large model is a gigabyte in float32

_Multiply = Callable[[Array], Any]


@dataclass(frozen=True)
class Kernel:
    pack: Callable[[Any, Any], _Multiply]  # takes whole weights, and a scale for each output
    inputs: type  # how it wants whole numbers stored
    largest: int  # weight


def exact_kernels() -> Iterator[Kernel]:
    """Those that multiply exactly here, fastest first. They give the same results for the same weights."""
    signs = np.repeat([[1], [-1]], PROBE, axis=1)
    with_amx = [(_unpacked, np.int8)] if torch.cpu.get_capabilities().get("amx_int8") else []
    for pack, inputs in (*with_amx, (_fbgemm, np.float32), (_onednn, np.int8)):
        for largest in (LARGEST, LARGEST_WITHOUT_VNNI):
            rows, weights = signs * LARGEST, np.tile(signs * largest, (PROBE // 2, 1))
            try:
                multiply = pack(torch.tensor(weights, dtype=torch.int8), torch.ones(len(weights)))
                exact = np.array_equal(multiply(rows.astype(inputs)), rows @ weights.T)
            except (AttributeError, RuntimeError):  # this build of PyTorch lacks it
                break
            if exact:
                yield Kernel(pack, inputs, largest)
                break


class Product:
    """Takes the place of linear layers that share an input, such as queries, keys and values."""

    def __init__(self, kernel: Kernel, cores: Cores, layers: list[Any]) -> None:
        self._sizes, self._width = [layer.out_features for layer in layers], layers[0].in_features
        whole = np.empty((sum(self._sizes), self._width), np.int8)
        scales, row = np.empty(len(whole), np.float32), 0
        for rows in (rows for layer in layers for rows in layer.weight.data.split(ROWS_AT_ONCE)):
            round_rows(rows.float().contiguous().numpy(), whole[row:], scales[row:], kernel.largest)
            row += len(rows)
        self._multiply = kernel.pack(torch.from_numpy(whole), torch.from_numpy(scales))
        self._inputs, self._cores = kernel.inputs, cores
        self._given: Any = None
        self._outputs: tuple[Any, ...] = ()
        for number, layer in enumerate(layers):
            layer.weight = torch.nn.Parameter(torch.empty(0), requires_grad=False)
            layer.forward = partial(self._forward, number, layer.bias)

    def inputs(self, rows: int) -> Array:
        """Room for that many rows of rounded input."""
        return np.empty((rows, self._width), self._inputs)

    def __call__(self, rounded: Array) -> Array:
        with self._cores:
            output: Array = self._multiply(rounded)
        return output

    def of(self, rows: Array) -> tuple[Array, Array]:
        """The output for rows that are not yet rounded, and what each row of it is to be multiplied by."""
        rounded, scales = self.inputs(len(rows)), np.empty(len(rows), np.float32)
        round_rows(rows, rounded, scales, LARGEST)
        return self(rounded), scales

    def _forward(self, number: int, bias: Any, given: Any) -> Any:
        if given is not self._given:
            whole, scales = self.of(given.contiguous().numpy().reshape(-1, self._width))
            whole *= scales[:, None]
            together = torch.from_numpy(whole.reshape(*given.shape[:-1], -1))
            self._given, self._outputs = given, together.split_with_sizes(self._sizes, -1)
        output = self._outputs[number]
        if number == len(self._sizes) - 1:
            self._given, self._outputs = None, ()
        return output if bias is None else output + bias


def quantise(network: Any, kernel: Kernel, cores: Cores) -> dict[Any, Product]:
    """In place. Gives each product by the first layer in it. The rest of the network runs in float32."""
    groups = _sharing_inputs(network)
    with ThreadPoolExecutor(cores.count) as pool:
        products = list(pool.map(partial(Product, kernel, cores), groups))
    for part in network.modules():
        if isinstance(part, torch.nn.Embedding):
            part.register_forward_hook(lambda _part, _tokens, vectors: vectors.float())
        else:
            for weight in part.parameters(recurse=False):
                weight.data = weight.data.float()
    return {layers[0]: product for layers, product in zip(groups, products, strict=True)}


def linear_inputs(network: Any) -> dict[Any, Any]:
    """The linear layers that a pass calls, each with the tensor that it is first given."""
    inputs: dict[Any, Any] = {}

    def note(layer: Any, given: tuple[Any]) -> None:
        inputs.setdefault(layer, given[0])

    layers = [part for part in network.modules() if type(part) is torch.nn.Linear]
    hooks = [layer.register_forward_pre_hook(note) for layer in layers]
    network(input_ids=torch.zeros((1, 1), dtype=torch.long), use_cache=False)
    for hook in hooks:
        hook.remove()
    return inputs


def _sharing_inputs(network: Any) -> list[list[Any]]:
    """The linear layers, with those that are given the same tensor together."""
    with torch.inference_mode():
        inputs = linear_inputs(network)
    groups = defaultdict(list)
    for layer, given in inputs.items():
        groups[id(given)].append(layer)
    return list(groups.values())


def _unpacked(weights: Any, scales: Any) -> _Multiply:
    """With the weights on the left, AMX reads them as they lie. Other processors run this very slowly."""
    factors = scales.numpy()
    return lambda rows: transposed(torch._int_mm(weights, torch.from_numpy(rows).T).numpy(), factors)


def _fbgemm(weights: Any, scales: Any) -> _Multiply:
    # They are deprecated, and oneDNN stands in once they go. It is slower on a few rows.
    warnings.filterwarnings("ignore", ".*quantized tensor creation functions")
    zeros = torch.zeros(len(scales), dtype=torch.long)
    quantised = torch._make_per_channel_quantized_tensor(weights, scales.double(), zeros, 0)
    packed = torch.ops.quantized.linear_prepack(quantised, None)
    multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32.default
    return lambda rows: multiply(torch.from_numpy(rows), 1.0, 128, packed).numpy()


def _onednn(weights: Any, scales: Any) -> _Multiply:
    packed = torch.ops.onednn.qlinear_prepack(weights, None)
    zeros, multiply = torch.zeros(len(scales), dtype=torch.long), torch.ops.onednn.qlinear_pointwise.default
    rest: Any = (1.0, 0, packed, scales, zeros, None, 1.0, 0, torch.float32, "none", [], "")
    return lambda rows: multiply(torch.from_numpy(rows), *rest).numpy()
