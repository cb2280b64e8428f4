"""Furniture to live with: beds, seats, tables, kitchens and bathrooms."""

from assets.pen import (
    BLUE,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    IRON,
    ORANGE,
    PALE_WOOD,
    PINK,
    RED,
    SKY,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    Colour,
    dim,
    lit,
)
from assets.props import Piece, piece


def quilted(p: Piece, colour: Colour) -> None:
    p.block(lit(WOOD), WOOD, 1, -4, p.width - 2, 2, 5)
    p.box(WHITE, 2, 2, p.width - 4, p.depth - 6)
    for x in p.columns:
        p.rounded("#d9d4d0", x + 3, 2, 10, 6)
        p.rounded("#ffffff", x + 3, 2, 10, 5)
    p.box(colour, 1, 9, p.width - 2, p.depth - 12)
    for x, y in p.tiles:
        for dx, dy in ((4, 3), (10, 3), (7, 7)):
            p.box(lit(colour, 0.3), x + dx, y + dy, 2 if y else 0, 2)
    p.box(lit(colour, 0.5), 1, 9, p.width - 2, 2)
    p.box(dim(colour, 0.15), p.width - 3, 11, 2, p.depth - 14)
    p.block(WOOD, DARK_WOOD, 1, p.depth - 4, p.width - 2, 1, 2)


@piece
def bed(p: Piece) -> None:
    quilted(p, BLUE)


@piece
def red_bed(p: Piece) -> None:
    quilted(p, RED)


@piece
def green_bed(p: Piece) -> None:
    quilted(p, TEAL)


def tabletop(p: Piece, top: Colour, y: int = 0) -> None:
    for x in (2, p.width - 4):
        p.box(DARK_WOOD, x, p.depth - 6, 2, 5)
    p.block(top, dim(top), 1, y, p.width - 2, p.depth - 7 - y, 2)


def cup(p: Piece, x: int, y: int) -> None:
    p.box(WHITE, x, y, 3, 3)
    p.box(DARK_WOOD, x + 1, y)
    p.box(WHITE, x + 3, y + 1)


@piece
def table(p: Piece) -> None:
    tabletop(p, WOOD, -1)
    p.box("#f3e6cf", 3, 1, p.width - 6, p.depth - 10)
    for x, y in p.tiles:
        p.box(BLUE, x + 7, y + 2, 2, 3)
        p.box(GREEN, x + 7, y + 1, 2)
        p.rounded(RED if x == 0 else GOLD, x + 6, y - 1 + bool(y), 4, 3 - bool(y))


@piece
def desk(p: Piece) -> None:
    tabletop(p, WOOD)
    p.block(WOOD, dim(WOOD), 9, 8, 6, 1, 5)
    p.box(GOLD, 11, 11, 2)
    p.box(WHITE, 3, 2, 6, 5)
    p.box(STEEL, 4, 3, 4)
    p.box(STEEL, 4, 5, 3)
    p.box(IRON, 12, 0, 1, 5)
    p.rounded(GREEN, 10, -3, 5, 4)


@piece
def school_desk(p: Piece) -> None:
    tabletop(p, PALE_WOOD, 2)
    p.box(BLUE, 3, 3, 8, 4)
    p.box(WHITE, 4, 3, 6, 3)
    p.box(STEEL, 7, 3, 1, 3)
    p.box(RED, 12, 3, 1, 4)


@piece
def computer(p: Piece) -> None:
    tabletop(p, WOOD)
    p.box(IRON, 7, 2, 2, 2)
    p.box(IRON, 3, -5, 10, 8)
    p.box(SKY, 4, -4, 8, 6)
    p.box(BLUE, 5, -3, 4)
    p.box(BLUE, 5, -1, 6)
    p.box(WHITE, 3, 5, 8, 2)
    p.box(WHITE, 12, 5, 2, 2)


@piece
def console(p: Piece) -> None:
    p.block(WOOD, DARK_WOOD, 1, 5, 14, 4, 5)
    p.box(INK, 1, -4, 14, 10)
    p.box(SKY, 2, -3, 12, 8)
    p.box(GREEN, 2, 3, 12, 2)
    p.box(RED, 5, 1, 2, 2)
    p.box(GOLD, 10, -2, 2, 2)
    p.box(WHITE, 3, 10, 6, 2)
    p.box(RED, 11, 10, 2, 2)


@piece
def sofa(p: Piece) -> None:
    cloth = "#b8574f"
    p.rounded(dim(cloth, 0.12), 1, -1, p.width - 2, 9)
    p.box(lit(cloth, 0.12), 2, -1, p.width - 4)
    p.block(lit(cloth, 0.15), dim(cloth), 1, 6, p.width - 2, 5, 3)
    for x in p.columns[1:]:
        p.box(dim(cloth), x, 1, 1, 10)
    for x in (1, p.width - 3):
        p.block(cloth, dim(cloth, 0.3), x, 3, 2, 6, 5)


@piece
def bench(p: Piece) -> None:
    for x in (2, p.width - 3):
        p.box(IRON, x, 0, 1, 14)
    for y in (0, 3):
        p.box(WOOD, 1, y, p.width - 2, 2)
    p.block(lit(WOOD, 0.15), dim(WOOD), 1, 7, p.width - 2, 4, 1)


