"""Draws every sheet of our art: python -m assets.draw"""

from importlib import import_module
from pathlib import Path

import pygame

from assets import ground, icons, people, props
from town.viewer.sprites import FRAMES, ICONS, LAYERS
from town.world.tileset import GROUND, PROPS


def sheets() -> dict[str, pygame.Surface]:
    for drawings in ("furniture", "fittings", "outdoors"):
        import_module(f"assets.{drawings}")
    return {
        GROUND.image: _sheet([ground.draw(*cell) for cell in GROUND.cells], GROUND.columns),
        PROPS.image: _sheet([props.draw(*cell) for cell in PROPS.cells], PROPS.columns),
        "people.png": _sheet(
            [people.draw(layer, *frame) for layer in LAYERS for frame in FRAMES], len(FRAMES)
        ),
        "icons.png": _sheet([icons.draw(name) for name in ICONS], len(ICONS)),
    }


def _sheet(cells: list[pygame.Surface], columns: int) -> pygame.Surface:
    width, height = cells[0].size
    sheet = pygame.Surface((columns * width, -(-len(cells) // columns) * height), pygame.SRCALPHA)
    for i, cell in enumerate(cells):
        sheet.blit(cell, (i % columns * width, i // columns * height))
    return sheet


if __name__ == "__main__":
    for name, sheet in sheets().items():
        pygame.image.save(sheet, Path(__file__).with_name(name))
