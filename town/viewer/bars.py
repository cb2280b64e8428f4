"""The bars above and below the picture: the clock and status, and the controls of time."""

from bisect import bisect_left
from functools import partial
from itertools import pairwise

import pygame
from pygame.typing import Point

from agents.core.clock import A_MONDAY, DAY, HOUR, MINUTE, MONTHS, WEEKDAYS, midnight, moment
from town.viewer.actions import Actions, Visit
from town.viewer.gui import BUTTON, Gui
from town.viewer.light import daylight
from town.viewer.overlays import HELP
from town.viewer.text import written
from town.viewer.theme import (
    BLUE,
    BODY,
    GOLD,
    GREEN,
    HOVER,
    LARGE,
    MUTED,
    PANEL,
    PAPER,
    RAISED,
    RED,
    SMALL,
    TEXT,
    VIOLET,
)
from town.viewer.view import ViewState

NARROW = 860  # pixels; below this the date makes way for the status

TRACK_TOP, TRACK = 7, 24  # pixels
NIGHT, DAYTIME, UNWRITTEN = "#000014", "#4b527c", "#221d2e"
LONG_RUN = 2 * DAY
MARK = 3  # pixels of timeline to one mark
STEPS = (
    10 * MINUTE,
    30 * MINUTE,
    HOUR,
    3 * HOUR,
    6 * HOUR,
    DAY,
    2 * DAY,
    7 * DAY,
    30 * DAY,
    365 * DAY,
)  # of labels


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
    if view.value_names["residents"]:
        on, tip = bool(view.colouring), "Colour people by each of their values in turn (B)"
        right = (
            gui.button("Colour", view.cycle_colouring, on=on, tip=tip, midright=(right, box.centery)).left - 6
        )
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
    if view.chronicle.until - view.chronicle.start > LONG_RUN:
        tip = "The timeline shows only this day (D)"
        night = gui.button("Day", view.toggle_day, on=view.one_day, tip=tip, midright=(night.left - 6, y))
    return pygame.Rect(faster.right + 18, box.top, max(night.left - faster.right - 36, 1), box.height)


def status(view: ViewState, actions: Actions) -> tuple[str, str]:
    """One line on what is going on, and its colour. It always says why when nothing moves."""
    chronicle, live = view.chronicle, actions.participant.live
    if not chronicle.loaded:
        return "Loading the run", GOLD
    if view.playback.at_end:
        return _at_the_end(view, actions)
    if view.playback.paused or actions.dialog:
        return "Paused", GOLD
    if view.scene.all_asleep:
        return "Everyone is asleep. N skips the night", MUTED
    if not (view.scene.talks or view.scene.walking.any()):
        return "Everyone is busy where they are", MUTED
    if actions.participant.in_present:
        return "Live", GREEN
    return ("Playing. The run is further on: End catches up" if live else "Playing"), MUTED


def _at_the_end(view: ViewState, actions: Actions) -> tuple[str, str]:
    chronicle, participant = view.chronicle, actions.participant
    if chronicle.status == "finished":
        return "Finished", GREEN
    if chronicle.status == "stopped":
        return f"Stopped. {chronicle.cause or 'It can be resumed.'}", RED
    if not participant.live:
        return "Stopped without a word, as by a kill. 'town resume' goes on", RED
    if chronicle.status == "loading":
        return "Loading: the residents are going over their past", GOLD
    if participant.awaited:
        return "Waiting for you to speak", GOLD
    if chronicle.status == "waiting" and not participant.pending:
        return f"Waiting for {chronicle.cause or 'someone'} at another window", GOLD
    return "Paused" if view.playback.paused else "The residents are thinking", GOLD


class Timeline:
    """The whole run, or one day of it, as a strip to drag, marked with conversations and reflections."""

    def __init__(self, view: ViewState) -> None:
        self._view, self._box = view, pygame.Rect()
        self._drawn: tuple[object, pygame.Surface] | None = None  # the strip, and what it was drawn from

    def draw(self, gui: Gui, box: pygame.Rect) -> None:
        view, chronicle, self._box = self._view, self._view.chronicle, box
        marks = len(chronicle.talks.all), len(chronicle.reflections)
        key = (box.size, self._span, self._x(chronicle.end), marks)
        if self._drawn is None or self._drawn[0] != key:
            self._drawn = key, self._strip()
        gui.screen.blit(self._drawn[1], box)
        pointed = _label(self._time(gui.pointer[0]), 0)
        tip = f"{pointed}. Blue marks are conversations, and violet reflections."
        gui.target(box.inflate(12, 0), "timeline", drag=self._drag, tip=tip)
        for telling in view.spread.tellings if view.spread else ():
            if telling.first and self._span[0] <= telling.time <= self._span[1]:
                spot = box.left + self._x(telling.time), box.top + TRACK_TOP + 4
                pygame.draw.aacircle(gui.screen, GOLD, spot, 2.5)
        x = box.left + self._x(view.playback.time)
        pygame.draw.rect(gui.screen, PAPER, (x - 1, box.top + TRACK_TOP - 3, 3, TRACK + 6), border_radius=1)

    def _drag(self, to: Point) -> None:
        self._view.playback.seek(self._time(to[0]))

    def _strip(self) -> pygame.Surface:
        chronicle, strip = self._view.chronicle, pygame.Surface(self._box.size)
        strip.fill(PANEL)
        first, last = self._span
        edges = [self._time(self._box.left + x) for x in range(0, strip.width, MARK)] + [last + 1]
        talks, reflections = (
            [after - before for before, after in pairwise(bisect_left(times, edge) for edge in edges)]
            for times in (chronicle.talks.starts, chronicle.reflections)
        )
        busiest = max(talks) or 1
        for i, time in enumerate(edges[:-1]):
            sky = pygame.Color(NIGHT).lerp(DAYTIME, daylight(time).g / 255)
            strip.fill(sky if time <= chronicle.end else UNWRITTEN, (i * MARK, TRACK_TOP, MARK, TRACK))
            if talks[i]:
                height = 4 + round(11 * talks[i] / busiest)
                strip.fill(BLUE, (i * MARK, TRACK_TOP + TRACK - height, MARK - 1, height))
            if reflections[i]:
                strip.fill(VIOLET, (i * MARK, TRACK_TOP + 2, MARK - 1, 4))
        step = next((s for s in STEPS if self._x(first + s) >= 62), STEPS[-1])
        for time in range(first + (A_MONDAY - first) % step, last + 1, step):
            label = written(_label(time, step), 10, MUTED)
            spot = label.get_rect(midtop=(self._x(time), TRACK_TOP + TRACK + 1))
            strip.blit(label, spot.clamp(strip.get_rect()))
        return strip

    @property
    def _span(self) -> tuple[int, int]:
        view, day = self._view, midnight(int(self._view.playback.time))
        first, last = view.chronicle.start, view.chronicle.until
        return (max(first, day), min(last, day + DAY - 1)) if view.one_day else (first, last)

    def _x(self, time: float) -> int:
        first, last = self._span
        return round((time - first) / max(last - first, 1) * self._box.width)

    def _time(self, x: float) -> int:
        (first, last), share = self._span, min(max((x - self._box.left) / self._box.width, 0), 1)
        return first + round(share * (last - first))


def _label(time: int, step: int) -> str:
    when = moment(time)
    day = f"{WEEKDAYS[when.weekday()][:3]} {when.day}"
    return f"{day}, {when:%H:%M}" if not step else day if time % DAY == 0 else f"{when:%H:%M}"
