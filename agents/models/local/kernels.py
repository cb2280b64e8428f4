"""The loops between a network's matrix products, compiled by Numba.

In PyTorch they would be some 200 calls a layer, which for a small model cost more than the products.
Each works on one token's row at a time, so no row's result depends on another.

A product takes rows of whole numbers from `round_rows`. Its output must be multiplied by their `scales`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])

LARGEST = 127  # of a rounded input
TURNS = 6  # each doubles the number of values over which one is spread

f32 = np.float32


def _compiled(**options: object) -> Callable[[F], F]:
    # With leave to reorder sums, code that was just compiled rounds otherwise than code from Numba's cache.
    finite = {"nnan", "ninf", "nsz"}
    compiler = numba.njit(cache=True, nogil=True, fastmath=finite, error_model="numpy", **options)
    return cast(Callable[[F], F], compiler)


@_compiled()
def _round_row(row: Array, rounded: Array, largest: int) -> Any:
    """Turns `row` in place by a Hadamard matrix, which keeps dot products. Gives the rounding's scale."""
    width, half, spread = len(row), len(row), 1
    while half % 2 == 0 and spread < 2**TURNS:
        half, spread = half // 2, spread * 2
        for start in range(0, width, 2 * half):
            low, high = row[start : start + half], row[start + half : start + 2 * half]
            for at in range(half):
                low[at], high[at] = low[at] + high[at], low[at] - high[at]
    bits, peak = row.view(np.int32), np.int32(1 << 24)  # as integers, magnitudes keep their order
    for at in range(width):
        peak = max(peak, np.int32(bits[at] & 0x7FFFFFFF))
    step = np.int32(peak).view(f32) / f32(largest)
    for at in range(width):
        rounded[at] = np.rint(row[at] * (f32(1) / step))
    return step / f32(np.sqrt(spread))


@_compiled()
def round_rows(rows: Array, rounded: Array, scales: Array, largest: int) -> None:
    row = np.empty(rows.shape[1], f32)
    for n in range(len(rows)):
        for at in range(len(row)):
            row[at] = rows[n, at]
        scales[n] = _round_row(row, rounded[n], largest)


