"""Trees, gardens, and what stands in a street or a park."""

from assets.furniture import tabletop
from assets.pen import DARK_WOOD, GOLD, GREEN, IRON, ORANGE, PINK, RED, WHITE, WOOD, Colour, dim, lit
from assets.props import Piece, piece

LEAF, SOIL, STONE = "#4c9a52", "#8a6244", "#b9b4b4"


def foliage(p: Piece, colour: Colour, clumps: list[tuple[int, int, int]]) -> None:
    """Round clumps, each lit from the upper left, and the lower ones in front."""
    for left, top, size in clumps:
        x, y = left + p.dice.randrange(2), top + p.dice.randrange(2)
        p.oval(dim(colour, 0.24), x, y, size, size - 1)
        p.oval(colour, x, y, size - 1, size - 4)
        p.oval(lit(colour, 0.2), x + 2, y + 1, size // 2, size // 3)
        for _ in range(size // 4):
            p.box(dim(colour, 0.16), x + p.dice.randrange(2, size - 4), y + p.dice.randrange(4, size - 3), 2)


def broadleaf(p: Piece, colour: Colour) -> None:
    p.box(DARK_WOOD, 6, 4, 4, 10)
    p.box(DARK_WOOD, 5, 12, 6, 2)
    p.box(WOOD, 6, 8, 1, 5)
    foliage(p, colour, [(0, -15, 15), (-6, -9, 14), (8, -9, 13), (-3, -3, 12), (6, -4, 13)])
    p.shadow = (-2, 9, 22, 7)


@piece
def tree(p: Piece) -> None:
    broadleaf(p, p.dice.choice((LEAF, "#5aa54e", "#459258")))


@piece
def cherry_tree(p: Piece) -> None:
    broadleaf(p, "#f0a6bd")


@piece
def pine(p: Piece) -> None:
    green, tip = p.dice.choice(("#35795a", "#3d8560")), -15 + p.dice.randrange(3)
    p.box(DARK_WOOD, 6, 8, 4, 6)
    for top, bottom, reach in ((-3, 9, 10), (-9, 3, 8), (tip, -4, 6)):
        p.shape(
            dim(green, 0.22), (7, top), (8, top), (8 + reach, bottom), (8, bottom + 1), (7 - reach, bottom)
        )
        p.shape(green, (7, top), (9, bottom - 2), (8 - reach, bottom - 1))
        p.line(lit(green, 0.2), (6, top + 3), (10 - reach, bottom - 3))
    p.shadow = (0, 10, 18, 6)


@piece
def bush(p: Piece) -> None:
    foliage(p, "#58a555", [(3, 0, 10), (0, 4, 9), (6, 4, 9)])
    berry = p.dice.choice((None, WHITE, RED))
    for x, y in ((4, 6), (8, 3), (11, 8)) if berry else ():
        p.box(berry or WHITE, x, y)


@piece
def pot_plant(p: Piece) -> None:
    p.block("#d98a5f", "#bf6f4a", 5, 7, 7, 2, 5)
    foliage(p, LEAF, [(4, -4, 9), (1, 0, 8), (7, 0, 8)])
    p.shadow = (4, 11, 10, 5)


@piece
def rock(p: Piece) -> None:
    p.oval(dim(STONE), 2, 6, 12, 8)
    p.oval(STONE, 3, 5, 9, 6)
    p.box(lit(STONE, 0.5), 5, 6, 3)


@piece
def roses(p: Piece) -> None:
    p.block(dim(LEAF), STONE, 1, 3, p.width - 2, p.depth - 7, 2)
    for x, y in p.tiles:
        for colour, dx, dy in ((RED, 2, 1), (PINK, 9, 1), (GOLD, 6, 4), (WHITE, 2, 7), (RED, 10, 7)):
            p.rounded(LEAF, x + dx, y + dy + 1, 4, 4)
            p.rounded(colour, x + dx, y + dy, 3, 3)


@piece
def vegetables(p: Piece) -> None:
    p.block(SOIL, dim(SOIL), 1, 1, p.width - 2, p.depth - 4, 1)
    for x, y in p.tiles:
        for dx in (2, 9):
            p.rounded(GREEN, x + dx, y + 2, 5, 4)
            p.box(lit(GREEN, 0.4), x + dx + 1, y + 3, 2)
            p.box(LEAF, x + dx + 1, y + 8, 3, 2)
            p.box(ORANGE, x + dx + 2, y + 10, 1, 2)
    p.shadow = (0, 0, 0, 0)


@piece
def picnic(p: Piece) -> None:
    tabletop(p, WHITE)
    for x in range(1, p.width - 1):
        for y in range(9):
            if (x // 2 + y // 2) % 2:
                p.box(lit(RED, 0.25), x, y)


@piece
def stall(p: Piece) -> None:
    for x in (1, p.width - 2):
        p.box(DARK_WOOD, x, -6, 1, 20)
    p.block(lit(WOOD), WOOD, 1, 3, p.width - 2, 6, 5)
    for x in p.columns:
        for colour, dx in ((RED, 2), (GOLD, 6), (GREEN, 10)):
            p.rounded(colour, x + dx, 3, 4, 4)
    for x in range(0, p.width, 4):
        stripe = WHITE if x % 8 else RED
        p.box(stripe, x, -12, 4, 7)
        p.box(dim(stripe, 0.15), x, -5, 4, 2)
        p.box(dim(stripe, 0.15), x + 1, -3, 2)


@piece
def fountain(p: Piece) -> None:
    middle, deep = p.width // 2, p.depth // 2
    p.oval(dim(STONE), 1, 5, p.width - 2, p.depth - 6)
    p.oval(lit(STONE), 1, 2, p.width - 2, p.depth - 7)
    p.oval("#5aa6d6", 4, 5, p.width - 8, p.depth - 13)
    p.oval("#8ccbe8", middle - 6, deep - 4, 12, 7)
    p.box(STONE, middle - 2, deep - 9, 4, 9)
    p.oval(lit(STONE), middle - 6, deep - 12, 12, 5)
    p.box("#d8f1f8", middle - 1, deep - 17, 2, 7)
    for x in (middle - 6, middle + 5):
        p.box("#d8f1f8", x, deep - 8, 1, 6)
    p.shadow = (0, 0, 0, 0)


@piece
def lamp(p: Piece) -> None:
    p.box(IRON, 7, -7, 2, 20)
    p.box(IRON, 6, 11, 4, 3)
    p.box(lit(GOLD, 0.5), 6, -12, 4, 5)
    p.box(IRON, 5, -13, 6, 1)
    p.box(IRON, 7, -14, 2, 1)
    p.shadow = (4, 12, 9, 4)
