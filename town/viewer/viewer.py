"""One whole viewer, with no window of its own: moves on by some real time, and draws on any surface."""

import re
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import pygame

from town.errors import BadInput, nearest, reported_at
from town.runfile.file import RunFile
from town.scenario.arguments import time_option
from town.scenario.names import cast_names
from town.viewer.actions import Actions, Visit
from town.viewer.bars import Timeline, draw_top_bar, draw_transport
from town.viewer.gui import Gui
from town.viewer.network import Network
from town.viewer.overlays import Minimap, card_boxes, draw_cards, draw_dialog, draw_notice
from town.viewer.panels.side import SidePanel
from town.viewer.picture import Picture
from town.viewer.theme import BOTTOM_BAR, PANEL, SIDE_PANEL, TOP_BAR
from town.viewer.value_bars import draw_value_bars, value_bars_height
from town.viewer.view import ViewState

ROOMY = 560  # pixels of picture, across, that leave room for the minimap
AT_ONCE = 60.0  # real seconds, for a camera that should not be seen to glide
SMALLEST, LARGEST = (640, 400), (3840, 2160)  # pixels
SLOWEST, FASTEST = 0.1, 10_000


@dataclass(frozen=True)
class Framing:
    """How a viewer is set when it opens."""

    time: int | None = None
    size: tuple[int, int] = (1280, 720)
    speed: float = 1.0
    zoom: float | None = None  # pixels a tile, or 0 to fit the town
    follow: str | None = None
    inspect: str | None = None
    memory: int | None = None
    network: bool = False
    colour_by: str | None = None  # one of the scenario's own values

    def checked(self, at: str | None, size: str, zoom: str | None) -> Self:
        """Held to the limits of `town watch`, and with the three options that it takes as text."""
        if not SLOWEST <= self.speed <= FASTEST:
            raise BadInput(f"--speed takes a number from {SLOWEST} to {FASTEST:,}.")
        if self.memory is not None and not 0 < self.memory < 2**63:
            raise BadInput(f"--memory: this run has no memory {self.memory}.")
        time = None if at is None else time_option("--at", at)
        return replace(self, time=time, size=_size(size), zoom=None if zoom is None else _zoom(zoom))


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[x×]\s*(\d{1,5})\s*", text, re.I)
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    if not all(least <= side <= most for least, side, most in zip(SMALLEST, size, LARGEST, strict=True)):
        raise BadInput("--size takes a width and a height, from {}x{} to {}x{}.".format(*SMALLEST, *LARGEST))
    return size


def _zoom(text: str) -> int:
    word = text.strip().casefold()
    if word != "fit" and not (re.fullmatch("[0-9]{1,2}", word) and 1 <= int(word) <= 64):
        raise BadInput("--zoom takes the pixels a tile, from 1 to 64, or 'fit'.")
    return 0 if word == "fit" else int(word)


