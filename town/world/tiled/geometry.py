"""Shapes, and the tiles that they cover. A point is a complex number: x to the right, and y downwards."""

import cmath
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, floor, pi, radians
from typing import Literal

from town.world.atlas import Tile
from town.world.tiled.document import Allowance

Bounds = tuple[int, int, int, int]  # left, top, right and bottom, in tiles; the last two are just outside
Shape = Literal["box", "ellipse", "capsule", "polygon", "polyline"]

ARC = 32  # straight pieces in a quarter of a circle
DIGITS = 7  # kept of a position, so that a right angle is exact
NUDGE = 1e-5  # tiles


@dataclass(frozen=True, slots=True)
class Transform:
    """Where the origin goes, and what becomes of one step across and one step down."""

    origin: complex = 0
    across: complex = 1
    down: complex = 1j

    def __call__(self, point: complex) -> complex:
        return self.origin + point.real * self.across + point.imag * self.down

    def then(self, outer: "Transform") -> "Transform":
        turn = Transform(0, outer.across, outer.down)
        return Transform(outer(self.origin), turn(self.across), turn(self.down))


def turned(degrees: float, origin: complex) -> Transform:
    """Turns clockwise, and then moves."""
    across = cmath.rect(1, radians(degrees))
    return Transform(origin, across, across * 1j)


def scaled(point: complex, by: complex) -> complex:
    return complex(point.real * by.real, point.imag * by.imag)


@dataclass(frozen=True, slots=True)
class Outline:
    """A shape with `points`, or one that fills a box from its origin to `size`. A point is an empty box."""

    shape: Shape
    place: Transform
    size: complex = 0
    points: tuple[complex, ...] = ()

    def moved(self, by: Transform) -> "Outline":
        return Outline(self.shape, self.place.then(by), self.size, self.points)

    def vertices(self) -> list[complex]:
        return [_tidy(self.place(point)) for point in self.points or _rim(self.shape, self.size)]

    def middle(self) -> Tile:
        """The tile under its middle, once it is measured in tiles."""
        low, high = corners(self.vertices())
        return _tile((low + high) / 2)


def corners(points: Sequence[complex]) -> tuple[complex, complex]:
    """The top left and the bottom right of the box around them."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def first_centre(edge: float) -> int:
    """The first column or row whose centre is at or past an edge."""
    return ceil(edge - 0.5)


def covered(outline: Outline, bounds: Bounds, work: Allowance) -> set[Tile]:
    """The tiles whose centres lie in an outline that is measured in tiles.

    A thin one counts as a tile thick, so it leaves no gaps. A small one covers the tile under its middle.
    """
    low, high = corners(vertices := outline.vertices())
    if max((high - low).real, (high - low).imag) < 1:
        tiles = set()
    elif outline.shape == "polyline":
        tiles = _along(vertices, bounds, work)
    elif outline.shape == "polygon":
        tiles = inside(vertices, bounds, work) or _along([*vertices, vertices[0]], bounds, work)
    else:
        tiles = inside(_thickened(outline).vertices(), bounds, work)
    left, top, right, bottom = bounds
    return {(x, y) for x, y in tiles or [_tile((low + high) / 2)] if left <= x < right and top <= y < bottom}


def inside(vertices: list[complex], bounds: Bounds, work: Allowance) -> set[Tile]:
    left, top, right, bottom = bounds
    crossings: defaultdict[int, list[float]] = defaultdict(list)
    for a, b in pairwise([*vertices, vertices[0]]):
        upper, lower = sorted((a.imag, b.imag))
        rows = range(max(top, first_centre(upper)), min(bottom, first_centre(lower)))
        work.spend(1 + len(rows))
        for y in rows:
            crossings[y].append(a.real + (y + 0.5 - a.imag) * (b - a).real / (b - a).imag)
    spans = [
        (y, range(max(left, first_centre(start)), min(right, first_centre(end))))
        for y, xs in crossings.items()
        for start, end in zip(sorted(xs)[::2], sorted(xs)[1::2], strict=True)
    ]
    work.spend(sum(len(columns) for _, columns in spans))
    return {(x, y) for y, columns in spans for x in columns}


def _along(line: list[complex], bounds: Bounds, work: Allowance) -> set[Tile]:
    tiles = {_tile(bend) for bend in line[1:-1]}
    for a, b in pairwise(line):
        if length := abs(b - a):
            piece = Outline("box", Transform(a, (b - a) / length, 1j * (b - a) / length), length)
            tiles |= inside(_thickened(piece).vertices(), bounds, work)
    return tiles


def _thickened(outline: Outline) -> Outline:
    """One that lies exactly between two tiles takes the one to the right or below, as a point does."""
    origin, sides = outline.place.origin, []
    for side, step in ((outline.size.real, outline.place.across), (outline.size.imag, outline.place.down)):
        if abs(side * step) < 1 - NUDGE and step:
            onwards = step / abs(step) * (1 if step.real + step.imag > 0 else -1)
            origin += (side - 1 / abs(step)) / 2 * step + NUDGE * onwards
            side = 1 / abs(step)
        sides.append(side)
    return Outline(outline.shape, replace(outline.place, origin=origin), complex(*sides))


def _rim(shape: Shape, size: complex) -> Iterator[complex]:
    if shape not in ("ellipse", "capsule"):
        yield from (0, size.real, size, size.imag * 1j)
        return
    radii = size / 2 if shape == "ellipse" else min(size.real, size.imag) / 2 * (1 + 1j)
    for quarter, corner in enumerate((1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)):
        centre = size / 2 + scaled(size / 2 - radii, corner)
        for step in range(ARC + 1):
            yield centre + scaled(cmath.rect(1, (quarter + step / ARC) * pi / 2), radii)


def _tidy(point: complex) -> complex:
    return complex(round(point.real, DIGITS), round(point.imag, DIGITS))


def _tile(point: complex) -> Tile:
    return floor(point.real), floor(point.imag)
