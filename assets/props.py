"""Cuts a piece of furniture or scenery into the cells of props.png."""

import random
from collections.abc import Callable
from typing import TypeVar

import pygame

from assets.pen import Pen
from town.world.tileset import FOUR, TILE, E, N, S, W, variants_of

SIDE, ABOVE = TILE // 2, TILE  # pixels that a piece may reach beyond its tiles


class Piece(Pen):
    """The origin is the top left of the tiles that it stands on, which measure `width` by `depth` pixels."""

    def __init__(self, width: int, depth: int, dice: random.Random) -> None:
        super().__init__(width + 2 * SIDE, depth + ABOVE, (SIDE, ABOVE))
        self.width, self.depth, self.dice = width, depth, dice
        self.shadow = (1, depth - 6, width - 1, 6)

    @property
    def columns(self) -> range:
        return range(0, self.width, TILE)

    @property
    def tiles(self) -> list[tuple[int, int]]:
        return [(x, y) for y in range(0, self.depth, TILE) for x in self.columns]


Drawing = TypeVar("Drawing", bound=Callable[[Piece], None])
DRAWINGS: dict[str, Callable[[Piece], None]] = {}


def piece(drawing: Drawing) -> Drawing:
    """Lists a drawing under its function's name."""
    DRAWINGS[drawing.__name__.replace("_", " ")] = drawing
    return drawing


def draw(name: str, variant: int) -> pygame.Surface:
    """Draws the piece with the neighbours that the variant has, and keeps the one tile's share."""
    joins = 0 if variants_of(name) == FOUR else variant
    north, east, south, west = (TILE * bool(joins & side) for side in (N, E, S, W))
    whole = Piece(west + TILE + east, north + TILE + south, random.Random(f"{name} {variant - joins}"))
    DRAWINGS[name](whole)
    whole.outline()
    whole.ground_shadow(*whole.shadow, corner=3)
    cell = pygame.Surface((2 * TILE, 2 * TILE), pygame.SRCALPHA)
    left, top, right = SIDE * bool(west), ABOVE * bool(north), SIDE * bool(east)
    cell.set_clip((left, top, 2 * TILE - left - right, 2 * TILE - top))
    cell.blit(whole.surface, (-west, -north))
    return cell
