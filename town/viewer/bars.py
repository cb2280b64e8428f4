"""The bars above and below the picture: the clock and status, and the controls of time."""

from functools import partial

import pygame

from agents.core.clock import MONTHS, WEEKDAYS, moment
from town.viewer.actions import Actions
from town.viewer.dialogs import HELP
from town.viewer.gui import BUTTON, Gui
from town.viewer.status import status
from town.viewer.text import written
from town.viewer.theme import BODY, HOVER, LARGE, MUTED, PANEL, RAISED, SMALL, TEXT
from town.viewer.view import ViewState
from town.viewer.visit import Visit

NARROW = 860  # pixels; below this the date makes way for the status


def draw_top_bar(gui: Gui, view: ViewState, actions: Actions, visit: Visit, box: pygame.Rect) -> None:
    gui.screen.fill(PANEL, box)
    gui.target(box, "top bar")
    now = moment(int(view.playback.time))
    gui.screen.blit(written(f"{now:%H:%M}", LARGE, bold=True), (14, box.centery - 14))
    date = f"{WEEKDAYS[now.weekday()]} {now.day} {MONTHS[now.month - 1]}"
    day = written("" if gui.interactive and box.width < NARROW else date, BODY, MUTED)
    left, right = gui.put(day, midleft=(78, box.centery + 1)).right + 26, box.right - 8
    if not gui.interactive:
        name = written(view.setting.scenario.name, BODY, MUTED, width=max(right - left, 1))
        gui.put(name, midright=(right - 6, box.centery))
        return
    for label, action, on, tip in (
        ("?", partial(actions.ask, HELP), False, "Keys"),
        ("Panel", view.toggle_panel, bool(view.panel), "The cast and conversations (Tab)"),
        ("Leave" if view.visitor else "Visit", visit.toggle, bool(view.visitor), "Walk in and talk (V)"),
        ("Network", view.toggle_network, view.network, "Who has talked with whom (G)"),
        ("Fit", view.fit, view.camera.fitted, "The whole town (F)"),
        ("Tour", view.tour, view.touring, "The camera goes where the talk is (A)"),
    ):
        right = gui.button(label, action, on=on, tip=tip, midright=(right, box.centery)).left - 6
    text, colour = status(view, actions)
    pygame.draw.aacircle(gui.screen, colour, (left, box.centery + 1), 4)
    words = written(text, BODY, colour, width=max(right - left - 16, 1))
    gui.target(gui.put(words, midleft=(left + 12, box.centery + 1)), "status", tip=text)


def draw_transport(gui: Gui, view: ViewState, box: pygame.Rect) -> pygame.Rect:
    """Returns the room that is left for the timeline."""
    playback = view.playback
    play = pygame.Rect(0, 0, 34, BUTTON).move_to(midleft=(box.left + 10, box.centery))
    hovered = gui.target(play, "Play" if playback.paused else "Pause", click=playback.toggle, tip="Space")
    pygame.draw.rect(gui.screen, HOVER if hovered else RAISED, play, border_radius=6)
    x, y = play.center
    if playback.paused:
        pygame.draw.polygon(gui.screen, TEXT, [(x - 4, y - 6), (x + 6, y), (x - 4, y + 6)])
    else:
        for dx in (-5, 2):
            gui.screen.fill(TEXT, (x + dx, y - 6, 3, 12))
    slower = gui.button("−", partial(playback.shift_speed, -1), tip="Slower", midleft=(play.right + 10, y))
    gui.put(written(f"{playback.speed:g}×", SMALL, bold=True), center=(slower.right + 20, y))
    faster = gui.button("+", partial(playback.shift_speed, 1), tip="Faster", midleft=(slower.right + 40, y))
    latest = gui.button("Latest", view.catch_up, tip="End", midright=(box.right - 10, y))
    night = gui.button("Skip night", playback.skip_night, tip="N", midright=(latest.left - 6, y))
    return pygame.Rect(faster.right + 18, box.top, max(night.left - faster.right - 36, 1), box.height)
