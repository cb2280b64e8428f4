"""Who has talked with whom, as a network, and who told whom, as arrows."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import pairwise

import numpy as np
import pygame

from agents.core.text import percentage
from town.runfile.spread import Telling
from town.viewer import sprites
from town.viewer.gui import Gui
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, INK, LARGE, MUTED, PAPER, SMALL, TEXT
from town.viewer.view import ViewState

MOST_SHOWN = 36
VEIL = "#282440"  # multiplies the picture below
THICKEST = 6  # pixels, at one more for each conversation

GROWS_FOR = 12  # simulated seconds, from the line that carried the news
BEND, SEGMENTS, CLEARANCE, HEAD = 0.14, 12, 13, 11  # a share of the length; and pixels, for the last two


class Network:
    """The social network so far: people in a ring, joined by how often they have talked."""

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
        note = f"{percentage(ties / pairs)} of all pairs have talked"
        note += f". {shown} people are shown" if shown < chronicle.residents else ""
        gui.screen.blit(written(f"{ties:,} ties", LARGE, bold=True), (x + 14, y - 54))
        gui.screen.blit(written(note, SMALL, MUTED), (x + 14, y - 26))


def draw_tellings(
    screen: pygame.Surface,
    tellings: Sequence[Telling],
    time: float,
    where: Callable[[str], pygame.Vector2 | None],
) -> list[pygame.Rect]:
    """Only how each listener first heard; the inspector lists the repeats. Returns where the heads are."""
    heads = []
    for telling in filter(lambda each: each.first, tellings):
        start, end = where(telling.teller), where(telling.listener)
        if start is not None and end is not None:
            heads += _arrow(screen, start, end, min(1, 0.25 + (time - telling.time) / GROWS_FOR))
    return heads


@cache
def halo(radius: int) -> pygame.Surface:
    surface, colour = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA), pygame.Color("#ffe066")
    for reach in range(radius, 0, -1):
        colour.a = min(235, round(520 * (1 - reach / radius)))
        pygame.draw.circle(surface, colour, (radius, radius), reach)
    return surface


def bowed(start: pygame.Vector2, bow: pygame.Vector2, end: pygame.Vector2, share: float) -> pygame.Vector2:
    """The point that far along a curve that is pulled towards `bow`."""
    return start.lerp(bow, share).lerp(bow.lerp(end, share), share)


def _arrow(
    screen: pygame.Surface, start: pygame.Vector2, end: pygame.Vector2, grown: float
) -> list[pygame.Rect]:
    length = start.distance_to(end)
    bow = start.lerp(end, 0.5) + (end - start).rotate(90) * -BEND
    reach = pygame.Rect(start, (1, 1)).unionall([pygame.Rect(bow, (1, 1)), pygame.Rect(end, (1, 1))])
    if length < CLEARANCE or not reach.inflate(HEAD, HEAD).colliderect(screen.get_clip()):
        return []
    first = min(CLEARANCE / length, 0.25)
    shares = (first + (1 - 2 * first) * grown * i / SEGMENTS for i in range(SEGMENTS + 1))
    points = [bowed(start, bow, end, share) for share in shares]
    way = (points[-1] - points[-2]).normalize()
    tip, points[-1] = points[-1], points[-1] - way * HEAD / 2
    for colour, width, size in ((INK, 5, HEAD + 5), (GOLD, 3, HEAD)):
        pygame.draw.lines(screen, colour, False, points, width)
        front = tip + way * (size - HEAD) * 0.6
        head = [front, front - way.rotate(28) * size, front - way.rotate(-28) * size]
        pygame.draw.polygon(screen, colour, head)
        drawn = pygame.draw.aalines(screen, colour, True, head)
    return [drawn]