@_compiled(parallel=True)
def round_side_by_side(rows: Array, rounded: Array, scales: Array) -> None:
    """On every core, which pays for the hundreds of rows of a pass in training."""
    for part in numba.prange((len(rows) + 15) // 16):
        first, end = 16 * part, 16 * part + 16
        round_rows(rows[first:end], rounded[first:end], scales[first:end], LARGEST)


@_compiled()
def transposed(sums: Array, scales: Array) -> Array:
    """Takes a row for each output, and gives one for each token."""
    result = np.empty(sums.shape[::-1], f32)
    for start in range(0, len(sums), 64):  # so that a part stays in the fastest cache
        part, own = sums[start : start + 64], scales[start : start + 64]
        for n in range(len(result)):
            target = result[n, start : start + 64]
            for at in range(len(part)):
                target[at] = f32(part[at, n]) * own[at]
    return result


@_compiled()
def add_and_normalise(
    hidden: Array, output: Array, scales: Array, weight: Array, epsilon: float, rounded: Array
) -> None:
    """Adds a product's output to `hidden`, and rounds the RMS norm of that."""
    row = np.empty(len(weight), f32)
    for n in range(len(hidden)):
        scale = scales[n]
        for at in range(len(row)):
            value = hidden[n, at] + output[n, at] * scale
            hidden[n, at], row[at] = value, value * weight[at]
        total = hidden[n] @ hidden[n]
        scales[n] = _round_row(row, rounded[n], LARGEST) / np.sqrt(total / len(row) + epsilon)


@_compiled(inline="always")
def _exp(power: Any) -> Any:
    """Good to five digits, and unlike the library's it vectorises."""
    x = min(max(power, f32(-60)), f32(60)) * f32(1 / 128)
    y = f32(1) + x * (f32(1) + x * (f32(1 / 2) + x * (f32(1 / 6) + x * (f32(1 / 24) + x * f32(1 / 120)))))
    for _ in range(7):
        y *= y
    return y


@_compiled()
def gate(output: Array, scales: Array, rounded: Array) -> None:
    """Rounds the SiLU of each row's first half times its second."""
    row = np.empty(rounded.shape[1], f32)
    for n in range(len(output)):
        gates, values, scale = output[n, : len(row)], output[n, len(row) :], scales[n]
        for at in range(len(row)):
            opening = gates[at] * scale
            row[at] = opening / (f32(1) + _exp(-opening)) * (values[at] * scale)
        scales[n] = _round_row(row, rounded[n], LARGEST)


@_compiled()
def rotate_and_keep(heads: Array, scales: Array, cos: Array, sin: Array, kept: Array, slots: Array) -> None:
    """`heads` has each row's queries, keys and values. The last two go into `kept` as bfloat16."""
    shared, half = len(kept), heads.shape[2] // 2
    keys, bits = heads.shape[1] - 2 * shared, heads.view(np.uint32)
    for n in range(len(heads)):
        scale = scales[n]
        for head in range(keys + shared):
            low, high = heads[n, head, :half], heads[n, head, half:]
            for at in range(half):
                a, b = low[at] * scale, high[at] * scale
                low[at], high[at] = a * cos[n, at] - b * sin[n, at], b * cos[n, at] + a * sin[n, at]
        for head in range(shared):
            for at in range(2 * half):
                heads[n, keys + shared + head, at] *= scale
            for part in range(2):
                for at in range(2 * half):
                    kept[head, slots[n], part, at] = (bits[n, keys + part * shared + head, at] + 0x8000) >> 16


@_compiled(parallel=True)
def attend(
    heads: Array, kept: Array, spans: Array, slots: Array, tiles: Array, scale: float, result: Array
) -> None:
    """`spans` has where each span's slots begin and end, and likewise its tiles."""
    for job in numba.prange(len(spans) * len(kept)):
        span, head = spans[job // len(kept)], job % len(kept)
        _attend(
            heads,
            kept[head],
            head,
            slots[span[0] : span[1]],
            tiles[span[2] : span[3]],
            f32(scale),
            result,
            len(kept),
        )


@_compiled()
def _attend(
    heads: Array, kept: Array, head: int, slots: Array, tiles: Array, scale: Any, result: Array, shared: int
) -> None:
    """One span's attention, for the queries that share one head of keys and values."""
    group, width = result.shape[1] // shared, result.shape[2]
    context = np.empty((2, len(slots), width), np.uint32)
    for position in range(len(slots)):
        slot = np.uint64(slots[position])  # an index that cannot be negative needs no check
        for part in range(2):
            for at in range(width):
                context[part, position, at] = np.uint32(kept[slot, part, at]) << 16
    keys, values = context.view(f32)[0], context.view(f32)[1]
    for tile in tiles:
        first, last, start, end, row = tile
        queries = np.zeros(((last - first) * group, width), f32)
        own = range((start - first) * group, (end - first) * group)
        for query in own:
            source = heads[row + first - start + query // group, head * group + query % group]
            for at in range(width):
                queries[query, at] = source[at] * scale
        weights, totals = queries @ keys[:last].T, np.empty(len(queries), f32)
        for query in own:
            totals[query] = _exponentiate(weights[query], first + query // group + 1)
        attended = weights @ values[:last]
        for query in own:
            target = result[row + first - start + query // group, head * group + query % group]
            for at in range(width):
                target[at] = attended[query, at] / totals[query]


@_compiled()
def _exponentiate(scores: Array, seen: int) -> Any:
    """Leaves the numerators of the softmax of the first `seen`, and zeros, and gives their sum."""
    peak, total = scores[0], 0  # the sum is of integers, which may be added in any order
    for at in range(seen):
        peak = max(peak, scores[at])
    for at in range(seen):
        scores[at] = _exp(scores[at] - peak)
        total += int(np.int32(scores[at] * f32(2**30)))
    scores[seen:] = 0
    return total / 2**30