@piece
def chair(p: Piece) -> None:
    for x in (3, 11):
        p.box(DARK_WOOD, x, 0, 2, 14)
    p.box(WOOD, 3, 0, 10, 2)
    p.box(WOOD, 3, 3, 10, 2)
    p.block(PALE_WOOD, WOOD, 3, 7, 10, 4, 1)


@piece
def stool(p: Piece) -> None:
    for x in (5, 10):
        p.box(DARK_WOOD, x, 11, 1, 3)
    p.rounded(dim(WOOD), 4, 8, 8, 4)
    p.rounded(lit(WOOD, 0.15), 4, 7, 8, 4)
    p.shadow = (4, 12, 9, 4)


@piece
def wardrobe(p: Piece) -> None:
    p.block(lit(WOOD, 0.1), WOOD, 1, -7, 14, 4, 17)
    for x in (2, 9):
        p.box(dim(WOOD, 0.15), x, -1, 5, 12)
    p.box(DARK_WOOD, 8, -3, 1, 16)
    p.box(GOLD, 6, 4, 1, 2)
    p.box(GOLD, 10, 4, 1, 2)


def kitchen_unit(p: Piece) -> None:
    p.block("#e4dfd6", "#7fa39a", 0, -1, 16, 8, 7)
    p.box(dim("#7fa39a"), 8, 8, 1, 5)
    p.box(WHITE, 6, 9)
    p.box(WHITE, 10, 9)


@piece
def stove(p: Piece) -> None:
    p.block(STEEL, WHITE, 0, -1, 16, 8, 7)
    for x, y in ((2, 3), (9, 3), (9, 0)):
        p.rounded(INK, x, y, 5, 3)
    p.block(lit(RED), RED, 2, -2, 5, 2, 4)
    p.box(IRON, 3, 9, 10, 3)
    p.box(ORANGE, 5, 10, 6)


@piece
def sink(p: Piece) -> None:
    kitchen_unit(p)
    p.box(STEEL, 3, 1, 10, 5)
    p.box(SKY, 4, 2, 8, 3)
    p.box(IRON, 7, -3, 2, 5)


@piece
def toaster(p: Piece) -> None:
    kitchen_unit(p)
    p.box(PALE_WOOD, 5, -4, 2, 3)
    p.box(PALE_WOOD, 9, -4, 2, 3)
    p.rounded(RED, 3, -2, 10, 7)
    p.box(lit(RED), 4, -1, 8)
    p.box(INK, 13, 1)


@piece
def coffee_machine(p: Piece) -> None:
    kitchen_unit(p)
    p.block(lit(RED), RED, 2, -7, 12, 3, 9)
    p.box(INK, 4, -1, 8, 5)
    p.box(STEEL, 4, -2, 8, 2)
    cup(p, 6, 1)


@piece
def fridge(p: Piece) -> None:
    p.block("#ffffff", "#e3ebee", 1, -7, 14, 4, 17)
    p.box(STEEL, 1, 2, 14)
    p.box(IRON, 3, -1, 1, 2)
    p.box(IRON, 3, 4, 1, 4)
    p.box(GOLD, 9, 5, 3, 3)
    p.box(PINK, 11, -1, 2, 2)


@piece
def basin(p: Piece) -> None:
    p.box(WOOD, 4, -7, 8, 8)
    p.box(SKY, 5, -6, 6, 6)
    p.box(WHITE, 6, -5, 1, 3)
    p.box("#d5dde2", 6, 8, 4, 6)
    p.rounded(WHITE, 2, 2, 12, 7)
    p.rounded(SKY, 4, 4, 8, 3)
    p.box(IRON, 7, 2, 2, 2)


@piece
def shower(p: Piece) -> None:
    p.box("#bfe0e6", 1, -6, 14, 13)
    for y in (-3, 0, 3):
        p.box("#a5ccd8", 1, y, 14)
    p.block(WHITE, STEEL, 1, 7, 14, 6, 2)
    p.box(STEEL, 7, 9, 2, 2)
    p.box(IRON, 7, -7, 2, 3)
    p.box(IRON, 5, -4, 6, 2)
    for x, y in ((5, 0), (8, -1), (10, 1), (7, 3), (4, 4), (11, 4)):
        p.box(BLUE, x, y, 1, 2)


@piece
def toilet(p: Piece) -> None:
    p.block("#ffffff", "#dfe5e8", 4, -2, 8, 2, 5)
    p.box("#d5dde2", 5, 10, 6, 4)
    p.oval(WHITE, 3, 4, 10, 8)
    p.oval(SKY, 5, 6, 6, 4)


@piece
def fireplace(p: Piece) -> None:
    p.block("#b9b0ab", "#9a9296", 0, -8, 16, 3, 19)
    p.block(WOOD, DARK_WOOD, 0, -1, 16, 2, 1)
    p.rounded(INK, 3, 4, 10, 10)
    p.shape(ORANGE, (4, 12), (6, 7), (8, 9), (9, 6), (11, 12))
    p.box(GOLD, 7, 10, 3, 3)


@piece
def clock(p: Piece) -> None:
    p.block(WOOD, DARK_WOOD, 4, -8, 8, 2, 20)
    p.rounded(WHITE, 5, -5, 6, 6)
    p.box(INK, 7, -4, 1, 3)
    p.box(INK, 8, -2, 2)
    p.box(INK, 6, 3, 4, 8)
    p.box(GOLD, 7, 3, 1, 5)
    p.box(GOLD, 7, 8, 2, 2)
