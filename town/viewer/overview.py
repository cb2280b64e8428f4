"""The whole map as one picture: as it is, or with rooms shaded by a figure."""

import io
from collections.abc import Mapping
from math import inf

import pygame

from town.scenario.setting import Setting
from town.viewer.camera import Camera
from town.viewer.ground import COARSEST, Ground
from town.viewer.labels import pill
from town.viewer.picture import TAG, signpost
from town.world.atlas import rectangles

LARGEST = (1400, 1400)  # pixels
PREVIEW = (6000, 6000)
CLOSEST = 24  # pixels a tile, in a preview


def preview(setting: Setting) -> bytes:
    """A PNG, with the names of buildings where there is room for them."""
    screen, camera = _drawn(setting, PREVIEW, CLOSEST)
    names = {name: name for name in setting.atlas.buildings}
    return _labelled(screen, camera, setting, names)


def shaded_map(setting: Setting, hours: Mapping[str, float]) -> bytes:
    """A PNG, brighter and warmer where a room has more hours."""
    atlas, (screen, camera) = setting.atlas, _drawn(setting, LARGEST, inf)
    tint = screen.copy()
    tint.fill("#505078")
    most = max((hours.get(room.address, 0) for room in atlas.rooms), default=0) or 1
    for room in atlas.rooms:
        colour = pygame.Color("#505078").lerp("#ffd890", (hours.get(room.address, 0) / most) ** 0.6)
        for box in rectangles(room.tiles):
            tint.fill(colour, [edge * camera.tile for edge in box])
    screen.blit(tint, special_flags=pygame.BLEND_RGB_MULT)
    labels = {
        name: f"{name[:18]} {sum(hours.get(room.address, 0) for room in rooms):,.0f} h"
        for name, rooms in atlas.buildings.items()
    }
    return _labelled(screen, camera, setting, labels)


def _drawn(setting: Setting, largest: tuple[int, int], closest: float) -> tuple[pygame.Surface, Camera]:
    atlas, camera = setting.atlas, Camera(setting.atlas.width, setting.atlas.height)
    camera.frame = pygame.Rect((0, 0), largest)
    camera.fit()
    camera.zoom_to(min(camera.tile, closest))
    screen = pygame.Surface((max(1, atlas.width * camera.tile), max(1, atlas.height * camera.tile)))
    camera.frame = screen.get_rect()
    Ground(setting.art, atlas.width, atlas.height).draw(screen, camera)
    return screen, camera


def _labelled(screen: pygame.Surface, camera: Camera, setting: Setting, labels: dict[str, str]) -> bytes:
    for name, rooms in setting.atlas.buildings.items() if camera.tile >= COARSEST else ():
        label, (x, y) = pill(labels[name], None, TAG), signpost(rooms)
        screen.blit(label, label.get_rect(midbottom=camera.to_screen(x, y - 0.5)))
    pygame.image.save(screen, drawn := io.BytesIO(), "map.png")
    return drawn.getvalue()
