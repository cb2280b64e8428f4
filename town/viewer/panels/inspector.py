"""Inside one resident's head: plans and intentions, reasons, recall, memories, people, and errands."""

from functools import partial

import pygame

from agents.core.clock import DAY, moment
from agents.core.places import building_of
from agents.core.plan import Entry
from town.runfile.errands import RecordedThought, beliefs_at, errands_at, holdings_at, searches_at
from town.runfile.intentions import intentions_at
from town.viewer import sprites
from town.viewer.actions import Actions
from town.viewer.gui import BUTTON, PAD, Column, Gui, TextField
from town.viewer.panels.happenings import draw_media
from town.viewer.panels.inner_life import draw_inner_life
from town.viewer.panels.people import draw_people
from town.viewer.panels.reasons import WhyPage
from town.viewer.panels.rows import MEMORY_ROW, draw_bars, draw_standing, memory_row, when
from town.viewer.panels.values import draw_values
from town.viewer.text import written
from town.viewer.theme import BLUE, BODY, GOLD, GREEN, LARGE, MUTED, RED, RULE, SMALL, TEXT, VIOLET
from town.viewer.view import ViewState

PAGES = ("Plan", "Why", "Recall", "Memories", "People")
LEVELS = ("day", "parts", "steps")
KINDS = {"All": "", "Heard": "speech", "Insights": "reflection", "Seen": "observation", "Seeds": "seed"}
REASONS = {"intention": " · an intention", "need": " · a need", "goal": " · a goal"}
HEADER = 134  # pixels

SCORES = {"recency": GREEN, "importance": VIOLET, "relevance": BLUE}
PURPOSES = {
    "topic": "Picking something to tell",
    "view": "Weighing someone up",
    "reflect": "Reflecting",
    "plan": "Planning the day",
    "aim": "Setting an aim for tomorrow",
    "answer": "Looking for an answer",
    "approach": "Deciding whether to talk",
    "attend": "Deciding whether to attend",
    "sleep": "Going over what has mattered",
    "go": "Deciding whether to go",
}

THOUGHTS = {"failure": RED, "step": TEXT, "outcome": TEXT, "chosen": GOLD, "weighed": MUTED, "plan": MUTED}
ERRANDS_SHOWN = 12  # the latest
INDENT = 10  # pixels


class Inspector:
    def __init__(self, view: ViewState, actions: Actions) -> None:
        self._view, self._actions = view, actions
        self.page, self._kind = PAGES[0], ""
        self.search = TextField("Search these memories", 60)
        self._recall, self._why = RecallPage(view), WhyPage(view)
        scenario = view.setting.scenario
        optional = {"Errands": view.setting.economy, "Media": scenario.messages or scenario.feed}
        self._pages = (*PAGES, *filter(optional.get, optional))

    def draw(self, gui: Gui, box: pygame.Rect, name: str) -> None:
        self._draw_header(gui, pygame.Rect(box.x + PAD, box.y, box.width - 2 * PAD, HEADER), name)
        below = box.clip(box.move(0, HEADER))
        if self.page == "Memories":
            self._draw_memories(gui, below, name)
            return
        with gui.scrolling(f"{self.page} of {name}", below) as column:
            pages = {"Plan": self._draw_plan, "Why": self._why.draw, "Recall": self._recall.draw}
            pages |= {"People": partial(draw_people, self._view), "Media": partial(draw_media, self._view)}
            pages.get(self.page, partial(_draw_errands, self._view))(column, name)

    def _draw_header(self, gui: Gui, box: pygame.Rect, name: str) -> None:
        view, figure, width = self._view, self._view.scene.figure(name), box.width - 62
        gui.screen.blit(sprites.portrait(view.look_of(name), 3), box)
        gui.screen.blit(written(name, LARGE, bold=True, width=width), box.move(62, -2))
        given = view.residents.get(name)
        resident = view.setting.resident_at(given, view.heads.now + 1) if given else None
        facts = (
            " · ".join(filter(None, (str(resident.age or ""), resident.traits))) if resident else "A visitor"
        )
        gui.screen.blit(written(facts, SMALL, MUTED, width=width), box.move(62, 24))
        gui.screen.blit(
            written(figure.doing if figure else "not in town", SMALL, GOLD, width=width), box.move(62, 41)
        )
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
        size = BODY if self._pages == PAGES else SMALL
        widths = [written(page, size, bold=True).width for page in self._pages]
        margin, left = (box.width - sum(widths)) // len(widths), box.x
        for page, width in zip(self._pages, widths, strict=True):
            tab = pygame.Rect(left, box.bottom - 34, width + margin, 32)
            left = tab.right
            hovered = gui.target(tab, page, click=partial(setattr, self, "page", page))
            shown = page == self.page
            gui.put(written(page, size, TEXT if hovered or shown else MUTED, bold=shown), center=tab.center)
            if shown:
                gui.screen.fill(GOLD, (tab.x, tab.bottom - 2, tab.width, 2))

    def _draw_plan(self, column: Column, name: str) -> None:
        view = self._view
        draw_values(view, column, name)
        draw_inner_life(view, column, name)
        if meant := [
            each for each in intentions_at(view.heads.run, name, view.heads.now) if each.ended is None
        ]:
            column.heading("Means to")
        for one in meant:
            words = written(one.because, width=column.width, lines=2)
            pick = partial(view.pick, one.memory) if one.memory else None
            box = column.row(words.height + 26, f"intention {one.memory} {one.target}", pick)
            draw_standing(
                column, box, one.standing, f"{one.aim} · since {when(one.formed, view.scene.time)}", words
            )
        if commitments := [
            each for each in view.heads.commitments(name) if each.start > view.heads.now - DAY
        ]:
            column.heading("Commitments")
        for each in commitments:
            words = written(each.text, width=column.width, lines=2)
            box = column.row(words.height + 26, f"commitment {each.memory}", partial(view.pick, each.memory))
            facts = f"{each.standing} · {when(each.start, view.scene.time)} · {building_of(each.place)}"
            draw_standing(column, box, each.standing, facts, words)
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
                where = building_of(entry.place) + REASONS.get(entry.reason, "")
                place = written(where, SMALL, MUTED, width=width)
                screen.blit(place, box.move(44, words.height - 2))
            if current and finer:
                within = [each for each in finer[0] if each.end > entry.start and each.start < entry.end]
                within = [each for each in within if each.reason == entry.reason]  # or it was broken into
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


