"""Reads many sequences in one pass through the network, each from where the cache leaves off.

The new tokens of all of them are packed together, since only attention looks across tokens. Floating-point
sums depend on the shapes that they are made in, so a token's attention always has shapes that its position
fixes: a prompt is attended in tiles that begin at multiples of `TILE`, and a written token alone.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
import torch

from agents.models.local.prefixes import Prefixes
from agents.models.local.reader import Logits, Reading, Scores

TILE = 16  # tokens
# Tokens in one pass, so that its activations stay in the processor's cache. A power of two collides there.
MOST_ROWS = 112
SPARE_ROWS = 8  # a pass of so few is bound by reading the weights


class Tile(NamedTuple):
    """Positions `first` to `last` are attended together. Those from `start` to `end` are in the pass."""

    first: int
    last: int
    start: int
    end: int
    row: int  # of the pass, at `start`


@dataclass
class Pass:
    """A layer keeps all new keys and values before it attends, since one sequence may need another's."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    new_slots: list[int] = field(default_factory=list)
    wanted: list[int] = field(default_factory=list)  # the rows whose logits are
    contexts: list[tuple[list[int], list[Tile]]] = field(default_factory=list)  # each sequence's slots


class Network(Protocol):
    rows: int | None  # to which every pass is padded, where that is what makes it exact
    token_bytes: int  # in the cache

    def reserve(self, tokens: int) -> None:
        """Makes a cache with that many slots."""

    def run(self, given: Pass) -> Logits: ...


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

    def tiles(self, row: int) -> list[Tile]:
        start, prompt = self.start, len(self.reading.prompt)
        read = min(self.end, prompt)
        firsts = range(start - start % TILE, read, TILE) if start < read else ()
        bounds = [(first, first + TILE, max(first, start), min(first + TILE, read)) for first in firsts]
        bounds += [(at, at + 1, at, at + 1) for at in range(max(start, prompt), self.end)]
        return [Tile(*each, row + each[2] - start) for each in bounds]


class PackedReader:
    def __init__(self, network: Network, cache_bytes: int) -> None:
        self._network, self._prefixes = network, Prefixes(cache_bytes // network.token_bytes)
        self.spare_rows = network.rows or SPARE_ROWS
        network.reserve(self._prefixes.capacity)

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
        room = rows = self._network.rows or MOST_ROWS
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
        given = Pass()
        for span in spans:
            row = len(given.tokens)
            given.tokens += (span.reading.prompt + span.reading.written)[span.start : span.end]
            given.positions += range(span.start, span.end)
            given.new_slots += span.slots[span.start : span.end]
            given.wanted += [row + each for each in span.wanted()]
            # What lies past a span's end is masked, so any slot that is filled will do there.
            slots = span.slots[: span.end] + span.slots[:1] * (-span.end % TILE)
            given.contexts.append((slots, span.tiles(row)))
        logits = iter(self._network.run(given))
        for span in spans:
            span.logits.extend(next(logits) for _ in span.wanted())
