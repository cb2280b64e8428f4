"""What a resident called to mind for their latest decision, with each memory's three scores."""

from functools import partial

import pygame

from town.runfile.head import Scored
from town.viewer.gui import Column
from town.viewer.panels.rows import memory_row, when
from town.viewer.text import written
from town.viewer.theme import BLUE, GREEN, MUTED, RULE, SMALL, VIOLET
from town.viewer.view import ViewState

SCORES = {"recency": GREEN, "importance": VIOLET, "relevance": BLUE}
PURPOSES = {
    "topic": "Picking something to tell",
    "view": "Weighing someone up",
    "reflect": "Reflecting",
    "plan": "Planning the day",
    "aim": "Setting an aim for tomorrow",
}


class RecallPage:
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
            _draw_scores(column, scored)

    def _turn(self, by: int) -> None:
        self._back += by


def _draw_scores(column: Column, scored: Scored) -> None:
    screen, box = column.gui.screen, column.row(34)
    for i, (score, colour) in enumerate(SCORES.items()):
        bar = pygame.Rect(box.x + i * (box.width + 8) // 3, box.y + 16, (box.width + 8) // 3 - 8, 4)
        value = getattr(scored, score)
        screen.blit(written(f"{score} {value:.2f}", 11, colour), (bar.x, box.y - 2))
        pygame.draw.rect(screen, RULE, bar)
        pygame.draw.rect(screen, colour, (bar.topleft, (bar.width * min(max(value, 0), 1), bar.height)))
