"""Furniture to work and play with: shops, workshops, schools and music."""

from assets.furniture import cup, tabletop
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
    PLUM,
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

BRIGHT = (RED, BLUE, GOLD, GREEN, PLUM, TEAL, ORANGE)


def shelving(p: Piece, frame: Colour) -> list[int]:
    """Returns the height of each shelf."""
    p.block(lit(frame, 0.1), frame, 0, -7, 16, 3, 18)
    for y in (-3, 5):
        p.box(dim(frame, 0.55), 1, y, 14, 7)
    return [4, 12]


@piece
def bookshelf(p: Piece) -> None:
    for y in shelving(p, DARK_WOOD):
        for x in range(1, 15, 2):
            height, colour = p.dice.randrange(4, 7), p.dice.choice(BRIGHT)
            p.box(colour, x, y - height, 2, height)
            p.box(lit(colour, 0.5), x, y - height + 1, 2)


@piece
def groceries(p: Piece) -> None:
    for y in shelving(p, PALE_WOOD):
        for x in (2, 6, 11):
            p.box(p.dice.choice(BRIGHT), x, y - 5, 3, 5)
            p.box(WHITE, x, y - 3, 3)


@piece
def medicines(p: Piece) -> None:
    for y in shelving(p, "#dfe9e6"):
        for x in (2, 6, 11):
            p.box(p.dice.choice((WHITE, ORANGE, SKY)), x, y - 4, 3, 4)
            p.box(WHITE, x + 1, y - 5)
    p.box(GREEN, 7, -9, 2, 6)
    p.box(GREEN, 5, -7, 6, 2)


@piece
def bottles(p: Piece) -> None:
    for y in shelving(p, DARK_WOOD):
        for x in (2, 5, 9, 12):
            colour = p.dice.choice((GREEN, ORANGE, RED, SKY))
            p.box(colour, x, y - 4, 2, 4)
            p.box(lit(colour), x, y - 6, 1, 4)


@piece
def bread(p: Piece) -> None:
    for y in shelving(p, WOOD):
        for x in (2, 8):
            p.rounded(p.dice.choice(("#e3a857", "#c98742", "#efc77e")), x, y - 4, 6, 4)
            p.box(WHITE, x + 2, y - 4, 1, 2)
            p.box(WHITE, x + 4, y - 4, 1, 2)


@piece
def tools(p: Piece) -> None:
    for y in shelving(p, "#8a8f9c"):
        for x in (2, 7, 11):
            p.box(p.dice.choice((RED, PALE_WOOD, GOLD)), x + 1, y - 5, 1, 5)
            p.box(STEEL, x, y - 6, 3, p.dice.randrange(2, 4))


@piece
def shelf(p: Piece) -> None:
    for y in shelving(p, WOOD):
        p.box(p.dice.choice(BRIGHT), 2, y - 5, 2, 5)
        p.box(p.dice.choice(BRIGHT), 4, y - 4, 2, 4)
        p.rounded(p.dice.choice((WHITE, PALE_WOOD, SKY)), p.dice.randrange(8, 11), y - 4, 4, 4)


@piece
def cabinet(p: Piece) -> None:
    p.block(lit(STEEL), "#8e9aab", 2, -5, 12, 4, 15)
    for y in (0, 4, 8):
        p.box(STEEL, 3, y, 10, 3)
        p.box(IRON, 6, y + 1, 4)


@piece
def counter(p: Piece) -> None:
    p.block(PALE_WOOD, DARK_WOOD, 0, -1, p.width, p.depth - 8, 7)
    for x in p.columns:
        for dx in (2, 9):
            p.box(lit(DARK_WOOD, 0.12), x + dx, p.depth - 7, 5, 4)
    if p.width == 32:  # an end tile
        cup(p, 5, 1)
        p.block(STEEL, IRON, 20, -3, 8, 3, 4)
        p.box(GREEN, 22, -2, 4)


@piece
def till(p: Piece) -> None:
    counter(p)
    p.block(STEEL, IRON, 4, -3, 8, 3, 4)
    p.box(GREEN, 6, -2, 4)


@piece
def oven(p: Piece) -> None:
    p.box("#a85d48", 5, -9, 6, 5)
    p.rounded("#c4745a", 0, -5, 16, 19)
    for y in (-2, 1, 10):
        p.box("#a85d48", 0, y, 16)
    p.rounded(INK, 3, 2, 10, 7)
    p.box(ORANGE, 4, 6, 8, 3)
    p.box(GOLD, 6, 7, 4, 2)
    p.box(STEEL, 2, 9, 12)


@piece
def workbench(p: Piece) -> None:
    tabletop(p, PALE_WOOD, -1)
    for x in p.columns:
        p.box(WOOD, x + 3, 1, 7, 2)
        p.box(RED, x + 7, 5, 5)
        p.box(IRON, x + 11, 3, 2, 4)


@piece
def blackboard(p: Piece) -> None:
    for x in (2, p.width - 4):
        p.box(DARK_WOOD, x, 6, 2, 8)
    p.box(WOOD, 0, -6, p.width, 15)
    p.box("#38594c", 1, -5, p.width - 2, 12)
    for x in p.columns:
        for y, length in ((-3, 9), (0, 6), (3, 11)):
            p.box("#cfe0d4", x + 3, y, length)


