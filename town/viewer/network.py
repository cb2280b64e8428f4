"""The social network so far: people in a ring, joined by how often they have talked."""

from bisect import bisect_right
from functools import partial
from itertools import pairwise

import numpy as np
import pygame

from town.viewer import sprites
from town.viewer.arrows import bowed, draw_tellings, halo
from town.viewer.gui import Gui
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, LARGE, MUTED, PAPER, SMALL, TEXT
from town.viewer.view import ViewState

MOST_SHOWN = 36
VEIL = "#282440"  # multiplies the picture below
THICKEST = 6  # pixels, at one more for each conversation


class Network:
    def __init__(self, view: ViewState) -> None:
        self._view = view
        self._drawn: tuple[object, pygame.Surface] | None = None  # the ties, and what they were drawn from

    def draw(self, gui: Gui) -> None:
        view, frame, time = self._view, self._view.camera.frame, self._view.scene.time
        names = self._shown()
        reach = pygame.Vector2(min(frame.width / 2 - 110, frame.height / 1.6), frame.height / 2 - 62)
        middle = pygame.Vector2(frame.size) / 2 + (0, 14)
        spots = {
            name: middle + pygame.Vector2(0, -1).rotate(360 * i / len(names)).elementwise() * reach
            for i, name in enumerate(names)
        }
        ties = [
            (name, other, count)
            for name in names
            for other, count in view.chronicle.talks.met(name, time).items()
            if other in spots and name < other
        ]
        key = (frame.size, names, ties, view.selected, bool(view.spread))
        if self._drawn is None or self._drawn[0] != key:
            self._drawn = key, self._draw_ties(frame, spots, ties)
        gui.screen.fill(VEIL, frame, pygame.BLEND_RGB_MULT)
        gui.screen.blit(self._drawn[1], frame, special_flags=pygame.BLEND_RGB_MAX)
        gui.target(frame, "network")
        spots = {name: spot + frame.topleft for name, spot in spots.items()}
        for line in view.scene.talks.values():
            if line.speaker in spots and line.addressee in spots:
                pygame.draw.aaline(gui.screen, PAPER, spots[line.speaker], spots[line.addressee], 3)
        if view.spread:
            draw_tellings(gui.screen, view.spread.until(time), time, spots.get)
        self._draw_people(gui, spots, middle + frame.topleft)
        self._draw_caption(gui, len(names))

    def _shown(self) -> list[str]:
        """In a large town: the chosen resident's acquaintances, and then whoever is nearest."""
        view, scene = self._view, self._view.scene
        if len(scene.names) <= MOST_SHOWN:
            met = view.chronicle.talks.met
            return [
                n for i, n in enumerate(scene.names) if i < view.chronicle.residents or met(n, scene.time)
            ]
        known = [view.selected, *view.chronicle.talks.met(view.selected, scene.time)] if view.selected else []
        nearest = np.argsort(np.abs(scene.spots - tuple(view.camera.centre)).sum(axis=1))[:MOST_SHOWN]
        chosen = list(dict.fromkeys([*known, *(scene.names[i] for i in nearest)]))[:MOST_SHOWN]
        return sorted(chosen, key=scene.numbers.__getitem__)

    def _draw_ties(
        self, frame: pygame.Rect, spots: dict[str, pygame.Vector2], ties: list[tuple[str, str, int]]
    ) -> pygame.Surface:
        surface, selected = pygame.Surface(frame.size), self._view.selected
        for name, other, count in sorted(ties, key=lambda tie: (selected in tie[:2], tie[2])):
            faded = self._view.spread or (selected and selected not in (name, other))
            colour = pygame.Color("#3c4470").lerp(BLUE, 0.05 if faded else min(1, 0.25 + 0.25 * count))
            # Bowed towards the middle, so that a tie does not pass behind other people.
            one, another = spots[name], spots[other]
            bow = one.lerp(another, 0.5).lerp(surface.get_rect().center, 0.45)
            points = [bowed(one, bow, another, i / 10) for i in range(11)]
            for start, end in pairwise(points):
                pygame.draw.aaline(surface, colour, start, end, min(1 + count, THICKEST))
        return surface

    def _draw_people(self, gui: Gui, spots: dict[str, pygame.Vector2], middle: pygame.Vector2) -> None:
        view = self._view
        knowers = view.knowers
        for name, spot in spots.items():
            if name in knowers:
                gui.screen.blit(halo(30), spot - (30, 30))
            box = gui.put(sprites.portrait(view.look_of(name), 2), center=spot)
            colour = GOLD if name in knowers else TEXT
            label = written(view.short_name(name), SMALL, colour, bold=True, width=100)
            outwards = (spot - middle).normalize() if spot != middle else pygame.Vector2()
            gui.put(label, center=spot + outwards.elementwise() * pygame.Vector2(24 + label.width / 2, 29))
            gui.target(box, f"{name} in the network", click=partial(view.select, name))

    def _draw_caption(self, gui: Gui, shown: int) -> None:
        chronicle, (x, y) = self._view.chronicle, self._view.camera.frame.bottomleft
        ties, people = bisect_right(chronicle.talks.tie_times, self._view.scene.time), len(chronicle.names)
        pairs = max(people * (people - 1) // 2, 1)
        note = f"{ties / pairs:.0%} of all pairs have talked"
        note += f". {shown} people are shown" if shown < chronicle.residents else ""
        gui.screen.blit(written(f"{ties:,} ties", LARGE, bold=True), (x + 14, y - 54))
        gui.screen.blit(written(note, SMALL, MUTED), (x + 14, y - 26))
