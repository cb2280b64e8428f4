"""From tiles to pixels: fit, zoom, pan and glide."""

from math import ceil, exp, floor

import pygame
from pygame.typing import Point

ZOOMS = (0.25, 0.5, 1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64)  # pixels a tile
USUAL_ZOOM = 32
GLIDE = 0.22  # real seconds in which most of the way is covered


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self._size = pygame.Vector2(width, height)
        self.frame = pygame.Rect(0, 0, 1, 1)  # the part of the window that shows the map
        self.centre = self._size / 2
        self._zoom: float | None = USUAL_ZOOM  # None fits the map, whatever the window's size
        self._origin: tuple[object, pygame.Vector2] = None, pygame.Vector2()

    @property
    def fitted(self) -> bool:
        return self._zoom is None

    @property
    def tile(self) -> float:
        """Pixels a tile. Where tiles can be made out it is a whole number, so that no seams show."""
        return self._zoom or self._fit

    def fit(self) -> None:
        self._zoom, self.centre = None, self._size / 2

    def zoom_to(self, tile: float) -> None:
        self._zoom = tile

    def zoom(self, notches: int, about: Point) -> None:
        levels = sorted({self._fit, USUAL_ZOOM, self.tile, *(zoom for zoom in ZOOMS if zoom > self._fit)})
        anchor = self.to_map(about)
        self._zoom = levels[min(max(levels.index(self.tile) + notches, 0), len(levels) - 1)]
        self.pan(about - self.to_screen(anchor.x, anchor.y))

    def pan(self, pixels: Point) -> None:
        self.look_at(self._middle - pygame.Vector2(pixels) / self.tile)

    def look_at(self, spot: Point) -> None:
        self.centre = pygame.Vector2(spot)

    def glide_to(self, spot: Point, real_seconds: float) -> None:
        self.centre = self._middle.lerp(self._kept_in(pygame.Vector2(spot)), 1 - exp(-real_seconds / GLIDE))

    def to_screen(self, x: float, y: float) -> pygame.Vector2:
        return pygame.Vector2(x, y) * self.tile + self.origin

    def to_map(self, pixel: Point) -> pygame.Vector2:
        return (pygame.Vector2(pixel) - self.origin) / self.tile

    @property
    def origin(self) -> pygame.Vector2:
        """The pixel of the map's top left corner."""
        if (key := (*self.frame, *self.centre, self._zoom)) != self._origin[0]:  # it is asked for very often
            self._origin = key, round(self.frame.center - self._middle * self.tile)
        return self._origin[1]

    def tiles_in_view(self) -> pygame.Rect:
        first, last = self.to_map(self.frame.topleft), self.to_map(self.frame.bottomright)
        left, top = floor(first.x), floor(first.y)
        return pygame.Rect(left, top, ceil(last.x) - left, ceil(last.y) - top)

    @property
    def _fit(self) -> float:
        tile = min(self.frame.width / self._size.x, self.frame.height / self._size.y, ZOOMS[-1])
        return floor(tile) if tile > 4 else tile

    @property
    def _middle(self) -> pygame.Vector2:
        return self._kept_in(self.centre)

    def _kept_in(self, spot: pygame.Vector2) -> pygame.Vector2:
        """The view stays on the map, or is centred on it where the map is the smaller."""
        reach = pygame.Vector2(self.frame.size) / (2 * self.tile)
        x, y = (
            min(max(at, half), whole - half) if 2 * half < whole else whole / 2
            for at, half, whole in zip(spot, reach, self._size, strict=True)
        )
        return pygame.Vector2(x, y)
