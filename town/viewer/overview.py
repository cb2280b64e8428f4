"""The whole map as one picture, with rooms shaded by a figure."""

import io
from collections.abc import Mapping

import pygame

from town.scenario.setting import Setting
from town.viewer.camera import Camera
from town.viewer.ground import COARSEST, Ground
from town.viewer.labels import pill
from town.viewer.picture import TAG
from town.world.atlas import rectangles

LARGEST = (1400, 1400)  # pixels


def shaded_map(setting: Setting, hours: Mapping[str, float]) -> bytes:
    """A PNG, brighter and warmer where a room has more hours."""
    atlas, camera = setting.atlas, Camera(setting.atlas.width, setting.atlas.height)
    camera.frame = pygame.Rect((0, 0), LARGEST)
    camera.fit()
    camera.zoom_to(camera.tile)
    screen = pygame.Surface((max(1, atlas.width * camera.tile), max(1, atlas.height * camera.tile)))
    camera.frame, tint = screen.get_rect(), screen.copy()
    Ground(setting.art, atlas.width, atlas.height).draw(screen, camera)
    tint.fill("#505078")
    most = max((hours.get(room.address, 0) for room in atlas.rooms), default=0) or 1
    for room in atlas.rooms:
        colour = pygame.Color("#505078").lerp("#ffd890", (hours.get(room.address, 0) / most) ** 0.6)
        for box in rectangles(room.tiles):
            tint.fill(colour, [edge * camera.tile for edge in box])
    screen.blit(tint, special_flags=pygame.BLEND_RGB_MULT)
    for name, rooms in atlas.buildings.items() if camera.tile >= COARSEST else ():
        xs, ys = zip(*(tile for room in rooms for tile in room.tiles), strict=True)
        label = pill(f"{name[:18]} {sum(hours.get(room.address, 0) for room in rooms):,.0f} h", None, TAG)
        screen.blit(label, label.get_rect(midbottom=camera.to_screen((min(xs) + max(xs) + 1) / 2, min(ys))))
    pygame.image.save(screen, drawn := io.BytesIO(), "map.png")
    return drawn.getvalue()
