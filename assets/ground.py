"""The pictures of tiles.png: what is walked on, water, and walls."""

import random
from collections.abc import Callable
from itertools import product
from math import hypot

import pygame

from assets.pen import (
    BLUE,
    DARK_WOOD,
    GOLD,
    GREEN,
    PINK,
    RED,
    SHADOW,
    SKY,
    WHITE,
    WOOD,
    Colour,
    Pen,
    dim,
    lit,
)
from town.world.tileset import INNER_WALLS, NE, NW, OUTER_WALLS, RUGS, SE, SW, TILE, E, N, S, W

GRASS, LAWN, SAND, WATER = "#82b85c", "#8ec465", "#e2c896", "#5aa6d6"
PIXELS = list(product(range(TILE), repeat=2))
WALL_COLOURS = dict(
    zip(
        (*OUTER_WALLS, *INNER_WALLS),
        ("#c4745a", "#aaa5a3", "#f1e3c3", "#7fa6b8", "#f0dcae", "#b3cba0", "#e9b9aa", "#b4c8dc"),
        strict=True,
    )
)
CAP, CAP_DEPTH, CAP_INSET = "#6e5563", 5, 5  # the top of a wall, and its size in pixels


def draw(name: str, variant: int) -> pygame.Surface:
    pen, dice = Pen(TILE, TILE), random.Random(f"{name} {variant}")
    if name.startswith("half "):
        pen.surface.blit(draw(name.removeprefix("half "), 0), (8, 0), (8, 0, 8, TILE))
    elif name in WALL_COLOURS:
        wall(pen, name, variant)
    elif name in RUGS:
        rug(pen, ("#b8524e", "#567aa8", "#5d9378")[RUGS.index(name)], variant)
    elif name in JOINED:
        JOINED[name](pen, variant)
    else:
        PLAIN[name](pen, dice)
    return pen.surface


def depth(x: int, y: int, joins: int) -> float:
    """How far a pixel lies inside a patch whose corners are rounded."""
    across, side = (x + 0.5, W) if x < 8 else (15.5 - x, E)
    down, end = (y + 0.5, N) if y < 8 else (15.5 - y, S)
    if joins & side and joins & end:
        corner = {N | W: NW, N | E: NE, S | W: SW, S | E: SE}[side | end]
        return 9 if joins & corner else hypot(across, down)
    if joins & (side | end):
        return down if joins & side else across
    return 8 - hypot(8 - across, 8 - down)


