"""A pass through a network of Llama's plain shape, in 8 bits, with nothing but products left to PyTorch."""

from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
import torch

from agents.models.local import kernels
from agents.models.local.integers import Product
from agents.models.local.kernels import Array
from agents.models.local.packed import Pass
from agents.models.local.reader import Logits

ARCHITECTURES = ("llama", "mistral", "smollm3")


def fusable(config: Any) -> bool:
    unusual = ("attention_bias", "mlp_bias", "sliding_window")
    plain = config.model_type in ARCHITECTURES and config.hidden_act == "silu"
    return plain and not any(getattr(config, name, None) for name in unusual)


class _Layer(NamedTuple):
    first_norm: Array
    heads: Product  # queries, keys and values
    rotates: bool
    mixing: Product
    second_norm: Array
    up: Product
    down: Product

    @classmethod
    def of(cls, layer: Any, products: dict[Any, Product]) -> Self:
        attention, mlp = layer.self_attn, layer.mlp
        return cls(
            layer.input_layernorm.weight.numpy(),
            products[attention.q_proj],
            bool(getattr(attention, "use_rope", True)),
            products[attention.o_proj],
            layer.post_attention_layernorm.weight.numpy(),
            products[mlp.gate_proj],
            products[mlp.down_proj],
        )


class FusedNetwork:
    rows: int | None = None

    def __init__(self, network: Any, products: dict[Any, Product]) -> None:
        self._model, config = network.model, network.config
        self._layers = [_Layer.of(layer, products) for layer in self._model.layers]
        self._last_norm, self._output = self._model.norm.weight.numpy(), products[network.lm_head]
        self._heads, self._shared = config.num_attention_heads, config.num_key_value_heads
        self._width, self._epsilon = self._model.layers[0].self_attn.head_dim, config.rms_norm_eps
        self._kept: list[Array] = []
        self.token_bytes: int = len(self._layers) * self._shared * self._width * 4

    def reserve(self, tokens: int) -> None:
        self._kept = [np.empty((self._shared, tokens, 2, self._width), np.uint16) for _ in self._layers]

    def run(self, given: Pass) -> Logits:
        vectors, rows = self._model.embed_tokens(torch.tensor(given.tokens)), len(given.tokens)
        cos, sin = (
            each[0].numpy() for each in self._model.rotary_emb(vectors, torch.tensor([given.positions]))
        )
        angles = {True: (cos, sin), False: (np.ones_like(cos), np.zeros_like(sin))}
        hidden, new, layout = vectors.numpy(), np.array(given.new_slots), _layout(given)
        output, scales = np.zeros_like(hidden), np.ones(rows, np.float32)
        attended = np.empty((rows, self._heads, self._width), np.float32)

        def normalised(norm: Array, product: Product) -> Array:
            rounded = product.inputs(len(hidden))
            kernels.add_and_normalise(hidden, output, scales, norm, self._epsilon, rounded)
            return product(rounded)

        for layer, kept in zip(self._layers, self._kept, strict=True):
            heads = normalised(layer.first_norm, layer.heads).reshape(rows, -1, self._width)
            kernels.rotate_and_keep(heads, scales, *angles[layer.rotates], kept, new)
            if layer is self._layers[-1] and not given.wanted:
                return np.empty((0, 0), np.float32)
            kernels.attend(heads, kept, *layout, self._width**-0.5, attended)
            output, scales = layer.mixing.of(attended.reshape(rows, -1))
            kernels.gate(normalised(layer.second_norm, layer.up), scales, rounded := layer.down.inputs(rows))
            output = layer.down(rounded)
        hidden, output, scales = hidden[given.wanted], output[given.wanted], scales[given.wanted]
        logits = normalised(self._last_norm, self._output)
        logits *= scales[:, None]
        return logits


def _layout(given: Pass) -> tuple[Array, Array, Array]:
    slots: list[int] = []
    tiles: list[tuple[int, ...]] = []
    ends = [(0, 0)]
    for own_slots, own_tiles in given.contexts:
        slots += own_slots
        tiles += own_tiles
        ends.append((len(slots), len(tiles)))
    return np.array([(a[0], b[0], a[1], b[1]) for a, b in pairwise(ends)]), np.array(slots), np.array(tiles)
