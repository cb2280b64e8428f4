"""Widgets in immediate mode: each frame draws them afresh, and notes where each can be clicked."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import pygame
from pygame.typing import Point

from town.runfile.inbox import LONGEST_INPUT
from town.viewer.text import fitting_end, width_of, written
from town.viewer.theme import BODY, GOLD, HOVER, INK, MUTED, PANEL, RAISED, RULE, SMALL, TEXT

Action = Callable[[], object]
BUTTON, PAD = 26, 12  # pixels: a button's height, and the margin inside a panel
WHEEL = 60  # pixels a notch


@dataclass(frozen=True)
class Target:
    box: pygame.Rect
    name: str
    click: Action | None = None
    drag: Callable[[Point], object] | None = None  # from the press until the release
    wheel: Callable[[float], object] | None = None
    tip: str = ""


@dataclass(eq=False)
class TextField:
    """One line of typing."""

    hint: str
    longest: int = LONGEST_INPUT  # characters
    text: str = ""
    submit: Action | None = None
    selected: bool = False  # typing replaces the text


class Gui:
    def __init__(self, interactive: bool) -> None:
        """One that is not `interactive` is for a picture, and draws no buttons."""
        self.interactive = interactive
        self.screen = pygame.Surface((1, 1))
        self.pointer = (-1, -1)
        self.focus: TextField | None = None
        self.targets: list[Target] = []  # bottom first
        self.scrolled: defaultdict[str, float] = defaultdict(float)
        self._hovered: Target | None = None  # as of the last frame, when all that covers it was known

    def begin(self, screen: pygame.Surface) -> None:
        self._hovered = self.under(self.pointer)
        self.screen, self.targets = screen, []

    def under(self, pixel: Point, scrolls: bool = False) -> Target | None:
        """The wheel reaches a list through its rows."""
        found = [target for target in reversed(self.targets) if target.box.collidepoint(pixel)]
        return next((target for target in found if not (scrolls and target.click and not target.wheel)), None)

    def target(
        self,
        box: pygame.Rect,
        name: str,
        *,
        click: Action | None = None,
        drag: Callable[[Point], object] | None = None,
        wheel: Callable[[float], object] | None = None,
        tip: str = "",
    ) -> bool:
        """Returns whether the pointer is on it."""
        self.targets.append(Target(box.clip(self.screen.get_clip()), name, click, drag, wheel, tip))
        return bool(self._hovered and self._hovered.name == name and box.collidepoint(self.pointer))

    def put(self, picture: pygame.Surface, **at: Point) -> pygame.Rect:
        """`at` places it, as it would a `Rect`."""
        return self.screen.blit(picture, picture.get_rect(**at))

    def card(self, box: pygame.Rect, name: str) -> None:
        pygame.draw.rect(self.screen, PANEL, box, border_radius=8)
        pygame.draw.rect(self.screen, RULE, box, 1, border_radius=8)
        self.target(box, name)

    def button(
        self, label: str, click: Action, *, on: bool = False, tip: str = "", **at: Point
    ) -> pygame.Rect:
        """`at` places it, as it would a `Rect`."""
        box = pygame.Rect(0, 0, max(width_of(label, SMALL, True) + 18, BUTTON), BUTTON).move_to(**at)
        if not self.interactive:
            return box
        hovered = self.target(box, label, click=click, tip=tip)
        pygame.draw.rect(self.screen, GOLD if on else HOVER if hovered else RAISED, box, border_radius=6)
        self.put(written(label, SMALL, INK if on else TEXT, bold=True), center=box.center)
        return box

    def field(self, field: TextField, box: pygame.Rect) -> None:
        self.target(box, field.hint, click=lambda: setattr(self, "focus", field))
        pygame.draw.rect(self.screen, "#1d1928", box, border_radius=6)
        pygame.draw.rect(self.screen, GOLD if self.focus is field else RULE, box, 1, border_radius=6)
        shown = fitting_end(field.text, BODY, box.width - 20)
        words = written(shown or field.hint, BODY, TEXT if shown else MUTED, width=box.width - 16)
        spot = words.get_rect(midleft=(box.x + 8, box.centery))
        if field.selected and shown:
            self.screen.fill(HOVER, spot)
        self.screen.blit(words, spot)
        if self.focus is field:
            self.screen.fill(GOLD, (box.x + 8 + width_of(shown, BODY), box.centery - 8, 1, 16))

    @contextmanager
    def scrolling(self, name: str, box: pygame.Rect) -> Iterator["Column"]:
        def wheel(notches: float) -> None:
            self.scrolled[name] = max(0, self.scrolled[name] - notches * WHEEL)

        self.target(box, name, wheel=wheel)
        self.screen.set_clip(box)
        top = box.top - round(self.scrolled[name])
        yield (column := Column(self, box, top))
        self.screen.set_clip(None)
        whole = column.y - top + PAD
        self.scrolled[name] = min(self.scrolled[name], max(0, whole - box.height))
        if whole > box.height > 0:
            length = max(24, box.height**2 // whole)
            share = self.scrolled[name] / (whole - box.height)
            thumb = (box.right - 7, box.top + share * (box.height - length), 4, length)
            pygame.draw.rect(self.screen, HOVER, thumb, border_radius=2)

            def drag(to: Point) -> None:
                self.scrolled[name] = max(0, (to[1] - box.top) / box.height) * (whole - box.height)

            self.target(pygame.Rect(box.right - 10, box.top, 10, box.height), f"{name} bar", drag=drag)

    def tooltip(self, text: str) -> None:
        if text := self._hovered.tip or text if self._hovered else text:
            words = written(text, SMALL, width=300, lines=10)
            box = words.get_rect(topleft=self.pointer).move(18, 22).inflate(14, 8)
            box = box.move(0, -box.height - 30) if box.bottom > self.screen.height else box
            box.clamp_ip(self.screen.get_rect())
            pygame.draw.rect(self.screen, "#17131f", box, border_radius=5)
            self.put(words, center=box.center)


class Column:
    """Lays things out downwards in a box that scrolls."""

    def __init__(self, gui: Gui, box: pygame.Rect, top: int) -> None:
        self.gui, self.box, self.y = gui, box, top
        self.left, self.width = box.left + PAD, box.width - 2 * PAD

    def heading(self, text: str) -> None:
        self.y += 10
        self.text(text.upper(), SMALL, MUTED, bold=True)
        self.y += 2

    def text(
        self, text: str, size: int = BODY, colour: str = TEXT, *, bold: bool = False, lines: int = 12
    ) -> None:
        words = written(text, size, colour, bold=bold, width=self.width, lines=lines)
        self.gui.screen.blit(words, (self.left, self.y))
        self.y += words.height

    def row(
        self, height: int, name: str = "", click: Action | None = None, *, on: bool = False, tip: str = ""
    ) -> pygame.Rect:
        box = pygame.Rect(self.left, self.y, self.width, height)
        self.y += height
        hovered = click and self.gui.target(box.inflate(PAD, 0), name, click=click, tip=tip)
        if on or hovered:
            colour = HOVER if on and hovered else RAISED
            pygame.draw.rect(self.gui.screen, colour, box.inflate(PAD, -2), border_radius=6)
        return box

    @contextmanager
    def rows(self, count: int, height: int) -> Iterator[range]:
        """Of many rows of one height, gives those in view, with the column at the first."""
        top = self.y
        first = min(max((self.box.top - top) // height, 0), count)
        self.y = top + first * height
        yield range(first, min(count, first + self.box.height // height + 2))
        self.y = top + count * height
