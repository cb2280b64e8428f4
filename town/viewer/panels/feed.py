"""The conversations so far, newest first. A click goes there, and opens its lines."""

from functools import partial

import pygame

from agents.core.places import building_of
from town.runfile.talks import RecordedTalk
from town.viewer import sprites
from town.viewer.gui import Column, Gui
from town.viewer.panels.rows import when
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, MUTED, SMALL, TEXT
from town.viewer.view import ViewState

ROW = 86  # pixels


def draw_feed(gui: Gui, view: ViewState, box: pygame.Rect) -> None:
    talks = view.chronicle.talks
    if view.talk:
        with gui.scrolling(f"lines at {view.talk.start}", box) as column:
            _draw_lines(column, view, view.talk)
        return
    with gui.scrolling("feed", box) as column:
        if not (count := talks.count(view.scene.time)):
            column.text("Nobody has spoken yet.", colour=MUTED)
        with column.rows(count, ROW) as shown:
            for row in shown:
                _draw_talk(column, view, talks.all[count - 1 - row], count - row)


def _draw_talk(column: Column, view: ViewState, talk: RecordedTalk, number: int) -> None:
    screen, time = column.gui.screen, view.scene.time
    people, now = talk.people(time), view.scene.talks.get(talk)
    line = now or talk.gist(time)
    box = column.row(ROW, f"conversation {number}", partial(view.go_to_talk, talk), on=bool(now))
    for i, name in enumerate(people[:2]):
        screen.blit(sprites.portrait(view.look_of(name), 2), box.move(-2, 4 + 38 * i))
    left, width = 44, box.width - 44
    screen.blit(written(", ".join(map(view.short_name, people)), bold=True, width=width), box.move(left, 4))
    where = f"{'now' if now else when(talk.start, time)} · {building_of(talk.place)}"
    screen.blit(written(where, SMALL, BLUE if now else MUTED, width=width), box.move(left, 22))
    said = f"{view.short_name(line.speaker)}: {line.text}"
    screen.blit(written(said, SMALL, TEXT, width=width, lines=2), box.move(left, 40))


def _draw_lines(column: Column, view: ViewState, talk: RecordedTalk) -> None:
    """Every line of a conversation, with those that are still to come faded."""
    back = column.row(32)
    column.gui.button("‹ All conversations", partial(setattr, view, "talk", None), topleft=back.topleft)
    column.heading(f"{when(talk.start, view.scene.time)} · {building_of(talk.place)}")
    for i, line in enumerate(talk.lines, 1):
        said = line.time <= view.scene.time
        words = written(line.text, colour=TEXT if said else MUTED, width=column.width - 42, lines=12)
        go = partial(view.go_to, line.time, line.beside)
        box = column.row(words.height + 26, f"line {i}", go, on=view.scene.talks.get(talk) == line)
        if line.beside == line.speaker:
            column.gui.screen.blit(sprites.portrait(view.look_of(line.speaker), 2), box.move(-2, 4))
        speaker = written(view.short_name(line.speaker), SMALL, GOLD, bold=True, width=200)
        column.gui.screen.blit(speaker, box.move(42, 3))
        column.gui.screen.blit(words, box.move(42, 20))
