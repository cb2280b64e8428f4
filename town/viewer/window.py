"""The window's loop and its keys, and screenshots without a window."""

import os
from pathlib import Path
from threading import Event

import pygame

from agents.clock import stamp
from town.errors import BadInput
from town.runfile.file import RunFile
from town.runfile.scene import scene_at
from town.viewer.camera import Camera
from town.viewer.picture import Picture
from town.viewer.playback import Playback

SIZE = (1232, 770)  # pixels: the bundled map at its natural size, under the bar
FRAMES_A_SECOND = 30  # the model wants the processor more than the picture does
ZOOM_STEP = 1.2


class NoDisplay(Exception):
    pass


def watch(path: Path, time: int | None, stop: Event) -> None:
    """Shows a run from `time` until the window is closed or `stop` is set."""
    with RunFile.open(path) as run:
        picture, playback = Picture(run.setting()), Playback(run, time)
        screen, clock = _open(run.value("name")), pygame.time.Clock()
        try:
            while not stop.is_set() and all(handle(e, playback, picture.camera) for e in pygame.event.get()):
                scene = playback.advance(min(clock.tick(FRAMES_A_SECOND) / 1000, 0.2))
                picture.draw(screen, scene, playback.status, pygame.mouse.get_pos())
                pygame.display.flip()
        finally:
            pygame.display.quit()


def handle(event: pygame.Event, playback: Playback, camera: Camera) -> bool:
    """Applies one event, and returns False if it closes the window."""
    key = event.key if event.type == pygame.KEYDOWN else None
    if key == pygame.K_SPACE:
        playback.paused = not playback.paused
    elif key in (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS):
        playback.shift_speed(1)
    elif key in (pygame.K_MINUS, pygame.K_KP_MINUS):
        playback.shift_speed(-1)
    elif key == pygame.K_END:
        playback.catch_up()
    elif key == pygame.K_f:
        camera.fit()
    elif event.type == pygame.MOUSEWHEEL:
        camera.zoom(ZOOM_STEP**event.y, pygame.mouse.get_pos())
    elif event.type == pygame.MOUSEMOTION and event.buttons[0]:
        camera.pan(pygame.Vector2(event.rel))
    return event.type != pygame.QUIT


def screenshot(path: Path, time: int | None, target: Path) -> None:
    """Saves the moment `time`, or else the latest."""
    with RunFile.open(path) as run:
        start, clock = run.time("start"), run.time("clock")
        if time is not None and not start <= time <= clock:
            raise BadInput(f"--at: this run goes from {stamp(start)} to {stamp(clock)}.")
        screen = pygame.Surface(SIZE)
        Picture(run.setting()).draw(screen, scene_at(run, clock if time is None else time), "")
    if target.suffix.casefold() != ".png":
        raise BadInput(f"--screenshot: {target} should end in .png.")
    try:
        pygame.image.save(screen, target)
    except (OSError, pygame.error) as error:
        raise BadInput(f"Cannot write {target}: {error}") from None


def _open(title: str) -> pygame.Surface:
    try:
        pygame.display.init()
        # With no display SDL falls back on a driver that shows nothing, and nobody could close that window.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error
        pygame.display.set_caption(f"{title} - Generative Town")
        return pygame.display.set_mode(SIZE, pygame.RESIZABLE)
    except pygame.error:
        pygame.display.quit()
        raise NoDisplay from None
