"""Draws tiles.png, our tileset: python assets/draw.py"""

import random
from pathlib import Path

import pygame

from town.world.tileset import COLUMNS, NAMES, TILE

Box = tuple[str, int, int, int, int]  # colour, x, y, width, height

WOOD, DARK, PALE, STEEL, SHADE = "#a9744a", "#6b4630", "#d9b382", "#b9c2cc", "#00000030"


def speckled(ground: str, specks: list[str], count: int, size: tuple[int, int]) -> list[Box]:
    dice = random.Random(ground + specks[0])
    spots = [
        (dice.choice(specks), dice.randrange(TILE - 2), dice.randrange(TILE - 2), *size) for _ in range(count)
    ]
    return [(ground, 0, 0, TILE, TILE), *spots]


def cabinet(body: str, top: str) -> list[Box]:
    return [(SHADE, 1, 13, 15, 3), (body, 1, 4, 14, 10), (top, 1, 2, 14, 7)]


def legged(top: str) -> list[Box]:
    return [
        (SHADE, 2, 12, 13, 3),
        (DARK, 2, 10, 2, 4),
        (DARK, 12, 10, 2, 4),
        (DARK, 1, 4, 14, 7),
        (top, 1, 3, 14, 7),
    ]


BOOKS = ("#b5524a", "#4f7cac", "#e0b84f", "#5a9367")
PICTURES: dict[str, list[Box]] = {
    "grass": speckled("#7fb562", ["#72a857", "#8cc06e"], 9, (1, 2)),
    "flowers": speckled("#7fb562", ["#f4e9c1", "#e88fa5", "#f2cc5a"], 4, (2, 2)),
    "lawn": speckled("#93c570", ["#88bb66", "#a0d07c"], 8, (2, 1)),
    "path": speckled("#d8c39a", ["#cbb489", "#e3d1ad"], 9, (2, 1)),
    "water": speckled("#5b9fd0", ["#7db8e0", "#5093c4"], 5, (4, 1)),
    "bridge": [(WOOD, 0, 0, 16, 16), *((DARK, 0, y, 16, 1) for y in (3, 7, 11, 15))],
    "boards": [
        ("#dcb98b", 0, 0, 16, 16),
        *(("#cda877", 0, y, 16, 1) for y in (3, 7, 11, 15)),
        ("#cda877", 5, 0, 1, 3),
        ("#cda877", 11, 8, 1, 3),
    ],
    "tiles": [("#e4e0d2", 0, 0, 16, 16), ("#d3d3c6", 0, 0, 8, 8), ("#d3d3c6", 8, 8, 8, 8)],
    "wall": [("#6f5a52", 0, 0, 16, 16)],
    "wall face": [
        ("#6f5a52", 0, 0, 16, 7),
        ("#c9866a", 0, 7, 16, 9),
        ("#b06f57", 0, 11, 16, 1),
        ("#b06f57", 4, 7, 1, 4),
        ("#b06f57", 11, 12, 1, 4),
        ("#8c5a48", 0, 15, 16, 1),
    ],
    "tree": [
        (SHADE, 3, 13, 11, 3),
        (DARK, 7, 10, 3, 5),
        ("#35703f", 1, 3, 14, 7),
        ("#35703f", 3, 1, 10, 11),
        ("#488a4c", 3, 2, 8, 6),
        ("#62a35a", 4, 2, 4, 3),
    ],
    "counter": [(DARK, 0, 8, 16, 6), (PALE, 0, 3, 16, 6), (WOOD, 0, 8, 16, 1), ("#ffffff", 4, 4, 3, 3)],
    "bed": [
        (DARK, 2, 0, 12, 16),
        ("#f5f0e6", 3, 1, 10, 14),
        ("#d9d2c4", 4, 4, 8, 1),
        ("#6a8fc0", 3, 6, 10, 9),
        ("#8fb0d8", 3, 6, 10, 2),
    ],
    "stove": [
        *cabinet("#5a5f68", "#7c828c"),
        ("#25282e", 3, 3, 4, 4),
        ("#25282e", 9, 3, 4, 4),
        ("#e8913c", 5, 10, 6, 3),
    ],
    "sink": [*cabinet(WOOD, "#eef1f3"), ("#8fc1e0", 4, 4, 8, 4), ("#6b7480", 7, 2, 2, 3)],
    "bath": [
        (STEEL, 2, 1, 12, 14),
        ("#ffffff", 3, 1, 10, 13),
        ("#a9d6ee", 4, 3, 8, 9),
        ("#6b7480", 7, 1, 2, 2),
    ],
    "fridge": [
        (SHADE, 3, 13, 12, 3),
        (STEEL, 2, 0, 12, 15),
        ("#eef1f3", 3, 1, 10, 4),
        ("#eef1f3", 3, 6, 10, 8),
        ("#6b7480", 11, 7, 1, 4),
    ],
    "shelf": [
        (DARK, 1, 0, 14, 15),
        *(
            (BOOKS[(x + y) % 4], 2 + 3 * x, 1 + 7 * y + x % 2, 3, 6 - x % 2)
            for x in range(4)
            for y in range(2)
        ),
    ],
    "sofa": [
        (SHADE, 1, 12, 15, 3),
        ("#9c4a4a", 0, 3, 16, 10),
        ("#c46a62", 2, 7, 12, 5),
        ("#9c4a4a", 8, 7, 1, 5),
    ],
    "screen": [*legged(WOOD), ("#30343c", 4, 0, 9, 7), ("#8fd6e8", 5, 1, 7, 4), (STEEL, 5, 8, 7, 1)],
    "piano": [
        *cabinet("#26242b", "#3b3844"),
        ("#ffffff", 2, 8, 12, 3),
        *(("#26242b", x, 8, 1, 2) for x in (4, 6, 9, 11)),
    ],
    "board": [
        (DARK, 3, 10, 1, 5),
        (DARK, 12, 10, 1, 5),
        (WOOD, 1, 1, 14, 10),
        ("#3f6152", 2, 2, 12, 8),
        ("#f5f0e6", 4, 4, 6, 1),
        ("#f5f0e6", 4, 7, 8, 1),
    ],
    "desk": [*legged(WOOD), ("#f5f0e6", 4, 4, 5, 4), ("#4f7cac", 11, 4, 1, 4)],
    "table": [*legged("#c08e5c"), ("#ffffff", 4, 5, 3, 3), ("#ffffff", 10, 5, 2, 2)],
    "bench": [
        (DARK, 2, 4, 1, 10),
        (DARK, 13, 4, 1, 10),
        (WOOD, 1, 4, 14, 2),
        (WOOD, 1, 8, 14, 4),
        (PALE, 1, 8, 14, 1),
    ],
    "plants": [
        (DARK, 1, 2, 14, 12),
        *((c, x, y, 3, 3) for x in (2, 7, 11) for c, y in (("#62a35a", 3), ("#488a4c", 9))),
        ("#e8675a", 3, 3, 2, 1),
        ("#f2cc5a", 8, 9, 2, 1),
    ],
    "boat": [
        (DARK, 0, 5, 16, 6),
        (DARK, 2, 3, 12, 10),
        (PALE, 2, 5, 12, 6),
        (WOOD, 5, 5, 2, 6),
        (WOOD, 10, 5, 2, 6),
    ],
    "crate": [*cabinet(DARK, WOOD), (PALE, 1, 5, 14, 1)],
}


def main() -> None:
    sheet = pygame.Surface((COLUMNS * TILE, -(-len(NAMES) // COLUMNS) * TILE), pygame.SRCALPHA)
    for i, name in enumerate(NAMES):
        tile = sheet.subsurface(i % COLUMNS * TILE, i // COLUMNS * TILE, TILE, TILE)
        for colour, *box in PICTURES[name]:
            tile.fill(colour, box)
    pygame.image.save(sheet, Path(__file__).with_name("tiles.png"))


if __name__ == "__main__":
    main()
