"""The light of the hour: a tint over the whole map, with lamps, and lit rooms where someone is up."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
import pygame

from agents.core.clock import DAY, HOUR
from town.viewer.camera import Camera
from town.world.atlas import Atlas, rectangles

Lamp = tuple[float, float, float]  # its tile's x and y, and how many tiles it reaches

NIGHT, FULL, LAMPLIGHT = "#525ea0", "#ffffff", "#ffebc4"
HOURS = (
    *((0, NIGHT), (4.5, NIGHT), (5.8, "#b99ab4"), (6.8, "#ffe6d0"), (8.5, FULL)),
    *((16, FULL), (17.7, "#ffdcb4"), (19, "#c896a0"), (20.3, "#6464a4"), (21.5, NIGHT), (24, NIGHT)),
)


def daylight(time: float) -> pygame.Color:
    hour = time % DAY / HOUR
    (start, early), (end, late) = next(pair for pair in pairwise(HOURS) if hour < pair[1][0])
    return pygame.Color(early).lerp(late, (hour - start) / (end - start))


class Light:
    def __init__(self, atlas: Atlas) -> None:
        self._boxes = cache(lambda address: list(rectangles(atlas.by_address[address].tiles)))
        self._tint = pygame.Surface((0, 0))
        self._painted: object = None  # what the tint was painted from

    def shed(
        self,
        screen: pygame.Surface,
        camera: Camera,
        sky: pygame.Color,
        rooms: Iterable[str],
        lamps: Iterable[Lamp],
    ) -> None:
        if sky == pygame.Color(FULL):
            return
        key = (screen.size, tuple(camera.frame), camera.origin, camera.tile, sky, set(rooms), list(lamps))
        if key != self._painted:
            self._painted = key
            self._tint = self._tint if self._tint.size == screen.size else pygame.Surface(screen.size)
            self._paint(camera, sky, *key[-2:])
        screen.blit(self._tint, camera.frame, camera.frame, pygame.BLEND_RGB_MULT)

    def _paint(self, camera: Camera, sky: pygame.Color, rooms: set[str], lamps: list[Lamp]) -> None:
        self._tint.fill(sky, camera.frame)
        warm = pygame.Color([max(pair) for pair in zip(sky, pygame.Color(LAMPLIGHT), strict=True)])
        for address in rooms:
            for x, y, width, height in self._boxes(address):  # out to the top of the walls
                wall = 0.4 if height > 1 else 0  # a doorway has none
                corner = camera.to_screen(x - wall, y - 0.75)
                far = camera.to_screen(x + width + wall, y + height)
                self._tint.fill(warm, pygame.Rect(corner, far - corner).clip(camera.frame))
        for across, down, reach in lamps:
            glow = _glow(round(reach * camera.tile))
            spot = glow.get_rect(center=camera.to_screen(across + 0.5, down + 0.3))
            self._tint.blit(glow, spot, special_flags=pygame.BLEND_RGB_MAX)


@lru_cache(4)
def _glow(radius: int) -> pygame.Surface:
    reach = np.linspace(-1, 1, 2 * radius + 2)
    strength = np.clip(1.15 - np.hypot(*np.meshgrid(reach, reach)), 0, 1) ** 0.6
    colours = strength[..., None] * np.array(pygame.Color(LAMPLIGHT)[:3])
    surface = pygame.Surface(strength.shape)
    pygame.surfarray.blit_array(surface, colours.astype(np.uint8))
    return surface
