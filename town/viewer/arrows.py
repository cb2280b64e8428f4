"""Who told whom, as arrows, and the glow of those who know."""

from collections.abc import Callable, Sequence
from functools import cache

import pygame

from town.runfile.spread import Telling
from town.viewer.theme import GOLD, INK

GROWS_FOR = 12  # simulated seconds, from the line that carried the news
BEND, SEGMENTS, CLEARANCE, HEAD = 0.14, 12, 13, 11  # a share of the length; and pixels, for the last two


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
