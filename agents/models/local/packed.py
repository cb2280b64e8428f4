"""Reads many sequences in one pass through the network, each from where the cache leaves off.

The new tokens of all of them are packed into one row of input. Only attention looks across tokens, so it is
the only part of transformers' model that is replaced. Floating-point sums depend on the shapes that they are
made in, so a token's attention always has shapes that its position fixes: a prompt is attended in tiles
that begin at multiples of `TILE`, and a written token alone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AttentionInterface

from agents.models.local.prefixes import Prefixes
from agents.models.local.reader import Logits, Reading, Scores

ATTENTION = "town_packed"
TILE = 16  # tokens
MOST_ROWS = 256  # tokens in one pass, so that its activations stay in the processor's cache
KEPT_AS = torch.float16


@dataclass(frozen=True)
class _Span:
    """The tokens of one reading that go through one pass."""

    reading: Reading
    slots: list[int]  # of all the reading's tokens
    start: int
    end: int
    logits: list[Logits]  # where its scores go

    def wanted(self) -> range:
        """Counted from the span's start."""
        return range(max(0, self.reading.length - self.reading.wanted - self.start), self.end - self.start)


class PackedReader:
    """With `rows`, every pass is padded to that many tokens, which makes floating-point layers exact too."""

    def __init__(self, network: Any, cache_bytes: int, rows: int | None = None) -> None:
        self._network, self._rows = network, rows
        self.spare_rows = rows or 8
        AttentionInterface.register(ATTENTION, _attend)
        network.set_attn_implementation(ATTENTION)
        self._windows = _windows(network.config.get_text_config())
        # A first pass shows what a token takes.
        self._prefixes = Prefixes(1)
        self._layers: list[Any] = []
        self.read([Reading((0,))])
        self._prefixes = Prefixes(cache_bytes // sum(layer.nbytes for layer in self._layers))
        self._layers = []

    def read(self, readings: Sequence[Reading]) -> list[Scores]:
        try:
            with torch.inference_mode():
                return [scores for group in self._groups(readings) for scores in self._read(group)]
        except BaseException:
            self.forget()  # some slots were never filled
            raise

    def forget(self) -> None:
        self._prefixes.clear()

    def _groups(self, readings: Sequence[Reading]) -> Iterator[list[Reading]]:
        """Each fits in the cache."""
        group: list[Reading] = []
        room = capacity = self._prefixes.capacity
        for reading in readings:
            if reading.length > capacity:
                raise ValueError(
                    f"a prompt of {reading.length:,} tokens does not fit in its cache of {capacity:,}. "
                    "Give a lower --prompt-tokens."
                )
            if reading.length > room:
                yield group
                group, room = [], capacity
            group.append(reading)
            room -= reading.length
        yield group

    def _read(self, readings: list[Reading]) -> list[Scores]:
        spans: list[_Span] = []
        found: list[tuple[list[Logits], int]] = []
        room = rows = self._rows or MOST_ROWS
        for reading in readings:
            slots, known = self._prefixes.place(reading.marked())
            start = min(known, reading.length - reading.wanted)
            found.append(([], max(0, len(reading.prompt) - start)))
            while start < reading.length:
                end = min(reading.length, start + room)
                spans.append(_Span(reading, slots, start, end, found[-1][0]))
                room, start = room - (end - start), end
                if not room:
                    self._run(spans)
                    spans, room = [], rows
        if spans:
            self._run(spans)
        return [Scores(np.stack(logits), fresh) for logits, fresh in found]

    def _run(self, spans: list[_Span]) -> None:
        tokens: list[int] = []
        positions: list[int] = []
        wanted: list[int] = []
        for span in spans:
            wanted += [len(tokens) + row for row in span.wanted()]
            tokens += (span.reading.prompt + span.reading.written)[span.start : span.end]
            positions += range(span.start, span.end)

        def padded(numbers: list[int]) -> Any:
            zeros = [0] * ((self._rows or 1) - len(numbers))
            return torch.tensor(numbers + zeros, device=self._network.device)

        output = self._network(
            input_ids=padded(tokens)[None],
            position_ids=padded(positions)[None],
            logits_to_keep=padded(wanted),
            use_cache=False,
            packed=_Pass(spans, self._layers, self._prefixes.capacity, self._windows, self._network.device),
        )
        logits = iter(output.logits[0, : len(wanted)].float().cpu().numpy())
        for span in spans:
            span.logits.extend(next(logits) for _ in span.wanted())


class _Pass:
    """Attention for each layer in turn. A span may attend to what another writes in the same pass."""

    def __init__(
        self, spans: list[_Span], layers: list[Any], capacity: int, windows: list[int | None], device: Any
    ) -> None:
        self._layers, self._capacity, self._windows, self._layer = layers, capacity, windows, 0
        new = [slot for span in spans for slot in span.slots[span.start : span.end]]
        self._new = torch.tensor(new, device=device)
        # What lies past a span's end is masked, so any slot that is filled will do there.
        self._spans = [
            (span, torch.tensor(span.slots[: span.end] + span.slots[:1] * (-span.end % TILE), device=device))
            for span in spans
        ]

    def attend(self, query: Any, key: Any, value: Any, scale: float | None) -> Any:
        """Takes tensors of (1, heads, rows, width), and gives (1, rows, heads, width)."""
        (_, heads, rows, _), (_, shared, _, width) = query.shape, key.shape
        both = torch.cat((key[0], value[0]), -1).transpose(0, 1)[: len(self._new)].to(KEPT_AS)
        if self._layer == len(self._layers):
            self._layers.append(both.new_empty((self._capacity, *both.shape[1:])))
        kept, window = self._layers[self._layer], self._windows[self._layer]
        self._layer += 1
        kept.index_copy_(0, self._new, both)
        # The heads that share their keys are attended as further rows.
        group, row, parts = heads // shared, 0, []
        queries = query[0].float().unflatten(0, (shared, group)).transpose(1, 2).reshape(1, shared, -1, width)
        for span, slots in self._spans:
            context = kept.index_select(0, slots).float().transpose(0, 1)[None]
            keys, values = context[..., :width], context[..., width:]
            for first, last, start, end in _tiles(span.start, span.end, len(span.reading.prompt)):
                own = queries[:, :, row : (row := row + (end - start) * group)]
                before, after = (start - first) * group, (last - end) * group
                attended = scaled_dot_product_attention(
                    pad(own, (0, 0, before, after)) if before or after else own,
                    keys[:, :, :last],
                    values[:, :, :last],
                    _mask(first, last, group, window, query.device),
                    scale=scale,
                )
                parts.append(
                    attended[:, :, before : attended.shape[2] - after] if before or after else attended
                )
        attended = torch.cat(parts, 2).view(shared, len(self._new), group, -1).transpose(0, 1)
        attended = attended.reshape(1, len(self._new), heads, -1).to(query.dtype)
        return pad(attended, (0, 0, 0, 0, 0, rows - len(self._new))) if rows > len(self._new) else attended


def _attend(
    _module: Any, query: Any, key: Any, value: Any, _mask: Any, *, packed: _Pass, **options: Any
) -> tuple[Any, None]:
    return packed.attend(query, key, value, options.get("scaling")), None


@lru_cache(1024)
def _tiles(start: int, end: int, prompt: int) -> list[tuple[int, int, int, int]]:
    """The positions at which each tile begins and ends, and then those of its part within the span."""
    read = min(end, prompt)
    firsts = range(start - start % TILE, read, TILE) if start < read else ()
    tiles = [(first, first + TILE, max(first, start), min(first + TILE, read)) for first in firsts]
    return tiles + [(at, at + 1, at, at + 1) for at in range(max(start, prompt), end)]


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
    plain = (torch.nn.Linear, torch.nn.Embedding)
    others = (part for part in network.get_decoder().modules() if not isinstance(part, plain))
    return (
        network._supports_attention_backend
        and kinds <= {"attention", "full_attention", "sliding_attention"}
        and (getattr(config, "rope_parameters", None) or {}).get("rope_type") not in ("dynamic", "longrope")
        and all(
            weight.ndim < 2 and name != "sinks"
            for part in others
            for name, weight in part.named_parameters(recurse=False)
        )
    )