class RecallPage:
    """What a resident called to mind for their latest decision, with each memory's three scores."""

    def __init__(self, view: ViewState) -> None:
        self._view = view
        self._back, self._of = 0, ""  # how many recalls before the latest, and whose

    def draw(self, column: Column, name: str) -> None:
        view = self._view
        self._back, self._of = self._back if name == self._of else 0, name
        if (recall := view.heads.recall(name, self._back)) is None:
            self._back = 0
            column.heading("Nothing recalled yet")
            return
        column.y += 6
        top = column.row(30)
        title = PURPOSES.get(recall.purpose, recall.purpose.capitalize())
        column.gui.screen.blit(written(title, bold=True, width=top.width - 64), top.move(0, 3))
        if self._back:
            column.gui.button("›", partial(self._turn, -1), tip="A later recall", topright=top.topright)
        if view.heads.recall(name, self._back + 1):
            beside = top.move(-32, 0).topright
            column.gui.button("‹", partial(self._turn, 1), tip="An earlier recall", topright=beside)
        column.text(f"{when(recall.time, view.scene.time)}, cued by “{recall.query}”", SMALL, MUTED, lines=3)
        column.y += 6
        for scored in recall.found:
            box = memory_row(column, view, scored.memory, lines=3)
            total = written(f"{scored.score:.2f}", SMALL, bold=True)
            column.gui.put(total, topright=(box.right, box.top + 4))
            draw_bars(column, [(score, getattr(scored, score), colour) for score, colour in SCORES.items()])

    def _turn(self, by: int) -> None:
        self._back += by


def _draw_errands(view: ViewState, column: Column, name: str) -> None:
    """What they carry and believe to be where, and their errands with the thinking behind each."""
    assert view.setting.economy
    run, now, wares = view.heads.run, view.heads.now, view.setting.economy.wares
    column.heading("Carries")
    column.text(wares.tallied(holdings_at(run, now, name)))
    for errand in errands_at(run, now, name)[::-1][:ERRANDS_SHOWN]:
        column.y += 8
        words = written(errand.text[:1].upper() + errand.text[1:], bold=True, width=column.width, lines=2)
        facts = f"{errand.standing} {when(errand.time, now)} · due {when(errand.due, now)}"
        box = column.row(words.height + 26, f"errand {errand.memory}", partial(view.pick, errand.memory))
        draw_standing(column, box, errand.standing, facts, words)
        for thought in errand.thoughts:
            _draw_thought(column, thought, 0)
    for _, search in searches_at(run, now, name)[::-1][:ERRANDS_SHOWN]:
        column.heading(f"Thought ahead at {when(search.time, now)}")
        _draw_thought(column, search, 0)
    if beliefs := beliefs_at(run, now, name):
        column.heading("Last saw")
    for store, goods in beliefs.items():
        where = f"{building_of(store)}, {store.rpartition(':')[2]}"
        column.text(f"{where}: {wares.tallied(goods)}", SMALL, MUTED)


def _draw_thought(column: Column, thought: RecordedThought, depth: int) -> None:
    indent, top = min(INDENT * depth, column.width // 2), column.y
    label = "Plan: " if thought.kind == "plan" else ""
    if thought.method and not depth:
        label = f"{thought.method}, {thought.kind}: "
    if thought.value is not None:
        label += f"{thought.value:.2f}{f' ×{thought.visits}' if thought.visits else ''}  "
    colour = THOUGHTS.get(thought.kind, BLUE)
    words = written(f"{label}{thought.text}", SMALL, colour, width=column.width - indent, lines=6)
    column.gui.screen.blit(words, column.row(words.height + 4).move(indent, 0))
    for branch in thought.branches:
        _draw_thought(column, branch, depth + 1)
    if depth:
        rule = column.box.clip(column.left + indent - 6, top + 2, 1, column.y - top - 6)
        column.gui.screen.fill(RULE, rule)
