"""Reads one sequence at a time with the network's own cache, which suits any architecture."""

from collections import OrderedDict
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import torch
from transformers import Cache

from agents.models.local.reader import Reading, Scores, Tokens

PIECE = 64  # tokens

_State = dict[str, Any]  # the network's cache, under the name by which it takes one


class SingleReader:
    """A prompt is read in pieces that end at multiples of `piece`, and the cache is copied at each."""

    spare_rows = 0

    def __init__(self, network: Any, cache_bytes: int, piece: int = PIECE) -> None:
        self._network, self._cache_bytes, self._piece = network, cache_bytes, piece
        self._states: OrderedDict[Tokens, tuple[_State, int]] = OrderedDict()  # with their bytes

    def read(self, readings: Sequence[Reading]) -> list[Scores]:
        with torch.inference_mode():
            return [self._read(reading) for reading in readings]

    def forget(self) -> None:
        self._states.clear()

    def _read(self, reading: Reading) -> Scores:
        assert reading.wanted == 1
        tokens, prompt = reading.prompt + reading.written, len(reading.prompt)
        ends = [*range(self._piece, prompt, self._piece), *range(prompt, len(tokens) + 1)]
        marked = reading.marked()
        start = next((end for end in reversed(ends[:-1]) if marked[:end] in self._states), 0)
        state, fresh = self._take(marked[:start], start > prompt) if start else {}, max(0, prompt - start)
        for end in [end for end in ends if end > start]:
            given = torch.tensor([tokens[start if state else 0 : end]], device=self._network.device)
            output = self._network(input_ids=given, use_cache=True, logits_to_keep=1, **state)
            state, start = {name: part for name, part in output.items() if isinstance(part, Cache)}, end
            self._keep(marked[:end], state)
        return Scores(output.logits[0, -1:].float().cpu().numpy(), fresh)

    def _take(self, key: Tokens, last_use: bool) -> _State:
        if last_use:
            return self._states.pop(key)[0]
        self._states.move_to_end(key)
        return deepcopy(self._states[key][0])

    def _keep(self, key: Tokens, state: _State) -> None:
        copied: dict[int, Any] = {}
        copy = deepcopy(state, copied)
        self._states[key] = copy, sum(part.nbytes for part in copied.values() if torch.is_tensor(part))
        while sum(size for _, size in self._states.values()) > self._cache_bytes:
            self._states.popitem(last=False)
