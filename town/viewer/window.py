"""The window and its loop."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from threading import Event

import pygame

from town.runfile.file import RunFile
from town.runfile.inbox import Branch, Input
from town.scenario.setting import Setting
from town.viewer import sprites
from town.viewer.camera import Camera
from town.viewer.controls import Controls
from town.viewer.ground import Ground
from town.viewer.text import written
from town.viewer.theme import BODY, GOLD, PANEL, SHADE
from town.viewer.viewer import Framing, Viewer

# A model that runs on the same processor wants it more than the picture does.
FRAMES_A_SECOND, LIVE_FRAMES, STILL_FRAMES = 60, 30, 10
STILL_AFTER = 1.5  # real seconds in which nothing has happened
LONGEST_FRAME = 0.2  # real seconds; after a stall, time does not leap
WAYS_TO_A_SCREEN = {"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"}  # variables, on Linux


class NoDisplay(Exception):
    pass


def watch(
    path: Path,
    framing: Framing,
    stop: Event,
    opening: Input | None = None,
    begin: Callable[[], object] = lambda: None,
) -> Branch | None:
    """Shows a run until the window is closed, `stop` is set, or the user asks for a fork.

    `opening` is sent first, and then `begin` is called, so an engine that it starts cannot miss the input.
    """
    with RunFile.open(path) as run:
        viewer = Viewer(run, framing)
        view, controls, clock, still = viewer.view, Controls(viewer), pygame.time.Clock(), 0.0
        _open(view.setting.scenario.name, framing.size)
        try:
            if opening:
                viewer.actions.participant.send(opening)
            begin()
            while not stop.is_set():
                rate = LIVE_FRAMES if viewer.actions.participant.live else FRAMES_A_SECOND
                seconds = min(clock.tick(STILL_FRAMES if still > STILL_AFTER else rate) / 1000, LONGEST_FRAME)
                events, before = pygame.event.get(), (view.playback.time, view.camera.origin)
                if not controls.frame(events, seconds):
                    break
                busy = events or (view.playback.time, view.camera.origin) != before
                still = 0 if busy or not view.chronicle.loaded else still + seconds
                viewer.draw(_screen())
                pygame.display.flip()
        finally:
            viewer.actions.participant.close()
            pygame.display.quit()
    return viewer.actions.branch


def show_loading(setting: Setting, message: str, work: Future[None]) -> bool:
    """Shows the empty town until `work` is done. Returns False if the window was closed."""
    _open(setting.scenario.name, Framing().size)
    camera = Camera(setting.atlas.width, setting.atlas.height)
    ground, clock = Ground(setting.art, setting.atlas.width, setting.atlas.height), pygame.time.Clock()
    camera.zoom_to(16)
    while not work.done():
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            return False
        screen = _screen()
        camera.frame = screen.get_rect()
        ground.draw(screen, camera)
        screen.fill(SHADE, special_flags=pygame.BLEND_RGB_MULT)
        title = written(setting.scenario.name, 26, bold=True, width=520)
        note = written(message, BODY, GOLD, width=520, lines=3)
        box = pygame.Rect(0, 0, 580, 84 + note.height).move_to(center=camera.frame.center)
        pygame.draw.rect(screen, PANEL, box, border_radius=10)
        screen.blit(title, title.get_rect(midtop=(box.centerx, box.top + 18)))
        screen.blit(note, note.get_rect(midtop=(box.centerx, box.top + 62)))
        pygame.display.flip()
        clock.tick(4)
    return True


def _screen() -> pygame.Surface:
    screen = pygame.display.get_surface()
    assert screen
    return screen


def _open(title: str, size: tuple[int, int]) -> None:
    """Keeps the window that is open already, if there is one."""
    if sys.platform == "linux" and not os.environ.keys() & WAYS_TO_A_SCREEN:
        raise NoDisplay  # before SDL looks for one, and prints an error of its own
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing, and nobody could close that window.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error
        pygame.display.set_caption(f"{title} - Generative Town")
        if pygame.display.get_surface() is None:
            pygame.display.set_icon(pygame.transform.scale_by(sprites.prop("tree"), 2))
            pygame.display.set_mode(size, pygame.RESIZABLE)
            pygame.key.set_repeat(400, 40)
    except pygame.error:
        pygame.display.quit()
        raise NoDisplay from None
