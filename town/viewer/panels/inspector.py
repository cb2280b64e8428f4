"""Inside one resident's head: plans and commitments, recall, memories, people, and errands."""

from functools import partial

import pygame

from agents.core.clock import moment
from agents.core.persona import first_name
from agents.core.places import building_of
from agents.core.plan import Entry
from town.viewer import sprites
from town.viewer.actions import Actions
from town.viewer.gui import BUTTON, PAD, Column, Gui, TextField
from town.viewer.panels.errands import draw_errands
from town.viewer.panels.recall import RecallPage
from town.viewer.panels.rows import MEMORY_ROW, memory_row, person_row, when
from town.viewer.text import written
from town.viewer.theme import BODY, GOLD, GREEN, LARGE, MUTED, RED, RULE, SMALL, TEXT
from town.viewer.view import ViewState

PAGES = ("Plan", "Recall", "Memories", "People")
LEVELS = ("day", "parts", "steps")
KINDS = {"All": "", "Heard": "speech", "Insights": "reflection", "Seen": "observation", "Seeds": "seed"}
STANDINGS = {"accepted": GOLD, "kept": GREEN, "missed": RED}
HEADER = 134  # pixels


class Inspector:
    def __init__(self, view: ViewState, actions: Actions) -> None:
        self._view, self._actions = view, actions
        self.page, self._kind = PAGES[0], ""
        self.search = TextField("Search these memories", 60)
        self._recall = RecallPage(view)
        self._pages = (*PAGES, "Errands") if view.setting.rules else PAGES
        self._residents = {each.name: each for each in view.setting.scenario.residents}

    def draw(self, gui: Gui, box: pygame.Rect, name: str) -> None:
        self._draw_header(gui, pygame.Rect(box.x + PAD, box.y, box.width - 2 * PAD, HEADER), name)
        below = box.clip(box.move(0, HEADER))
        if self.page == "Memories":
            self._draw_memories(gui, below, name)
            return
        with gui.scrolling(f"{self.page} of {name}", below) as column:
            pages = {"Plan": self._draw_plan, "Recall": self._recall.draw, "People": self._draw_people}
            pages.get(self.page, partial(draw_errands, self._view))(column, name)

    def _draw_header(self, gui: Gui, box: pygame.Rect, name: str) -> None:
        view, figure, width = self._view, self._view.scene.figure(name), box.width - 62
        gui.screen.blit(sprites.portrait(view.look_of(name), 3), box)
        gui.screen.blit(written(name, LARGE, bold=True, width=width), box.move(62, -2))
        resident = self._residents.get(name)
        facts = (
            " · ".join(filter(None, (str(resident.age or ""), resident.traits))) if resident else "A visitor"
        )
        gui.screen.blit(written(facts, SMALL, MUTED, width=width), box.move(62, 24))
        gui.screen.blit(written(figure.doing if figure else "", SMALL, GOLD, width=width), box.move(62, 41))
        gui.target(pygame.Rect(box.topleft, (box.width, 58)), "about", tip=resident.about if resident else "")
        followed = view.following == name
        follow = partial(view.follow, None if followed else name)
        button = gui.button("Follow", follow, on=followed, tip="L", topleft=(box.x, box.y + 64))
        if resident:
            tip = "Put a thought in their head (W)"
            gui.button("Whisper", self._actions.whisper, tip=tip, topleft=(button.right + 6, button.y))
        self._draw_tabs(gui, box)

    def _draw_tabs(self, gui: Gui, box: pygame.Rect) -> None:
        gui.screen.fill(RULE, (box.x, box.bottom - 3, box.width, 1))
        widths = [written(page, bold=True).width for page in self._pages]
        margin, left = (box.width - sum(widths)) // len(widths), box.x
        for page, width in zip(self._pages, widths, strict=True):
            tab = pygame.Rect(left, box.bottom - 34, width + margin, 32)
            left = tab.right
            hovered = gui.target(tab, page, click=partial(setattr, self, "page", page))
            shown = page == self.page
            gui.put(written(page, BODY, TEXT if hovered or shown else MUTED, bold=shown), center=tab.center)
            if shown:
                gui.screen.fill(GOLD, (tab.x, tab.bottom - 2, tab.width, 2))

    def _draw_plan(self, column: Column, name: str) -> None:
        view = self._view
        if commitments := view.heads.commitments(name):
            column.heading("Commitments")
        for each in commitments:
            words = written(each.text, width=column.width, lines=2)
            box = column.row(words.height + 26, f"commitment {each.memory}", partial(view.pick, each.memory))
            facts = f"{each.standing} · {when(each.start, view.scene.time)} · {building_of(each.place)}"
            colour = STANDINGS.get(each.standing, MUTED)
            column.gui.screen.blit(written(facts, SMALL, colour, bold=True, width=box.width), box.move(0, 4))
            column.gui.screen.blit(words, box.move(0, 21))
        column.heading("The day, this block, and this hour")
        levels = [view.heads.plan(name, level) for level in LEVELS]
        if not levels[0]:
            column.text("Nothing is planned yet.", colour=MUTED)
        self._draw_entries(column, levels[0], levels[1:], 0)

    def _draw_entries(
        self, column: Column, entries: list[Entry], finer: list[list[Entry]], depth: int
    ) -> None:
        """The entry that is in force opens into the next level."""
        screen, time, indent = column.gui.screen, self._view.scene.time, 14 * depth
        top = column.y
        for entry in entries:
            current = entry.start <= time < entry.end
            past = entry.end <= time
            colour, brief = GOLD if current else MUTED if past else TEXT, depth or past
            width = column.width - indent - 44
            size = SMALL if brief else BODY
            words = written(entry.text, size, colour, bold=current, width=width, lines=1 if past else 2)
            box = column.row(words.height + (2 if brief else 20))
            hour = written(f"{moment(entry.start):%H:%M}", SMALL, GOLD if current else MUTED)
            screen.blit(hour, box.move(indent, 0 if brief else 2))
            screen.blit(words, box.move(indent + 44, 0))
            if not brief:
                place = written(building_of(entry.place), SMALL, MUTED, width=width)
                screen.blit(place, box.move(44, words.height - 2))
            if current and finer:
                within = [each for each in finer[0] if each.end > entry.start and each.start < entry.end]
                self._draw_entries(column, within, finer[1:], depth + 1)
        if depth and entries:
            screen.fill(RULE, pygame.Rect(column.left + indent - 8, top, 2, column.y - top).clip(column.box))
            column.y += 4

    def _draw_memories(self, gui: Gui, box: pygame.Rect, name: str) -> None:
        left, heads, words = box.x + PAD, self._view.heads, self.search.text.strip()
        gui.field(self.search, pygame.Rect(left, box.y + 6, box.width - 2 * PAD, 30))
        for label, kind in KINDS.items():
            choose = partial(setattr, self, "_kind", kind)
            left = gui.button(label, choose, on=kind == self._kind, topleft=(left, box.y + 42)).right + 5
        below = box.clip(box.move(0, 48 + BUTTON))
        with gui.scrolling(f"memories of {name} {self._kind} {words}", below) as column:
            if not (count := heads.count(name, self._kind, words)):
                column.text("No such memory, so far.", colour=MUTED)
            with column.rows(count, MEMORY_ROW) as shown:
                for memory in heads.stream(name, shown, self._kind, words):
                    memory_row(column, self._view, memory, height=MEMORY_ROW)

    def _draw_people(self, column: Column, name: str) -> None:
        view = self._view
        met, opinions = view.chronicle.talks.met(name, view.scene.time), view.heads.views(name)
        column.heading(f"Has talked with {len(met)}")
        for other in sorted(met, key=lambda other: -met[other]):
            opinion = opinions.get(other)
            note = opinion.text if opinion else f"{first_name(name)} has formed no view yet."
            count = f"{met[other]} talk{'s' * (met[other] > 1)}"
            person_row(column, view, other, note, partial(view.find, other), aside=count, lines=3)
