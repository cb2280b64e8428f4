"""The whole town in a corner, with everyone on it. A click or a drag moves the camera."""

import pygame
from pygame.typing import Point

from town.viewer.gui import Gui
from town.viewer.picture import draw_dots
from town.viewer.theme import PANEL, PAPER
from town.viewer.view import ViewState

LARGEST = (174, 124)  # pixels


class Minimap:
    def __init__(self, view: ViewState, overview: pygame.Surface) -> None:
        self._view = view
        self._tile = min(limit / side for limit, side in zip(LARGEST, overview.size, strict=True))
        size = [max(1, round(side * self._tile)) for side in overview.size]
        scale = pygame.transform.scale if self._tile >= 2 else pygame.transform.smoothscale
        self._picture = scale(overview, size)

    @property
    def box(self) -> pygame.Rect:
        return self._picture.get_rect(bottomleft=self._view.camera.frame.bottomleft).move(12, -12)

    def draw(self, gui: Gui) -> None:
        view, box = self._view, self.box
        pygame.draw.rect(gui.screen, PANEL, box.inflate(8, 8), border_radius=5)
        gui.screen.blit(self._picture, box)
        draw_dots(gui.screen, view, box.clip(gui.screen.get_rect()), box.topleft, self._tile)
        seen = pygame.Rect([edge * self._tile for edge in view.camera.tiles_in_view()])
        pygame.draw.rect(gui.screen, PAPER, seen.move(box.topleft).clip(box), 2, 2)
        gui.target(box, "minimap", drag=self._drag)

    def _drag(self, to: Point) -> None:
        self._view.steer()
        self._view.camera.look_at((pygame.Vector2(to) - self.box.topleft) / self._tile)
