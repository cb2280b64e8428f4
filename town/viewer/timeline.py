"""The whole run as a strip that can be dragged, marked with conversations and reflections."""

from bisect import bisect_left
from itertools import pairwise

import pygame
from pygame.typing import Point

from agents.core.clock import DAY, HOUR, MINUTE, WEEKDAYS, moment
from town.viewer.gui import Gui
from town.viewer.light import daylight
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, MUTED, PANEL, PAPER, VIOLET
from town.viewer.view import ViewState

TRACK_TOP, TRACK = 7, 24  # pixels
NIGHT, DAYTIME, UNWRITTEN = "#000014", "#4b527c", "#221d2e"
MARK = 3  # pixels of timeline to one mark
STEPS = (10 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY)  # of labels


class Timeline:
    def __init__(self, view: ViewState) -> None:
        self._view, self._box = view, pygame.Rect()
        self._drawn: tuple[object, pygame.Surface] | None = None  # the strip, and what it was drawn from

    def draw(self, gui: Gui, box: pygame.Rect) -> None:
        view, chronicle, self._box = self._view, self._view.chronicle, box
        marks = len(chronicle.talks.all), len(chronicle.reflections)
        key = (box.size, chronicle.until, self._x(chronicle.end), marks)
        if self._drawn is None or self._drawn[0] != key:
            self._drawn = key, self._strip()
        gui.screen.blit(self._drawn[1], box)
        pointed = _label(self._time(gui.pointer[0]), 0)
        tip = f"{pointed}. Blue marks are conversations, and violet reflections."
        gui.target(box.inflate(12, 0), "timeline", drag=self._drag, tip=tip)
        for telling in view.spread.tellings if view.spread else ():
            if telling.first:
                spot = box.left + self._x(telling.time), box.top + TRACK_TOP + 4
                pygame.draw.aacircle(gui.screen, GOLD, spot, 2.5)
        x = box.left + self._x(view.playback.time)
        pygame.draw.rect(gui.screen, PAPER, (x - 1, box.top + TRACK_TOP - 3, 3, TRACK + 6), border_radius=1)

    def _drag(self, to: Point) -> None:
        self._view.playback.seek(self._time(to[0]))

    def _strip(self) -> pygame.Surface:
        chronicle, strip = self._view.chronicle, pygame.Surface(self._box.size)
        strip.fill(PANEL)
        edges = [self._time(self._box.left + x) for x in range(0, strip.width, MARK)] + [chronicle.until + 1]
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
        step = next((s for s in STEPS if self._x(chronicle.start + s) >= 62), STEPS[-1])
        for time in range(chronicle.start + -chronicle.start % step, chronicle.until + 1, step):
            label = written(_label(time, step), 10, MUTED)
            spot = label.get_rect(midtop=(self._x(time), TRACK_TOP + TRACK + 1))
            strip.blit(label, spot.clamp(strip.get_rect()))
        return strip

    def _x(self, time: float) -> int:
        chronicle = self._view.chronicle
        return round((time - chronicle.start) / max(chronicle.until - chronicle.start, 1) * self._box.width)

    def _time(self, x: float) -> int:
        chronicle, share = self._view.chronicle, min(max((x - self._box.left) / self._box.width, 0), 1)
        return chronicle.start + round(share * (chronicle.until - chronicle.start))


def _label(time: int, step: int) -> str:
    when = moment(time)
    day = f"{WEEKDAYS[when.weekday()][:3]} {when.day}"
    return f"{day}, {when:%H:%M}" if not step else day if time % DAY == 0 else f"{when:%H:%M}"