def ragged(x: int, y: int) -> float:
    return (0, 0.6, 0.9, 0.2, 0, 0.8, 0.3, 0)[(x // 2 + 3 * (y // 2)) % 8]


def path(pen: Pen, joins: int) -> None:
    for x, y in PIXELS:
        inside = depth(x, y, joins) - 1.4 * ragged(x, y)
        if inside > 0:
            pen.box(dim(GRASS, 0.12) if inside < 1 else "#cfb27f" if inside < 2 else SAND, x, y)
    for x, y in ((5, 6), (10, 10)):
        pen.box("#d9bd8a", x, y, 2)


def cobbles(pen: Pen, joins: int) -> None:
    for x, y in PIXELS:
        column = x + 4 * (y // 4 % 2)
        stone = ("#cfc6b8", "#c7beb2", "#d5cdbd")[(column // 8 % 2 + y // 4) % 3]
        joint = y % 4 == 3 or column % 8 == 7
        if (inside := depth(x, y, joins)) > 0:
            pen.box(
                "#9d9494" if inside < 1 else "#ded7c8" if inside < 3 else "#b6ada6" if joint else stone, x, y
            )


def water(pen: Pen, joins: int) -> None:
    for x, y in PIXELS:
        inside = depth(x, y, joins) - ragged(x, y)
        bands = ((1, dim(GRASS, 0.2)), (2.2, "#a88a62"), (3.2, "#c4e6ee"), (5.2, "#74bce0"), (99, WATER))
        if inside > 0:
            pen.box(next(colour for limit, colour in bands if inside < limit), x, y)


def bridge(pen: Pen, joins: int) -> None:
    pen.box(WOOD, 0, 0, 16, 16)
    for x in range(0, 16, 4):
        pen.box(dim(WOOD), x, 0, 1, 16)
        pen.box(lit(WOOD, 0.15), x + 1, 0, 1, 16)
    for side, y in ((N, 0), (S, 11)):
        if not joins & side:
            pen.block(lit(WOOD), DARK_WOOD, 0, y, 16, 2, 2)
            pen.block(lit(WOOD, 0.4), DARK_WOOD, 6, y, 3, 2, 3)


def rug(pen: Pen, colour: Colour, joins: int) -> None:
    for x, y in PIXELS:
        edge = min(
            (d for side, d in ((W, x), (E, 15 - x), (N, y), (S, 15 - y)) if not joins & side), default=9
        )
        diamond = abs(x % 8 - 3.5) + abs(y % 8 - 3.5) == 2
        if edge >= 2:
            shade = dim(colour, 0.2) if edge == 2 else lit(colour, 0.55) if edge == 4 else colour
            pen.box(lit(colour, 0.14) if edge > 5 and diamond else shade, x, y)


def shadow(pen: Pen, joins: int) -> None:
    left, right = (0 if joins & side else CAP_INSET for side in (W, E))
    pen.box(SHADOW, left, 0, 16 - left - right, 3)


def wall(pen: Pen, style: str, joins: int) -> None:
    """A thin top, and below it a face wherever the wall does not go on southwards."""
    free_end = not joins & (N | S)
    spans = ((0, CAP_INSET, W, SW), (CAP_INSET, 16 - CAP_INSET, 0, S), (16 - CAP_INSET, 16, E, SE))
    top = set()
    for start, stop, side, below in spans:
        if free_end or joins & side == side:
            for x, y in product(range(start, stop), range(16)):
                if y < CAP_DEPTH or joins & below:
                    top.add((x, y))
                else:
                    pen.box(face(style, x, y), x, y)

    def on_top(x: int, y: int) -> bool:
        if y < 0:
            return bool(joins & (NW if x < CAP_INSET else N if x < 16 - CAP_INSET else NE))
        if 0 <= x < 16:
            return (x, min(y, 15)) in top
        return bool(joins & (W if x < 0 else E))

    for x, y in top:
        edge = not all(on_top(x + dx, y + dy) for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1)))
        rim = not (on_top(x, y - 2) or y > 1) or (x > 0 and not on_top(x - 2, y))
        pen.box(dim(CAP, 0.5) if edge else lit(CAP, 0.18) if rim else CAP, x, y)
        if x == 15 - CAP_INSET and not (free_end or joins & E):
            pen.box(SHADOW, x + 1, y, 3)


def face(style: str, x: int, y: int) -> Colour:
    colour = WALL_COLOURS[style]
    if y == CAP_DEPTH:
        return dim(colour, 0.3)
    if style in INNER_WALLS:
        return dim(WOOD, 0.15 * (y - 12)) if y >= 13 else dim(colour, 0.07) if x % 4 == 0 else colour
    if y >= 14:
        return dim("#9a9296", 0.3 * (y - 14))
    seams = {
        "brick": y % 3 == 2 or (x + y // 3 * 3) % 8 == 0,
        "stone": y % 4 == 1 or (x + (y - 2) // 4 * 4) % 8 == 0,
        "timber": x in (0, 15) or y == 13,
        "clapboard": y % 3 == 1,
    }
    return (DARK_WOOD if style == "timber" else dim(colour, 0.18)) if seams[style] else colour


def turf(pen: Pen, dice: random.Random, colour: str, tufts: int) -> None:
    pen.box(colour, 0, 0, 16, 16)
    for _ in range(tufts):
        x, y = dice.randrange(13), dice.randrange(1, 14)
        pen.box(dim(colour, 0.1), x, y, 1, 2)
        pen.box(dim(colour, 0.1), x + 2, y, 1, 2)
        pen.box(lit(colour, 0.16), dice.randrange(15), dice.randrange(15), 2)


def flowers(pen: Pen, dice: random.Random) -> None:
    petal = dice.choice((WHITE, PINK, "#fbe37a", "#b9c8ff"))
    for left, top in ((1, 1), (9, 4), (4, 9)):
        x, y = left + dice.randrange(3), top + dice.randrange(3)
        pen.box(dim(GRASS, 0.2), x + 1, y + 3, 1, 1)
        pen.box(petal, x, y + 1, 3)
        pen.box(petal, x + 1, y, 1, 3)
        pen.box("#e8a33c", x + 1, y + 1)


def pebbles(pen: Pen, dice: random.Random) -> None:
    for _ in range(2):
        x, y = dice.randrange(5, 10), dice.randrange(5, 10)
        pen.box("#c2a574", x, y + 1, 2)
        pen.box("#f0dfb8", x, y, 2)


def ripples(pen: Pen, dice: random.Random) -> None:
    x, y = dice.randrange(3, 7), dice.randrange(4, 10)
    pen.box("#9ad2ea", x, y, 4)
    pen.box("#9ad2ea", x + 3, y + 2, 3)


def boards(pen: Pen, dice: random.Random, colour: str) -> None:
    pen.box(colour, 0, 0, 16, 16)
    for y in range(0, 16, 4):
        pen.box(dim(colour, 0.1), 0, y + 3, 16)
        if dice.random() < 0.5:
            pen.box(dim(colour, 0.1), dice.randrange(16), y, 1, 3)
        pen.box(lit(colour, 0.1), dice.randrange(11), y + 1, 5)


def squares(pen: Pen, light: Colour, dark: Colour, seam: Colour | None) -> None:
    for x, y in PIXELS:
        pen.box(seam if seam and 7 in (x % 8, y % 8) else light if x // 8 == y // 8 else dark, x, y)


def window(pen: Pen, frame: Colour, beside: Colour) -> None:
    pen.box(beside, 2, 6, 12, 6)
    pen.box(frame, 4, 6, 8, 7)
    pen.box(SKY, 5, 7, 6, 4)
    pen.box(WHITE, 5, 7, 2)
    pen.box(frame, 8, 7, 1, 4)
    pen.box(dim(frame), 3, 12, 10)


def picture(pen: Pen, _: random.Random) -> None:
    pen.box(dim(GOLD), 4, 6, 8, 6)
    pen.box(SKY, 5, 7, 6, 4)
    pen.box(GREEN, 5, 9, 6, 2)
    pen.box(WHITE, 9, 7)


def mat(pen: Pen, _: random.Random) -> None:
    pen.rounded(dim(RED, 0.3), 1, 7, 14, 7)
    pen.box(dim(RED, 0.1), 3, 9, 10, 3)


JOINED = {"path": path, "cobbles": cobbles, "water": water, "bridge": bridge, "shadow": shadow}
PLAIN: dict[str, Callable[[Pen, random.Random], None]] = {
    "grass": lambda pen, dice: turf(pen, dice, GRASS, 2),
    "lawn": lambda pen, dice: turf(pen, dice, LAWN, 1),
    "flowers": flowers,
    "pebbles": pebbles,
    "ripples": ripples,
    "boards": lambda pen, dice: boards(pen, dice, "#e6c393"),
    "dark boards": lambda pen, dice: boards(pen, dice, "#c99d74"),
    "tiles": lambda pen, _: squares(pen, "#efe8d6", "#dcdccb", None),
    "flagstones": lambda pen, _: squares(pen, "#d3c6b4", "#ccbfae", "#bbae9f"),
    "window": lambda pen, _: window(pen, WHITE, "#47795c"),
    "inner window": lambda pen, _: window(pen, WHITE, lit(BLUE, 0.1)),
    "picture": picture,
    "mat": mat,
}
