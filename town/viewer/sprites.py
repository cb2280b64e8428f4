"""Residents' figures and activity icons, put together from our sheets."""

import re
from functools import cache, lru_cache

import pygame

from town.bundled import ASSETS
from town.scenario.looks import EXTRAS, Appearance
from town.viewer.ground import crisp
from town.viewer.sheets import DYES, FIGURE, FRAMES, ICON, ICONS, LAYERS
from town.world.tileset import PROPS, TILE, tile_id

OUTLINE, SHADOW = "#2e2238", "#23183848"
PLATE = "#d8d2e4"
COOL, WARM = "#2a1c40", "#fff6d8"  # what shade and light tend to

_CUES = re.compile(
    "|".join(rf"\b(?P<{icon}>{'|'.join(cues.split())})" for icon, cues in ICONS.items() if cues)
)


@lru_cache(4000)
def figure(look: Appearance, facing: str, pose: str, under: str, scale: float) -> pygame.Surface:
    """`under` is a prop that is drawn with them: a stool or a bed, or nothing."""
    if scale != 1:
        return crisp(figure(look, facing, pose, under, 1), scale)
    whole = pygame.Surface((FIGURE[0] + 2, FIGURE[1] + 2), pygame.SRCALPHA)
    if under:
        whole.blit(prop(under), (1 - TILE // 2, whole.height - 2 * TILE))
    elif pose not in ("sit", "sleep"):
        pygame.draw.ellipse(whole, SHADOW, (3, FIGURE[1] - 3, 12, 5))
    body = _dressed(look, "right" if facing == "left" else facing, pose)
    body = pygame.transform.flip(body, facing == "left", False)
    top = 1 + {"sleep": 6, "sit": -2}.get(pose, 0)  # down to the pillow, or up on the seat
    edge = pygame.mask.from_surface(body).to_surface(setcolor=OUTLINE, unsetcolor=(0, 0, 0, 0))
    whole.fblits([(edge, (1 + dx, top + dy)) for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1))])
    whole.blit(body, (1, top))
    return whole


@cache
def portrait(look: Appearance, scale: int) -> pygame.Surface:
    """On a plate, so that dark hair shows against a dark panel."""
    plate = pygame.Surface((18 * scale, 18 * scale), pygame.SRCALPHA)
    pygame.draw.rect(
        plate, pygame.Color(look.top).lerp(PLATE, 0.72), plate.get_rect(), border_radius=4 * scale
    )
    plate.blit(pygame.transform.scale_by(figure(look, "down", "stand", "", 1), scale))
    return plate


@cache
def icon(name: str, scale: float = 1) -> pygame.Surface:
    return crisp(_sheet("icons.png").subsurface(list(ICONS).index(name) * ICON, 0, ICON, ICON), scale)


@lru_cache(4000)
def icon_for(activity: str) -> str:
    found = _CUES.search(activity.casefold())
    return found.lastgroup if found and found.lastgroup else "busy"


def prop(name: str) -> pygame.Surface:
    row, column = divmod(tile_id(name) - PROPS.first, PROPS.columns)
    return _sheet(PROPS.image).subsurface(column * PROPS.cell, row * PROPS.cell, PROPS.cell, PROPS.cell)


def _dressed(look: Appearance, facing: str, pose: str) -> pygame.Surface:
    body, column = pygame.Surface(FIGURE, pygame.SRCALPHA), FRAMES.index((facing, pose))
    worn = [extra for extra in EXTRAS if extra in look.wears]
    clothes = [extra for extra in worn if extra in ("dress", "apron")]
    hair = [] if "headscarf" in worn else [look.hairstyle]
    for layer in dict.fromkeys(("body", *clothes, *hair, *worn)):
        body.blit(
            _sheet("people.png"), (0, 0), ((column * FIGURE[0], LAYERS.index(layer) * FIGURE[1]), FIGURE)
        )
    undyed = body.copy()
    for part, dyes in DYES.items():
        own = pygame.Color(getattr(look, part))
        for dye, colour in zip(dyes, (own, own.lerp(COOL, 0.22), own.lerp(WARM, 0.25)), strict=True):
            where = pygame.mask.from_threshold(undyed, dye, (1, 1, 1, 255))
            where.to_surface(body, setcolor=colour, unsetcolor=None)
    return body


@cache
def _sheet(name: str) -> pygame.Surface:
    return pygame.image.load(ASSETS / name)
