"""The bars for a scenario's own values, under the clock: the world's values, and the legend of colours."""

from functools import cache

import numpy as np
import pygame

from town.scenario import expressions
from town.scenario.scope import WORLD
from town.viewer.colouring import Colouring, ramp
from town.viewer.gui import Gui
from town.viewer.text import width_of, written
from town.viewer.theme import BODY, GOLD, MUTED, PANEL, PAPER, RULE, TEXT
from town.viewer.view import ViewState

VALUE_BAR = 30  # pixels, as are the rest
MARGIN, GAP = 14, 20
LONGEST, FOR_MORE = 220, 80  # for a name or a value, and for saying how many did not fit
SWATCH, RAMP_SIZE = 7, (160, 12)


def value_bars_height(view: ViewState) -> int:
    return VALUE_BAR * (bool(view.value_names["world"]) + bool(view.colouring))


def draw_value_bars(gui: Gui, view: ViewState, top: int) -> None:
    box = pygame.Rect(0, top, gui.screen.width, VALUE_BAR)
    if view.value_names["world"]:
        _draw_world(gui, view, _draw_bar(gui, box, "world's values"))
        box = box.move(0, VALUE_BAR)
    if view.colouring:
        _draw_legend(gui, view, view.colouring, _draw_bar(gui, box, "legend"))


def _draw_bar(gui: Gui, box: pygame.Rect, name: str) -> pygame.Rect:
    """Returns the room inside it."""
    gui.screen.fill(PANEL, box)
    gui.screen.fill(RULE, (box.topleft, (box.width, 1)))
    gui.target(box, name)
    return box.inflate(-2 * MARGIN, 0)


def _draw_world(gui: Gui, view: ViewState, box: pygame.Rect) -> None:
    left, values = box.left, view.values_of("world", WORLD)
    for number, (name, value) in enumerate(values, 1):
        label, shown = written(name, BODY, MUTED, width=LONGEST), written(value, bold=True, width=LONGEST)
        if left + label.width + 6 + shown.width > box.right - FOR_MORE * (number < len(values)):
            more = gui.put(
                written(f"{len(values) - number + 1} more", BODY, MUTED), midleft=(left, box.centery)
            )
            gui.target(more, "more values", tip="Click a resident. Their page Plan lists every value.")
            return
        left = gui.put(label, midleft=(left, box.centery)).right + 6
        left = gui.put(shown, midleft=(left, box.centery)).right + GAP


def _draw_legend(gui: Gui, view: ViewState, colouring: Colouring, box: pygame.Rect) -> None:
    colours, y = colouring.of(view.scene), box.centery
    left = (
        gui.put(written(colouring.name, BODY, GOLD, bold=True, width=LONGEST), midleft=box.midleft).right
        + GAP
    )
    if colours.ends:
        low, high = (written(expressions.written(float(end))) for end in colours.ends)
        for picture in (low, _ramp_picture(), high):
            left = gui.put(picture, midleft=(left, y)).right + 8
        mean = "" if colours.mean is None else f"mean {expressions.written(colours.mean)}"
        left = gui.put(written(mean, BODY, MUTED), midleft=(left + GAP - 8, y)).right + GAP
    # Where the words do not all fit, each gives up its end, so that every colour and count still shows.
    fixed = sum(2 * SWATCH + 10 + width_of(str(count), BODY, True) + GAP for *_, count in colours.words)
    room = box.right + GAP - left - fixed
    fits = sum(width_of(word, BODY) for word, *_ in colours.words) <= room
    for word, colour, count in colours.words:
        pygame.draw.aacircle(gui.screen, PAPER, (left + SWATCH, y), SWATCH)
        pygame.draw.aacircle(gui.screen, colour, (left + SWATCH, y), SWATCH - 1)
        label = written(word, BODY, TEXT, width=max(room if fits else room // len(colours.words), 1))
        gui.target(spot := gui.put(label, midleft=(left + 2 * SWATCH + 5, y)), f"word {word}", tip=word)
        left = gui.put(written(str(count), bold=True), midleft=(spot.right + 5, y)).right + GAP


@cache
def _ramp_picture() -> pygame.Surface:
    line = pygame.surfarray.make_surface(ramp(np.linspace(0, 1, RAMP_SIZE[0]))[:, None])
    return pygame.transform.scale(line, RAMP_SIZE)
