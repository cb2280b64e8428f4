"""The layers of people.png: a body, hairstyles and things to wear, in each pose."""

import pygame

from assets.pen import INK, WHITE, Pen
from town.viewer.sprites import DYES, FIGURE

Box = tuple[str, int, int, int, int]

(SKIN, SKIN_SHADE, _), (HAIR, HAIR_SHADE, SHINE) = DYES["skin"], DYES["hair"]
(TOP, TOP_SHADE, TOP_LIT), (LEGS, LEGS_SHADE, _) = DYES["top"], DYES["trousers"]
SHOE, STRAW, BAND, RIM = "#4a3538", "#e3c27a", "#a8493f", "#4d4660"

_CROWN: list[Box] = [(HAIR, 5, 2, 6, 1), (HAIR, 4, 3, 8, 1), (HAIR, 3, 4, 10, 2), (SHINE, 5, 3, 3, 1)]
_SHORT: dict[str, list[Box]] = {
    "down": [*_CROWN, (HAIR, 3, 6, 1, 2), (HAIR, 12, 6, 1, 2), (HAIR_SHADE, 4, 6, 3, 1)],
    "up": [*_CROWN, (HAIR, 3, 6, 10, 3), (HAIR_SHADE, 4, 9, 8, 2)],
    "right": [*_CROWN, (HAIR, 3, 6, 4, 2), (HAIR_SHADE, 3, 8, 3, 2)],
}


def _cut(down: list[Box], up: list[Box], right: list[Box]) -> dict[str, list[Box]]:
    return {"down": _SHORT["down"] + down, "up": _SHORT["up"] + up, "right": _SHORT["right"] + right}


def _falling(length: int, dye: str = HAIR, shade: str = HAIR_SHADE) -> dict[str, list[Box]]:
    return _cut(
        [(dye, 2, 5, 2, length), (shade, 12, 5, 2, length)],
        [(dye, 2, 5, 12, length), (shade, 3, 4 + length, 10, 1)],
        [(dye, 2, 5, 5, length), (shade, 2, 4 + length, 5, 1)],
    )


def _all_round(*boxes: Box) -> dict[str, list[Box]]:
    return {facing: list(boxes) for facing in _SHORT}


_CURLS: list[Box] = [(HAIR, 4, 1, 8, 2), (HAIR, 2, 3, 12, 3), (HAIR, 3, 2, 10, 1)]
_CURLS += [(SHINE, x, y, 1, 1) for x, y in ((5, 2), (8, 1), (3, 4), (7, 4), (10, 3))]
_SPIKES: list[Box] = [(HAIR, x, y, 2, 2) for x, y in ((3, 2), (6, 1), (9, 1), (11, 2))]
_BUN: list[Box] = [(HAIR, 6, 1, 4, 2), (HAIR_SHADE, 6, 2, 4, 1)]
HEADS: dict[str, dict[str, list[Box]]] = {
    "short": _SHORT,
    "bob": _falling(6),
    "long": _falling(10),
    "curly": _cut(
        [*_CURLS, (HAIR, 2, 6, 2, 3), (HAIR_SHADE, 12, 6, 2, 3)],
        [*_CURLS, (HAIR, 2, 6, 12, 3)],
        [*_CURLS, (HAIR, 2, 6, 4, 4)],
    ),
    "ponytail": _cut(
        [(HAIR_SHADE, 12, 7, 2, 6), (BAND, 12, 7, 2, 1)],
        [(HAIR, 7, 9, 2, 6), (BAND, 7, 8, 2, 1)],
        [(HAIR, 1, 5, 2, 7), (BAND, 3, 5, 1, 2)],
    ),
    "bun": _cut(_BUN, _BUN, [(HAIR, 2, 2, 4, 3), (HAIR_SHADE, 4, 4, 2, 1)]),
    "spiky": _cut(_SPIKES, _SPIKES, _SPIKES),
    "bald": {
        "down": [(HAIR, 3, 6, 1, 2), (HAIR, 12, 6, 1, 2)],
        "up": [(HAIR, 3, 7, 10, 2), (HAIR_SHADE, 4, 9, 8, 1)],
        "right": [(HAIR, 3, 6, 3, 3)],
    },
    "beard": {
        "down": [(HAIR, 4, 10, 8, 2), (HAIR_SHADE, 5, 12, 6, 1), (SKIN_SHADE, 7, 10, 2, 1)],
        "up": [],
        "right": [(HAIR, 7, 10, 6, 2), (HAIR_SHADE, 8, 12, 4, 1)],
    },
    "glasses": {
        "down": [
            (RIM, 4, 7, 8, 1),
            *((c, x + d, 8, 1, 2) for x in (4, 9) for c, d in ((RIM, 0), (RIM, 2))),
            (WHITE, 5, 8, 1, 1),
            (WHITE, 10, 8, 1, 1),
        ],
        "up": [],
        "right": [(RIM, 7, 7, 6, 1), (RIM, 9, 8, 1, 2), (WHITE, 11, 8, 1, 2)],
    },
    "cap": _all_round(
        (TOP_SHADE, 4, 1, 8, 2), (TOP_SHADE, 3, 3, 10, 2), (TOP, 5, 2, 4, 1), (RIM, 3, 5, 11, 1)
    ),
    "hat": _all_round((STRAW, 4, 1, 8, 3), (BAND, 4, 3, 8, 1), (STRAW, 1, 4, 14, 2)),
    "headscarf": {
        facing: [({HAIR: TOP_LIT, SHINE: TOP_LIT}.get(dye, TOP), *area) for dye, *area in boxes]  # type: ignore[misc]
        for facing, boxes in _falling(8).items()
    },
}