@piece
def notice_board(p: Piece) -> None:
    p.box(DARK_WOOD, 2, 6, 2, 8)
    p.box(DARK_WOOD, 12, 6, 2, 8)
    p.box(DARK_WOOD, 1, -5, 14, 13)
    p.box("#d3a56c", 2, -4, 12, 11)
    for colour, x, y in ((WHITE, 3, -3), (GOLD, 9, -2), (PINK, 5, 2)):
        p.box(colour, x, y, 4, 4)
        p.box(RED, x + 1, y)


@piece
def podium(p: Piece) -> None:
    p.block(WOOD, dim(WOOD), 4, 2, 8, 1, 11)
    p.block(WOOD, DARK_WOOD, 2, -2, 12, 6, 2)
    p.box(WHITE, 5, -1, 6, 3)
    p.rounded(GOLD, 6, 8, 4, 4)


@piece
def easel(p: Piece) -> None:
    p.line(WOOD, (7, -8), (3, 13))
    p.line(WOOD, (8, -8), (12, 13))
    p.box(WHITE, 2, -5, 12, 11)
    p.box(SKY, 3, -4, 10, 5)
    p.box(GREEN, 3, 1, 10, 4)
    p.box(GOLD, 9, -3, 2, 2)
    p.box(RED, 5, 0, 3, 2)
    p.box(DARK_WOOD, 1, 6, 14)


@piece
def piano(p: Piece) -> None:
    p.block("#57485c", "#3d3345", 1, -5, p.width - 2, 4, 15)
    p.box(WHITE, 2, 5, p.width - 4, 4)
    for x in range(3, p.width - 3, 2):
        p.box(INK, x, 5, 1, 2 * (x % 8 != 7))
    p.box(WHITE, p.width // 2 - 3, -1, 6, 4)
    p.box(GOLD, p.width // 2 - 1, 12, 3)


@piece
def guitar(p: Piece) -> None:
    p.oval(ORANGE, 3, 6, 10, 8)
    p.oval(ORANGE, 4, 2, 8, 6)
    p.box(DARK_WOOD, 7, -5, 2, 10)
    p.box(WOOD, 6, -7, 4, 3)
    p.box(INK, 7, 6, 2, 2)
    p.box(DARK_WOOD, 6, 10, 4)


@piece
def harp(p: Piece) -> None:
    p.shape(dim(GOLD, 0.1), (2, -7), (5, -7), (9, -3), (14, -3), (14, 0), (7, 13), (2, 13))
    p.shape("#6b5560", (4, -4), (8, -1), (11, -1), (5, 10), (4, 10))
    for x, top, length in ((5, -3, 13), (7, -2, 8), (9, -1, 4)):
        p.box(WHITE, x, top, 1, length)


@piece
def microphone(p: Piece) -> None:
    p.oval(IRON, 4, 11, 8, 3)
    p.box(STEEL, 8, -1, 1, 13)
    p.box(INK, 7, -2, 3, 3)
    p.rounded(STEEL, 6, -6, 5, 5)
    p.box(WHITE, 7, -5)


@piece
def weights(p: Piece) -> None:
    p.block(RED, dim(RED), 5, 3, 6, 9, 2)
    p.box(STEEL, 0, 3, 16)
    for x in (1, 12):
        p.rounded(IRON, x, -1, 3, 9)


@piece
def pool_table(p: Piece) -> None:
    tabletop(p, DARK_WOOD, -1)
    p.box("#3f9a68", 3, 1, p.width - 6, p.depth - 11)
    for x in (3, p.width - 5):
        for y in (1, p.depth - 12):
            p.box(INK, x, y, 2, 2)
    for colour, x, y in ((WHITE, 6, 3), (RED, 9, 2), (GOLD, p.width - 8, p.depth - 14)):
        p.box(colour, x, y, 2, 2)


@piece
def boat(p: Piece) -> None:
    end = p.width - 1
    p.shape(dim(BLUE), (0, 6), (7, 3), (end - 1, 3), (end - 1, 13), (7, 13))
    p.shape(WHITE, (0, 5), (7, 0), (end - 1, 0), (end - 1, 10), (7, 10))
    p.shape(WOOD, (3, 5), (8, 2), (end - 3, 2), (end - 3, 8), (8, 8))
    for x in p.columns:
        p.box(PALE_WOOD, x + 8, 2, 3, 7)


@piece
def crate(p: Piece) -> None:
    p.block(PALE_WOOD, WOOD, 2, 0, 12, 6, 8)
    p.box(dim(PALE_WOOD, 0.15), 2, 2, 12)
    p.box(dim(WOOD), 4, 7, 8, 5)
    p.line(WOOD, (4, 11), (11, 7))


@piece
def produce(p: Piece) -> None:
    p.block(DARK_WOOD, WOOD, 1, 2, 14, 7, 5)
    for colour, y in ((GREEN, 1), (ORANGE, 3), (RED, 5)):
        for x in (2, 6, 10):
            p.rounded(colour, x, y, 4, 4)
            p.box(lit(colour, 0.5), x + 1, y + 1)


@piece
def barrel(p: Piece) -> None:
    p.rounded(WOOD, 3, 1, 10, 13)
    p.box(dim(WOOD), 10, 4, 2, 10)
    for y in (6, 11):
        p.box(IRON, 3, y, 10)
    p.oval(PALE_WOOD, 3, 0, 10, 5)


@piece
def sacks(p: Piece) -> None:
    for x, y in ((1, 1), (6, 4)):
        p.rounded("#c9b48e", x, y + 2, 9, 8)
        p.rounded("#e9dab8", x, y + 2, 8, 7)
        p.box("#e9dab8", x + 3, y, 3, 2)
        p.box(BLUE, x + 3, y + 5, 3, 2)
