"""Residents' figures and activity icons, put together from people.png and icons.png.

The script that draws those two sheets takes their layout from here.
"""

import re
from functools import cache, lru_cache

import pygame

from town.bundled import ASSETS
from town.scenario.looks import EXTRAS, HAIRSTYLES, Appearance
from town.viewer.ground import crisp
from town.world.tileset import PROPS, TILE, tile_id

FIGURE = (16, 24)  # pixels
FACINGS = ("down", "up", "right")  # left is right, mirrored
POSES = ("stand", "left foot", "right foot", "sit")
FRAMES = (*((facing, pose) for facing in FACINGS for pose in POSES), ("down", "sleep"))  # the columns
LAYERS = ("body", *HAIRSTYLES, *EXTRAS)  # the rows
# Stand-ins, which are replaced by a resident's own colours: each part's plain, shaded and lit colour.
DYES = {
    "skin": ("#ff8080", "#c06060", "#ffc0c0"),
    "hair": ("#ffff00", "#a0a000", "#ffff90"),
    "top": ("#00ff00", "#00a000", "#90ff90"),
    "trousers": ("#0000ff", "#0000a0", "#9090ff"),
}

ICON = 11  # pixels
# Each icon, with the beginnings of the words in an activity that call for it. The earliest word wins.
ICONS = {
    "sleep": "sleep nap doz",
    "alarm": "fire extinguish emergenc rescu",
    "party": "party celebrat danc festiv decorat toast",
    "music": "music sing song fiddl piano guitar violin concert practis rehears tun compos",
    "paint": "paint sketch draw art colo canvas easel photograph",
    "drink": "coffee tea drink sip brew espresso pour beer pint",
    "cook": "cook bak knead recipe dough oven chop fry ingredient mix stir shap prepar heat preheat",
    "eat": "eat breakfast lunch dinner supper meal snack din sandwich food serv tast",
    "read": "read book stud research newspaper librar learn teach lesson brows review",
    "write": "writ note draft edit journal letter plan report mark grad list fil",
    "screen": "computer email cod debug typing online stream gam program tv television",
    "garden": "garden plant flower water weed prun seed dig mow harvest soil",
    "mend": "build repair fix mend sand tool hammer carv craft assembl saw boat install cut sew knit",
    "shop": "shop buy sell customer pay stock restock order grocer inventor cash",
    "wash": "wash shower bath brush clean wip sweep tid dust mop rins scrub dress",
    "sport": "exercis run jog swim stretch yoga train workout football kick row throw play",
    "talk": "talk chat discuss meet greet convers interview ask tell listen gossip catch visit shar "
    "answer laugh smil explain call show",
    "walk": "walk stroll wander head",
    "think": "think ponder wonder reflect consider relax rest wait watch observ enjoy sit",
    "look": "check look inspect test measur examin compar search notic spot scan",
    "carry": "pack put plac deliver carry fetch hand load sort organi arrang tak set",
    "busy": "",
}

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