class Viewer:
    def __init__(self, run: RunFile, framing: Framing, *, interactive: bool = True) -> None:
        """One that is not `interactive` has no buttons, and no panel unless it has something to show."""
        self.view, self.gui = ViewState(run, framing.time), Gui(interactive)
        self.actions = Actions(self.view, self.gui)
        self.visit, self.panel = Visit(self.view, self.gui, self.actions), SidePanel(self.view, self.actions)
        with run.undamaged():
            self.picture = Picture(self.view)
        self._minimap = Minimap(self.view, self.picture.ground.overview)
        self._timeline, self._network = Timeline(self.view), Network(self.view)
        self._aimed = False
        self._frame(run, framing)
        self._lay_out(framing.size)

    def advance(self, real_seconds: float, scrubbing: bool = False) -> None:
        view = self.view
        view.advance(real_seconds, playing=not (scrubbing or self.actions.dialog))
        if not self._aimed and view.chronicle.loaded and view.scene.present.any():
            self._aimed = True
            view.aim(AT_ONCE)
        self.actions.tick(real_seconds)
        self.visit.tick()

    def draw(self, screen: pygame.Surface) -> None:
        view, gui, actions = self.view, self.gui, self.actions
        frame = self._lay_out(screen.size)
        on_town = frame.collidepoint(gui.pointer) and not gui.under(gui.pointer)
        pointed = self.person_at(gui.pointer) if on_town else None
        tip = self._about(pointed) if on_town else ""
        gui.begin(screen)
        screen.set_clip(frame)
        minimap = self.gui.interactive and frame.width >= ROOMY and not (view.camera.fitted or view.network)
        covered = [*card_boxes(view, self.visit).values(), *[self._minimap.box.inflate(8, 8)] * minimap]
        if view.network:
            self.picture.ground.draw(screen, view.camera)
            self._network.draw(gui)
        else:
            self.picture.draw(screen, covered, pointed)
        screen.set_clip(None)
        if minimap:
            self._minimap.draw(gui)
        draw_cards(gui, view, actions, self.visit)
        if view.panel:
            self.panel.draw(gui, pygame.Rect(frame.right, frame.top, SIDE_PANEL, frame.height))
        draw_top_bar(gui, view, actions, self.visit, pygame.Rect(0, 0, screen.width, TOP_BAR))
        draw_value_bars(gui, view, TOP_BAR)
        bottom = screen.fill(PANEL, (0, frame.bottom, screen.width, BOTTOM_BAR))
        gui.target(bottom, "bottom bar")
        strip = draw_transport(gui, view, bottom) if gui.interactive else bottom.inflate(-28, 0)
        self._timeline.draw(gui, strip)
        if actions.dialog:
            draw_dialog(gui, actions.dialog, partial(actions.ask, None))
        if actions.notice:
            draw_notice(gui, frame, actions.notice)
        gui.tooltip(tip)

    def person_at(self, pixel: tuple[int, int]) -> str | None:
        """By their figure, or else their name tag."""
        boxes, tags = self.picture.boxes, self.picture.labels.placed
        figures = (name for name in reversed(boxes) if boxes[name].collidepoint(pixel))
        tagged = (name for name in boxes if name in tags and tags[name].collidepoint(pixel))
        return next(figures, None) or next(tagged, None)

    def thing_at(self, pixel: tuple[int, int]) -> tuple[str, str] | None:
        x, y = self.view.camera.to_map(pixel) // 1
        found = self.picture.poses.things.get((int(x), int(y)))
        return (found[0], found[1].name) if found else None

    def _about(self, person: str | None) -> str:
        if figure := self.view.scene.figure(person):
            return f"{figure.name}: {figure.doing}"
        thing = self.thing_at(self.gui.pointer)
        return thing[1] if thing else ""

    def _lay_out(self, size: tuple[int, int]) -> pygame.Rect:
        top = TOP_BAR + value_bars_height(self.view)
        width, height = size[0] - SIDE_PANEL * bool(self.view.panel), size[1] - top - BOTTOM_BAR
        self.view.camera.frame = pygame.Rect(0, top, max(width, 1), max(height, 1))
        return self.view.camera.frame

    def _frame(self, run: RunFile, framing: Framing) -> None:
        view = self.view
        if framing.time is not None and not run.time("start") <= framing.time <= run.end():
            raise BadInput(f"--at: {run.extent()}")
        view.playback.speed, view.network = framing.speed, framing.network
        if framing.memory is not None:
            view.pick(framing.memory)
            if view.spread is None:
                raise BadInput(f"--memory: this run has no memory {framing.memory}.")
        if framing.colour_by is not None:
            view.colour_by(self._value_of_residents(framing.colour_by))
        view.panel = view.panel if self.gui.interactive else None
        if framing.inspect is not None:
            view.find(self._resident("--inspect", framing.inspect))
        if framing.follow is not None:
            view.follow(self._resident("--follow", framing.follow))
        if framing.zoom == 0:
            view.fit()
        elif framing.zoom:
            view.camera.zoom_to(framing.zoom)

    def _value_of_residents(self, given: str) -> str:
        name, valid = given.strip().casefold(), self.view.value_names["residents"]
        if name in valid:
            return name
        if not valid:
            raise BadInput("--colour-by: this run's scenario gives its residents no values under 'state'.")
        if spec := self.view.setting.scenario.state.get(name):
            owner = "the world" if spec.of == "world" else spec.of
            raise BadInput(f"--colour-by: '{name}' is a value of {owner}. Residents have {', '.join(valid)}.")
        raise BadInput(f"--colour-by: residents have no value called '{given}'. {nearest(name, valid)}")

    def _resident(self, flag: str, name: str) -> str:
        with reported_at(flag):
            return cast_names(self.view.setting.scenario).find(name)