def draw(layer: str, facing: str, pose: str) -> pygame.Surface:
    sunk = {"sit": 2, "sleep": 0, "stand": 0}.get(pose, 1)  # the head bobs with each step
    pen = Pen(*FIGURE, (0, sunk))
    if layer in HEADS:
        for box in HEADS[layer][facing] if pose != "sleep" or layer not in ("cap", "hat", "glasses") else ():
            pen.box(*box)
    elif layer == "body":
        if pose != "sleep":
            _legs(pen, facing, pose, 22 - sunk)
            _trunk(pen, facing, pose)
        _head(pen, facing, pose)
    elif pose != "sleep":
        _garment(pen, layer, facing)
    return pen.surface


def _head(pen: Pen, facing: str, pose: str) -> None:
    pen.rounded(SKIN, 3, 4, 10, 8)
    pen.box(SKIN, 5, 3, 6)
    pen.box(SKIN_SHADE, 4, 11, 8)
    for x in {"down": (5, 10), "right": (10,), "up": ()}[facing]:
        if pose == "sleep":
            pen.box(INK, x - (x > 7), 9, 2)
        else:
            pen.box(INK, x, 8, 1, 2)


def _trunk(pen: Pen, facing: str, pose: str) -> None:
    swing = {"left foot": 1, "right foot": -1}.get(pose, 0)
    pen.box(TOP, 5, 12, 6, 6)
    pen.box(TOP_SHADE, 5, 17, 6)
    if facing == "right":
        pen.box(TOP_SHADE, 7 - swing, 13, 2, 3)
        pen.box(SKIN, 7 - 2 * swing + 2 * (pose == "sit"), 16, 2)
        return
    pen.box(TOP_LIT if facing == "down" else TOP_SHADE, 7, 12, 2)
    for x, reach in ((3, -swing), (11, swing)):
        pen.box(TOP_SHADE if x > 7 else TOP, x, 13, 2, 3 + reach)
        pen.box(SKIN, x, 16 + reach, 2)
    pen.box(TOP, 4, 12, 1)
    pen.box(TOP_SHADE, 11, 12, 1)


def _legs(pen: Pen, facing: str, pose: str, ground: int) -> None:
    stride = {"left foot": 1, "right foot": -1}.get(pose, 0)
    if facing != "right":
        pen.box(LEGS, 5, 18, 6)
        for x, lift in ((5, stride > 0), (9, stride < 0)):
            pen.box(LEGS, x, 18, 2, ground - 18 - lift)
            pen.box(SHOE, x, ground - lift, 2)
    elif pose == "sit":
        pen.box(LEGS, 5, 17, 8, 2)
        pen.box(LEGS_SHADE, 11, 19, 2)
        pen.box(SHOE, 11, ground, 3)
    else:
        for dye, x in ((LEGS_SHADE, 7 - 2 * stride), (LEGS, 7 + 2 * stride - (not stride))):
            pen.box(dye, x, 18, 2, ground - 18)
            pen.box(SHOE, x, ground, 3)
        pen.box(LEGS, 6, 18, 4)


def _garment(pen: Pen, name: str, facing: str) -> None:
    if name == "dress":
        pen.box(TOP, 5, 17, 6)
        pen.box(TOP, 4, 18, 8)
        pen.box(TOP_SHADE, 4, 19, 8)
    elif facing == "up":
        pen.box(WHITE, 5, 16, 6)
    else:
        pen.box(WHITE, *((6, 13, 4, 3) if facing == "down" else (10, 13, 1, 3)))
        pen.box(WHITE, *((5, 16, 6, 3) if facing == "down" else (9, 16, 2, 3)))
