"""The side panel: its tabs, and its pages for what has happened, the cast and one memory."""

import unicodedata
from bisect import bisect_right
from functools import lru_cache, partial

import pygame

from agents.core.places import building_of
from town.runfile.happenings import SPEECH
from town.runfile.head import RecordedMemory
from town.runfile.talks import RecordedTalk
from town.viewer import sprites
from town.viewer.actions import Actions
from town.viewer.gui import BUTTON, PAD, Column, Gui, TextField
from town.viewer.panels.happenings import HAPPENING_ROW, happening_row
from town.viewer.panels.inspector import Inspector
from town.viewer.panels.rows import PERSON_ROW, memory_row, person_row, when
from town.viewer.text import written
from town.viewer.theme import BLUE, GOLD, MUTED, PANEL, RULE, SMALL, TEXT
from town.viewer.view import ViewState

TABS = 40  # pixels

ALL = "All"  # kinds of happening

INDENT, DEEPEST = 16, 4  # pixels; levels, past which a click goes on


class SidePanel:
    def __init__(self, view: ViewState, actions: Actions) -> None:
        self._view, self._inspector = view, Inspector(view, actions)
        self.search = TextField("Find by name, job or home", 60, submit=self._find_first)
        self._matching = lru_cache(1)(self._match)
        self._kind = ALL

    def draw(self, gui: Gui, box: pygame.Rect) -> None:
        view, left = self._view, box.left + PAD
        gui.screen.fill(PANEL, box)
        gui.screen.fill(RULE, (box.left, box.top, box.width, 1))
        gui.target(box, "panel")
        pages = {"Talk": True, "Cast": True, "Resident": view.selected, "Memory": view.memory is not None}
        for page in filter(pages.__getitem__, pages):
            show = partial(setattr, view, "panel", page)
            left = gui.button(page, show, on=view.panel == page, topleft=(left, box.top + 8)).right + 6
        below = box.clip(box.move(0, TABS if gui.interactive else PAD))
        if view.panel == "Resident" and view.selected:
            self._inspector.draw(gui, below, view.selected)
        elif view.panel == "Memory" and view.memory is not None:
            _draw_memory(gui, view, below, view.memory)
        elif view.panel == "Cast":
            self._draw_cast(gui, below)
        else:
            self._draw_happenings(gui, below)

    def _draw_happenings(self, gui: Gui, box: pygame.Rect) -> None:
        """Newest first. A click goes there, and opens a conversation's lines."""
        view, happenings = self._view, self._view.chronicle.happenings
        if view.talk:
            with gui.scrolling(f"lines at {view.talk.start}", box) as column:
                _draw_lines(column, view, view.talk)
            return
        kinds = [kind for kind, found in happenings.by_kind.items() if found]
        if kinds[1:]:
            left = box.x + PAD
            for kind in (ALL, *kinds):
                choose = partial(setattr, self, "_kind", kind)
                left = gui.button(kind, choose, on=kind == self._kind, topleft=(left, box.y)).right + 3
            box = box.clip(box.move(0, BUTTON + 6))
        listed = happenings.by_kind.get(self._kind, happenings.all)
        with gui.scrolling(f"feed of {self._kind}", box) as column:
            if not (count := bisect_right(listed, view.scene.time, key=lambda each: each.start)):
                column.text("Nothing yet." if {*kinds} - {SPEECH} else "Nobody has spoken yet.", colour=MUTED)
            with column.rows(count, HAPPENING_ROW) as shown:
                for happening in (listed[count - 1 - row] for row in shown):
                    if isinstance(happening, RecordedTalk):
                        _draw_talk(column, view, happening)
                    else:
                        happening_row(column, view, happening)

    def _draw_cast(self, gui: Gui, box: pygame.Rect) -> None:
        """Everyone in the town, and a search among them."""
        view, names = self._view, self._matches()
        gui.field(self.search, pygame.Rect(box.x + PAD, box.y + 2, box.width - 2 * PAD, 30))
        with gui.scrolling("cast", box.clip(box.move(0, 38))) as column:
            if not names:
                column.text("Nobody matches.", colour=MUTED)
            with column.rows(len(names), PERSON_ROW) as shown:
                for name in names[shown.start : shown.stop]:
                    figure = view.scene.figure(name)
                    place = building_of(view.setting.atlas.address_at(figure.tile)) if figure else ""
                    doing = figure.doing if figure else ""
                    person_row(column, view, name, doing, partial(view.find, name), aside=place[:20])

    def _matches(self) -> list[str]:
        return self._matching(self.search.text, len(self._view.residents))

    def _match(self, text: str, count: int) -> list[str]:
        """Those whose name holds the words come before those of whom it is only said."""
        words, residents = _plain(text).split(), self._view.setting.scenario.residents[:count]

        def holds(about: str) -> bool:
            return all(word in _plain(about) for word in words)

        found = [r.name for r in residents if holds(f"{r.name} {r.about} {r.traits} {r.home} {r.work or ''}")]
        return sorted(found, key=lambda name: not holds(name))

    def _find_first(self) -> None:
        for name in self._matches()[:1]:
            self._view.find(name)


def _plain(text: str) -> str:
    """Without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def _draw_talk(column: Column, view: ViewState, talk: RecordedTalk) -> None:
    screen, time, talks = column.gui.screen, view.scene.time, view.chronicle.talks
    number = talks.all.index(talk, talks.count(talk.start - 1)) + 1
    people, now = talk.people(time), view.scene.talks.get(talk)
    line = now or talk.gist(time)
    box = column.row(HAPPENING_ROW, f"conversation {number}", partial(view.go_to_talk, talk), on=bool(now))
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


def _draw_memory(gui: Gui, view: ViewState, box: pygame.Rect, number: int) -> None:
    """What one memory rests on, as a tree, and whom it has reached."""
    with gui.scrolling(f"about memory {number}", box) as column:
        if (memory := view.heads.memory(number)) is None:
            return
        memory_row(column, view, memory, lines=14, owner=True)
        if view.heads.sources(number):
            column.heading("Where it came from" if memory.kind == "speech" else "Evidence")
            _draw_sources(column, view, memory, 1)
        _draw_tellings(column, view)


def _draw_sources(column: Column, view: ViewState, memory: RecordedMemory, depth: int) -> None:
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
