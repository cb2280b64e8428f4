"""A pen for pixel art, and the colours that the pictures share."""

import pygame

Colour = str | pygame.Color

INK = "#33263a"
WOOD, DARK_WOOD, PALE_WOOD = "#b9804f", "#7d5238", "#e0b783"
WHITE, STEEL, IRON = "#f6f2e8", "#b4bfcc", "#4d5262"
RED, ORANGE, GOLD, GREEN, TEAL, BLUE, PLUM, PINK = (
    *("#cc5449", "#e8913c", "#f2c94c", "#5aa05a"),
    *("#46a39a", "#5586c4", "#8a62a8", "#ee96b0"),
)
SKY = "#a9dcf0"
SHADOW = "#23183838"


def lit(colour: Colour, amount: float = 0.25) -> pygame.Color:
    """Light is warm."""
    return pygame.Color(colour).lerp("#fff6d8", amount)


def dim(colour: Colour, amount: float = 0.25) -> pygame.Color:
    """Shade is cool."""
    return pygame.Color(colour).lerp("#2a1c40", amount)


class Pen:
    """Draws on a clear surface, with the origin `margin` pixels in from its top left."""

    def __init__(self, width: int, height: int, margin: tuple[int, int] = (0, 0)) -> None:
        self.surface = pygame.Surface((width, height), pygame.SRCALPHA)
        self._margin = margin

    def box(self, colour: Colour, x: int, y: int, width: int = 1, height: int = 1) -> None:
        area = pygame.Rect(x, y, width, height).move(self._margin)
        self.surface.fill(colour, area.clip(self.surface.get_rect()))

    def rounded(self, colour: Colour, x: int, y: int, width: int, height: int) -> None:
        self.box(colour, x + 1, y, width - 2, height)
        self.box(colour, x, y + 1, width, height - 2)

    def oval(self, colour: Colour, x: int, y: int, width: int, height: int) -> None:
        pygame.draw.ellipse(self.surface, colour, pygame.Rect(x, y, width, height).move(self._margin))

    def shape(self, colour: Colour, *corners: tuple[int, int]) -> None:
        pygame.draw.polygon(self.surface, colour, [pygame.Vector2(c) + self._margin for c in corners])

    def line(self, colour: Colour, start: tuple[int, int], end: tuple[int, int]) -> None:
        shift = pygame.Vector2(self._margin)
        pygame.draw.line(self.surface, colour, shift + start, shift + end)

    def block(self, top: Colour, front: Colour, x: int, y: int, width: int, depth: int, height: int) -> None:
        """A solid seen from above and in front."""
        self.box(top, x, y, width, depth)
        self.box(lit(top), x, y + depth - 1, width)
        self.box(front, x, y + depth, width, height)
        self.box(dim(front), x, y + depth + height - 1, width)

    def outline(self) -> None:
        """Edges what is drawn with a darker shade of itself."""
        drawn = self.surface.copy()
        edge = drawn.copy()
        edge.fill("#606068", special_flags=pygame.BLEND_RGB_MULT)
        edge.fill("#1a1020", special_flags=pygame.BLEND_RGB_ADD)
        for shift in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            self.surface.blit(edge, shift)
        self.surface.blit(drawn)

    def ground_shadow(self, x: int, y: int, width: int, height: int, corner: int = 2) -> None:
        drawn = self.surface.copy()
        area = pygame.Rect(x, y, width, height).move(self._margin)
        pygame.draw.rect(self.surface, SHADOW, area, border_radius=corner)
        self.surface.blit(drawn)
