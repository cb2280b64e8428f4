"""One memory: what it rests on, as a tree, and whom it has reached."""

from functools import partial

import pygame

from town.runfile.head import Remembered
from town.viewer.gui import Column, Gui
from town.viewer.panels.rows import PERSON_ROW, memory_row, person_row, when
from town.viewer.theme import MUTED, RULE
from town.viewer.view import ViewState

INDENT, DEEPEST = 16, 4  # pixels; levels, past which a click goes on


def draw_memory(gui: Gui, view: ViewState, box: pygame.Rect, number: int) -> None:
    with gui.scrolling(f"about memory {number}", box) as column:
        if (memory := view.heads.memory(number)) is None:
            return
        memory_row(column, view, memory, lines=14, owner=True)
        if view.heads.sources(number):
            column.heading("Where it came from" if memory.kind == "speech" else "Evidence")
            _draw_sources(column, view, memory, 1)
        _draw_tellings(column, view)


def _draw_sources(column: Column, view: ViewState, memory: Remembered, depth: int) -> None:
    x, top = column.left + INDENT * depth - 11, column.y
    for source in view.heads.sources(memory.id):
        anothers = source.resident != memory.resident
        box = memory_row(column, view, source, indent=INDENT * depth, lines=3, owner=anothers)
        pygame.draw.lines(column.gui.screen, RULE, False, [(x, top), (x, box.y + 12), (x + 7, box.y + 12)], 2)
        if depth < DEEPEST:
            _draw_sources(column, view, source, depth + 1)


def _draw_tellings(column: Column, view: ViewState) -> None:
    assert view.spread
    time, tellings = view.scene.time, view.spread.until(view.scene.time)
    column.heading("Who told whom")
    if not tellings:
        column.text("Nobody has been told.", colour=MUTED)
    with column.rows(len(tellings), PERSON_ROW) as shown:
        for telling in tellings[shown.start : shown.stop]:
            note = f"heard it {'' if telling.first else 'again '}from {telling.teller}"
            go = partial(view.go_to, telling.time, telling.listener)
            person_row(column, view, telling.listener, note, go, aside=when(telling.time, time))
    if later := len(view.spread.tellings) - len(tellings):
        column.text(f"It is told {later} more time{'s' * (later > 1)}, later in the run.", colour=MUTED)
