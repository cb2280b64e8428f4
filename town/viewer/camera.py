"""From tiles to pixels: fit, zoom and pan."""

import pygame

LARGEST_TILE = 64.0  # pixels


class Camera:
    def __init__(self, width: int, height: int) -> None:
        self._size = pygame.Vector2(width, height)
        self.frame = pygame.Rect(0, 0, 1, 1)  # the part of the window that shows the map
        self.fit()

    def fit(self) -> None:
        self._centre, self._zoom = self._size / 2, 1.0

    @property
    def tile(self) -> float:
        """Pixels a tile."""
        return self._zoom * min(self.frame.width / self._size.x, self.frame.height / self._size.y)

    def to_screen(self, x: float, y: float) -> pygame.Vector2:
        return (pygame.Vector2(x, y) - self._centre) * self.tile + self.frame.center

    def to_map(self, pixel: tuple[int, int]) -> pygame.Vector2:
        return (pygame.Vector2(pixel) - self.frame.center) / self.tile + self._centre

    def pan(self, pixels: pygame.Vector2) -> None:
        centre = self._centre - pixels / self.tile
        self._centre = pygame.Vector2(
            min(max(centre.x, 0), self._size.x), min(max(centre.y, 0), self._size.y)
        )

    def zoom(self, factor: float, about: tuple[int, int]) -> None:
        anchor = self.to_map(about)
        self._zoom = max(1.0, self._zoom * min(factor, LARGEST_TILE / self.tile))
        self.pan(about - self.to_screen(*anchor))
