"""Residents' figures, each coloured from their name."""

import random
from functools import cache

import pygame

SKINS = ("#f6d3b3", "#e2b088", "#c68b5e", "#96603c", "#6b4429")
HAIRS = ("#2b2220", "#5a3a22", "#a8602c", "#dcb55c", "#c9c9c9")
SHIRTS = ("#d1493f", "#e58a2f", "#2f7fc1", "#7d52b3", "#d95f9e", "#1f9e93", "#f0d24a", "#394867")


@cache
def sprite(name: str, stride: int, asleep: bool) -> pygame.Surface:
    """`stride` is 0 when standing, and 1 or 2 for the foot that is lifted."""
    dice = random.Random(name)
    skin, hair, shirt, long_hair = (
        dice.choice(SKINS),
        dice.choice(HAIRS),
        dice.choice(SHIRTS),
        dice.random() < 0.5,
    )
    boxes = (
        []
        if asleep
        else [
            ("#00000040", 4, 14, 8, 2),
            ("#33303c", 5, 12, 2, 3 - (stride == 1)),
            ("#33303c", 9, 12, 2, 3 - (stride == 2)),
            (shirt, 4, 7, 8, 5),
            (skin, 3, 8, 1, 3),
            (skin, 12, 8, 1, 3),
        ]
    )
    boxes += [(hair, 4, 0, 8, 8 if long_hair else 4), (skin, 5, 2, 6, 5)]
    boxes += [("#2b2220", x, 4, 1 + asleep, 1) for x in (6 - asleep, 9)]
    surface = pygame.Surface((16, 16), pygame.SRCALPHA)
    for colour, *box in boxes:
        surface.fill(colour, box)
    return surface
