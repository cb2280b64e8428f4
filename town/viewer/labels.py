"""Name tags and speech bubbles, each put where it covers nobody and no other label."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain

import pygame

from town.viewer import sprites
from town.viewer.text import written
from town.viewer.theme import BODY, INK, PAPER, SMALL

BUBBLE_WIDTH, BUBBLE_LINES = 230, 6
TAG_WIDTH = 170
TAIL = 12  # pixels between a bubble and the head below it
Shift = tuple[int, int]


class Labels:
    """A label keeps its place beside its owner for as long as that stays free, so that nothing jitters."""

    def __init__(self) -> None:
        self.placed: dict[Hashable, pygame.Rect] = {}  # in this frame
        self._shifts: dict[Hashable, Shift] = {}
        self._last: dict[Hashable, Shift] = {}
        self._frame = pygame.Rect()
        self._taken: list[pygame.Rect] = []
        self._tags: list[tuple[pygame.Surface, pygame.Rect]] = []

    def begin(self, frame: pygame.Rect, taken: Iterable[pygame.Rect]) -> None:
        self._frame, self._taken, self._tags = frame, list(taken), []
        self.placed, self._last, self._shifts = {}, self._shifts, {}

    def tag(
        self, screen: pygame.Surface, key: Hashable, owner: pygame.Rect, *pictures: pygame.Surface
    ) -> None:
        """Places the first of `pictures` that there is room for, and draws a thread to its owner."""
        for picture in pictures:
            home = picture.get_rect(midtop=(owner.centerx, owner.bottom))
            if box := self._place(key, home, _around(picture.size, owner.size)):
                root = pygame.Vector2(pygame.Rect(owner.center, (0, 0)).clamp(box.inflate(-10, -8)).topleft)
                tip = pygame.Rect(root, (0, 0)).clamp(owner.inflate(-owner.width // 2, -6)).topleft
                pygame.draw.aaline(screen, picture.get_at((picture.width // 2, 0))[:3], root, tip, 3)
                self._tags.append((picture, box))
                return

    def draw_tags(self, screen: pygame.Surface) -> None:
        """Tags are drawn after all their threads, so that no thread crosses a name."""
        screen.fblits(self._tags)

    def reserve_bubble(
        self, key: Hashable, owner: pygame.Rect, picture: pygame.Surface
    ) -> pygame.Rect | None:
        home = picture.get_rect(midbottom=(owner.centerx, owner.top - TAIL))
        return self._place(key, home, _outwards(picture.size))

    def sign(self, screen: pygame.Surface, picture: pygame.Surface, box: pygame.Rect) -> None:
        if box.collidelist(self._taken) < 0:
            self._taken.append(screen.blit(picture, box))

    def _place(self, key: Hashable, home: pygame.Rect, shifts: list[Shift]) -> pygame.Rect | None:
        """It gives up the place that it had only for one that is much nearer."""
        kept = self._last.get(key)
        rank = shifts.index(kept) // 4 + 1 if kept in shifts else 0
        for shift in chain(shifts[:rank], [kept] if kept else [], shifts[rank:]):
            if (box := home.move(shift).clamp(self._frame)).collidelist(self._taken) < 0:
                self._shifts[key], self.placed[key] = shift, box
                self._taken.append(box.inflate(2, 2))
                return box
        return None


@lru_cache(500)
def _around(size: Shift, owner: Shift) -> list[Shift]:
    """Below the owner, above, beside, and then further out."""
    (width, height), slide = size, max(size[0] - owner[0], 0) // 2
    above, beside = -owner[1] - height - 2, (width + owner[0]) // 2 + 2
    near = [(x, y) for x in (0, -slide, slide) for y in (2, above)]
    sides = [(x, y) for y in (-height, -owner[1]) for x in (beside, -beside)]
    rows = [y for n in range(6) for y in (2 + n * (height + 2), above - n * (height + 2))]
    far = [(x * width // 2, y) for y in rows for x in range(-6, 7)]
    return [*near, *sides, *sorted(far, key=lambda shift: shift[0] ** 2 + (shift[1] - above / 2) ** 2)]


@lru_cache(500)
def _outwards(size: Shift) -> list[Shift]:
    """Nearest first, and up rather than down."""
    grid: Iterator[Shift] = ((x * size[0] // 4, y * 20) for x in range(-5, 6) for y in range(-11, 14))
    return sorted(grid, key=lambda shift: shift[0] ** 2 + (shift[1] * (1.2 if shift[1] > 0 else 1)) ** 2)


@lru_cache(2000)
def pill(text: str, icon: str | None, back: str, ink: str = PAPER) -> pygame.Surface:
    words = written(text, SMALL, ink, bold=True, width=TAG_WIDTH)
    picture = sprites.icon(icon, 14 / 11) if icon else None
    left = 3 + picture.width + 2 if picture else 6
    surface = pygame.Surface((left + words.width + 6 if text else left + 1, words.height), pygame.SRCALPHA)
    pygame.draw.rect(surface, back, surface.get_rect(), border_radius=6)
    if picture:
        surface.blit(picture, picture.get_rect(midleft=(3, surface.height // 2)))
    surface.blit(words, (left, -1))
    return surface


@lru_cache(200)
def bubble(speaker: str, text: str, colour: str) -> pygame.Surface:
    name = written(speaker, SMALL, colour, bold=True, width=BUBBLE_WIDTH)
    words = written(text, BODY, INK, width=BUBBLE_WIDTH, lines=BUBBLE_LINES)
    surface = pygame.Surface(
        (max(name.width, words.width) + 20, name.height + words.height + 10), pygame.SRCALPHA
    )
    pygame.draw.rect(surface, INK, surface.get_rect(), border_radius=9)
    pygame.draw.rect(surface, PAPER, surface.get_rect().inflate(-4, -4), border_radius=7)
    surface.blit(name, (10, 4))
    surface.blit(words, (10, 2 + name.height))
    return surface


def draw_tail(screen: pygame.Surface, box: pygame.Rect, owner: pygame.Rect, inner: bool = False) -> None:
    """The `inner` part is drawn over the bubble's edge, to join the two."""
    mouth = pygame.Vector2(pygame.Rect(box.center, (0, 0)).clamp(owner.inflate(-owner.width // 2, 0)).topleft)
    beside = box.top < mouth.y < box.bottom  # its root is in the margin, clear of the words and the corners
    margins = box.inflate((-12, -24) if beside else (-30, -12))
    root = pygame.Vector2(pygame.Rect(mouth, (0, 0)).clamp(margins).topleft)
    across = (mouth - root).rotate(90).normalize() if mouth != root else pygame.Vector2()
    tip = root.move_towards(mouth, 2 * TAIL)  # from a bubble that is far off, a thread goes on
    if inner:
        pygame.draw.polygon(screen, PAPER, [root + 6 * across, root - 6 * across, tip.move_towards(root, 4)])
        return
    pygame.draw.polygon(screen, INK, [root + 9 * across, root - 9 * across, tip])
    for colour, width in ((INK, 3), (PAPER, 1)) if tip != mouth else ():
        pygame.draw.aaline(screen, colour, root, mouth, width)
