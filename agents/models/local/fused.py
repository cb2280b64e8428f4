"""A pass through a network of Llama's plain shape, in 8 bits, with nothing but products left to PyTorch."""

from itertools import pairwise
from typing import Any

import numba
import numpy as np
import scipy.linalg  # noqa: F401  Its BLAS makes attention's products, and must be loaded to be limited.
import torch
from threadpoolctl import threadpool_limits

from agents.models.local import kernels
from agents.models.local.integers import Product
from agents.models.local.packed import Pass
from agents.models.local.reader import Logits

ARCHITECTURES = ("llama", "mistral", "smollm3")


def fusable(config: Any) -> bool:
    unusual = ("attention_bias", "mlp_bias", "sliding_window")
    plain = config.model_type in ARCHITECTURES and config.hidden_act == "silu"
    return plain and not any(getattr(config, name, None) for name in unusual)


class FusedNetwork:
    rows = None

    def __init__(self, network: Any, products: dict[Any, Product]) -> None:
        self._network, self._products, config = network, products, network.config
        self._heads, self._shared = config.num_attention_heads, config.num_key_value_heads
        self._width = network.model.layers[0].self_attn.head_dim
        self._kept: list[kernels.Array] = []
        self.token_bytes: int = config.num_hidden_layers * self._shared * self._width * 4
        threads = torch.get_num_threads()
        numba.set_num_threads(threads)
        torch.set_num_threads(threads)  # the two may share an OpenMP, which Numba has just set to every core
        threadpool_limits(1, "blas")  # its sums would depend on its threads

    def reserve(self, tokens: int) -> None:
        shape = (self._shared, tokens, 2, self._width)
        self._kept = [np.empty(shape, np.uint16) for _ in self._network.model.layers]

    def run(self, given: Pass) -> Logits:
        model, products, rows = self._network.model, self._products, len(given.tokens)
        vectors = model.embed_tokens(torch.tensor(given.tokens))
        cos, sin = (each[0].numpy() for each in model.rotary_emb(vectors, torch.tensor([given.positions])))
        hidden, new = vectors.numpy(), np.array(given.new_slots)
        output, scales = np.zeros_like(hidden), np.ones(rows, np.float32)
        attended, layout = np.empty((rows, self._heads, self._width), np.float32), _layout(given)

        def normalised(norm: Any, product: Product) -> kernels.Array:
            rounded = product.inputs(len(hidden))
            kernels.add_and_normalise(hidden, output, scales, norm.weight.numpy(), norm.variance_epsilon, rounded)
            return product(rounded)

        for layer, kept in zip(model.layers, self._kept, strict=True):
            attention, mlp = layer.self_attn, layer.mlp
            heads = normalised(layer.input_layernorm, products[attention.q_proj]).reshape(rows, -1, self._width)
            angles = (cos, sin) if getattr(attention, "use_rope", True) else (np.ones_like(cos), 0 * sin)
            kernels.rotate_and_keep(heads, scales, *angles, kept, new)
            kernels.attend(heads, kept, *layout, attention.scaling, attended)
            output, scales = products[attention.o_proj].of(attended.reshape(rows, -1))
            both, down = normalised(layer.post_attention_layernorm, products[mlp.gate_proj]), products[mlp.down_proj]
            kernels.gate(both, scales, rounded := down.inputs(rows))
            output = down(rounded)
        if not given.wanted:
            return np.empty((0, 0), np.float32)
        hidden, output, scales = hidden[given.wanted], output[given.wanted], scales[given.wanted]
        logits: Logits = normalised(model.norm, products[self._network.lm_head])
        logits *= scales[:, None]
        return logits


def _layout(given: Pass) -> tuple[kernels.Array, kernels.Array, kernels.Array]:
    slots: list[int] = []
    tiles: list[tuple[int, ...]] = []
    ends = [(0, 0)]
    for own_slots, own_tiles in given.contexts:
        slots += own_slots
        tiles += own_tiles
        ends.append((len(slots), len(tiles)))
    return np.array([(a[0], b[0], a[1], b[1]) for a, b in pairwise(ends)]), np.array(slots), np.array(tiles)
