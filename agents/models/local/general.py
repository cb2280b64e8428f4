"""A pass through transformers' own network, on any device, with only its attention replaced."""

from functools import lru_cache
from itertools import count
from typing import Any

import torch
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

from agents.models.local.packed import TILE, Pass, Tile
from agents.models.local.reader import Logits

ATTENTION = "town_packed"
KEPT_AS = torch.float16


class GeneralNetwork:
    def __init__(self, network: Any, rows: int | None) -> None:
        self._network, self.rows = network, rows
        AttentionInterface.register(ATTENTION, _attention)
        network.set_attn_implementation(ATTENTION)
        self._windows = _windows(network.config.get_text_config())
        # A first pass shows what a token takes.
        self.reserve(1)
        with torch.inference_mode():
            self.run(Pass([0], [0], [0], [], [([0] * TILE, [Tile(0, TILE, 0, 1, 0)])]))
        self.token_bytes: int = sum(kept.nbytes for kept in self._kept.values())

    def reserve(self, tokens: int) -> None:
        self._capacity = tokens
        self._kept: dict[int, Any] = {}  # by layer, each made when its shape is seen

    def run(self, given: Pass) -> Logits:
        device, layers = self._network.device, count()
        new = torch.tensor(given.new_slots, device=device)
        contexts = [(torch.tensor(slots, device=device), tiles) for slots, tiles in given.contexts]

        def padded(numbers: list[int]) -> Any:
            return torch.tensor(numbers + [0] * ((self.rows or 1) - len(numbers)), device=device)

        def attend(query: Any, key: Any, value: Any, scale: float | None) -> Any:
            both = torch.cat((key[0], value[0]), -1).transpose(0, 1)[: len(new)].to(KEPT_AS)
            if (layer := next(layers)) not in self._kept:
                self._kept[layer] = both.new_empty((self._capacity, *both.shape[1:]))
            kept = self._kept[layer].index_copy_(0, new, both)
            attended = _attend(query[0].float(), kept, contexts, self._windows[layer], scale)
            return pad(attended, (0, 0, 0, 0, 0, query.shape[2] - len(new)))[None].to(query.dtype)

        output = self._network(
            input_ids=padded(given.tokens)[None],
            position_ids=padded(given.positions)[None],
            logits_to_keep=padded(given.wanted),
            use_cache=False,
            attend=attend,
        )
        logits: Logits = output.logits[0, : len(given.wanted)].float().cpu().numpy()
        return logits


def _attention(
    _module: Any, query: Any, key: Any, value: Any, _mask: Any, **options: Any
) -> tuple[Any, None]:
    return options["attend"](query, key, value, options.get("scaling")), None


def _attend(
    query: Any, kept: Any, contexts: list[tuple[Any, list[Tile]]], window: int | None, scale: float | None
) -> Any:
    """Takes queries of (heads, rows, width), and gives (rows, heads, width)."""
    (heads, _, width), shared = query.shape, kept.shape[1]
    # The heads that share their keys are attended as further rows.
    group, parts = heads // shared, []
    queries = query.unflatten(0, (shared, group)).transpose(1, 2).reshape(1, shared, -1, width)
    for slots, tiles in contexts:
        context = kept.index_select(0, slots).float().transpose(0, 1)[None]
        for first, last, start, end, row in tiles:
            before, own, after = (start - first) * group, (end - start) * group, (last - end) * group
            attended = scaled_dot_product_attention(
                pad(queries.narrow(2, row * group, own), (0, 0, before, after)),
                context[:, :, :last, :width],
                context[:, :, :last, width:],
                _mask(first, last, group, window, query.device),
                scale=scale,
            )
            parts.append(attended.narrow(2, before, own))
    return torch.cat(parts, 2)[0].unflatten(1, (-1, group)).transpose(0, 1).flatten(1, 2)


@lru_cache(256)
def _mask(first: int, last: int, group: int, window: int | None, device: Any) -> Any:
    if last == first + 1 and not (window and last > window):
        return None
    back = torch.arange(first, last).repeat_interleave(group)[:, None] - torch.arange(last)
    return torch.where((back >= 0) & (back < (window or last)), 0.0, -torch.inf).to(device)


def _windows(config: Any) -> list[int | None]:
    """How many tokens back each layer looks, if not all."""
    window = getattr(config, "sliding_window", None)
    kinds = getattr(config, "layer_types", None) or ["sliding_attention"] * config.num_hidden_layers
    return [window if kind == "sliding_attention" else None for kind in kinds]


def packable(network: Any) -> bool:
    """Whether tokens meet only in attention, and weights are only in linear layers, embeddings and norms.

    That rules out mixtures of experts, recurrent layers, and positions that are scaled to fit the input.
    """
    config = network.config.get_text_config()
    kinds = set(getattr(config, "layer_types", None) or ())
    widths = [part.in_features for part in network.modules() if isinstance(part, torch.nn.Linear)]
    plain = (torch.nn.Linear, torch.nn.Embedding)
    others = (part for part in network.get_decoder().modules() if not isinstance(part, plain))
    return (
        network._supports_attention_backend
        and kinds <= {"attention", "full_attention", "sliding_attention"}
        and (getattr(config, "rope_parameters", None) or {}).get("rope_type") not in ("dynamic", "longrope")
        # Values left over from whole vectors go through other code than the rest, which rounds otherwise.
        and all(size % 32 == 0 for size in widths)
        and all(
            weight.ndim < 2 and name != "sinks"
            for part in others
            for name, weight in part.named_parameters(recurse=False)
        )
    )
