"""Who is tied to whom and how they feel, as a network, and who told whom, as arrows."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise

import numpy as np
import pygame
from pygame.typing import Point

from agents.core.text import percentage
from town.runfile.spread import Telling
from town.runfile.ties import feelings_at
from town.viewer import sprites
from town.viewer.gui import Gui
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, GREEN, INK, LARGE, MUTED, PANEL, PAPER, RED, SMALL, TEXT
from town.viewer.view import ViewState

MOST_SHOWN = 36
VEIL = "#282440"  # multiplies the picture below
THICKEST = 6  # pixels, at one more for each conversation
FAINT, FULL = 0.1, 0.5  # the feelings at which a tie begins to change colour, and has wholly changed
MOST_LABELS = 12  # ties with a kind. With more, only those of the chosen resident are labelled.

GROWS_FOR = 12  # simulated seconds, from the line that carried the news
BEND, SEGMENTS, CLEARANCE, HEAD = 0.14, 12, 13, 11  # a share of the length; and pixels, for the last two


@dataclass(frozen=True)
class _Edge:
    """Each pair of values is in the order of `ends`."""

    ends: tuple[str, str]
    talks: int
    kinds: tuple[str, str]  # what each is to the other
    feelings: tuple[float, float]  # what each feels for the other


class Network:
    """The social network so far: people in a ring, joined by their ties and by how often they have talked."""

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
        ties = self._edges(names)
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
        self._draw_kinds(gui, spots, ties)
        self._draw_people(gui, spots, middle + frame.topleft)
        self._draw_caption(gui, len(names))
        if any(abs(feeling) >= FAINT for tie in ties for feeling in tie.feelings):
            _draw_key(gui, frame)

    def _edges(self, names: list[str]) -> list[_Edge]:
        view, none = self._view, ("", 0.0)
        met = {name: view.chronicle.talks.met(name, view.scene.time) for name in names}
        felt = {name: feelings_at(view.heads.run, name, view.heads.now) for name in names}
        pairs = {(min(a, b), max(a, b)) for a in names for b in (*met[a], *felt[a]) if b in met and a != b}
        edges = []
        for one, other in sorted(pairs):
            (others_kind, ones), (ones_kind, others) = felt[one].get(other, none), felt[other].get(one, none)
            kinds = self._called(other, one, ones_kind), self._called(one, other, others_kind)
            edges.append(_Edge((one, other), met[one].get(other, 0), kinds, (ones, others)))
        return edges

    def _called(self, name: str, other: str, kind: str) -> str:
        """A tie of no kind goes by the scenario's word for it."""
        tie = resident.ties.get(other) if (resident := self._view.residents.get(name)) else None
        return kind or (tie.word if tie else "")

    def _shown(self) -> list[str]:
        """In a large town: the chosen resident's acquaintances, and then whoever is nearest."""
        view, scene = self._view, self._view.scene
        if len(scene.names) <= MOST_SHOWN:
            met = view.chronicle.talks.met
            living = {name for name in view.residents if view.setting.is_present(name, int(scene.time) + 1)}
            return [name for name in scene.names if name in living or met(name, scene.time)]
        known: list[str] = []
        if name := view.selected:
            tied = (
                each for each in feelings_at(view.heads.run, name, view.heads.now) if each in scene.numbers
            )
            known = [name, *view.chronicle.talks.met(name, scene.time), *tied]
        nearest = np.argsort(np.abs(scene.spots - tuple(view.camera.centre)).sum(axis=1))[:MOST_SHOWN]
        chosen = list(dict.fromkeys([*known, *(scene.names[i] for i in nearest)]))[:MOST_SHOWN]
        return sorted(chosen, key=scene.numbers.__getitem__)

    def _draw_ties(
        self, frame: pygame.Rect, spots: dict[str, pygame.Vector2], ties: list[_Edge]
    ) -> pygame.Surface:
        surface, selected, dim = pygame.Surface(frame.size), self._view.selected, pygame.Color("#3c4470")
        for tie in sorted(
            ties, key=lambda tie: (selected in tie.ends, max(map(abs, tie.feelings)), tie.talks)
        ):
            faded = self._view.spread or (selected and selected not in tie.ends)
            usual = dim.lerp(BLUE, min(1, 0.25 + 0.25 * tie.talks))
            colours = [dim.lerp(_tint(usual, feeling), 0.12 if faded else 1) for feeling in tie.feelings]
            one, other = (spots[name] for name in tie.ends)
            points = [_along(one, other, surface.get_rect().center, i / 10) for i in range(11)]
            for i, (start, end) in enumerate(pairwise(points)):
                pygame.draw.aaline(surface, colours[i // 5], start, end, min(max(1 + tie.talks, 2), THICKEST))
        return surface

    def _draw_kinds(self, gui: Gui, spots: dict[str, pygame.Vector2], ties: list[_Edge]) -> None:
        """A word stands near the person who is that, or midway if both are. One with no room is left out."""
        view, placed = self._view, list[pygame.Rect]()
        named = [tie for tie in ties if any(tie.kinds) and view.selected in (None, *tie.ends)]
        for tie in named if not view.spread and (view.selected or len(named) <= MOST_LABELS) else ():
            one, other = (spots[name] for name in tie.ends)
            shares = (0.5,) if tie.kinds[0] == tie.kinds[1] else (0.22, 0.78)
            for kind, share in (
                (kind, share) for kind, share in zip(tie.kinds, shares, strict=False) if kind
            ):
                label = written(kind, SMALL, TEXT, width=140)
                box = label.get_rect(center=_along(one, other, view.camera.frame.center, share)).inflate(
                    10, 2
                )
                if box.collidelist(placed) < 0:
                    placed.append(pygame.draw.rect(gui.screen, PANEL, box, border_radius=6))
                    gui.put(label, center=box.center)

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
        note = f"{percentage(ties / pairs)} of all pairs"
        note += f". {shown} people are shown" if people > MOST_SHOWN else ""
        gui.screen.blit(
            written(f"{ties:,} pair{' has' if ties == 1 else 's have'} talked", LARGE, bold=True),
            (x + 14, y - 54),
        )
        gui.screen.blit(written(note, SMALL, MUTED), (x + 14, y - 26))


def _along(one: pygame.Vector2, other: pygame.Vector2, middle: Point, share: float) -> pygame.Vector2:
    """A point of a tie. It is bowed towards the middle, so that it does not pass behind other people."""
    return bowed(one, one.lerp(other, 0.5).lerp(middle, 0.45), other, share)


def _tint(usual: pygame.Color, feeling: float) -> pygame.Color:
    return (
        usual
        if abs(feeling) < FAINT
        else usual.lerp(GREEN if feeling > 0 else RED, min(1, abs(feeling) / FULL))
    )


def _draw_key(gui: Gui, frame: pygame.Rect) -> None:
    corner = pygame.Vector2(frame.left + 14, frame.top + 12)
    box = gui.put(
        written("Each half of a line is what the nearer person feels:", SMALL, MUTED), topleft=corner
    )
    for word, colour in (("fond", GREEN), ("neutral", BLUE), ("hostile", RED)):
        box = gui.put(written(word, SMALL, colour, bold=True), topleft=(box.right + 8, corner.y))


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
