"""Everyone in the town, and a search among them."""

import unicodedata
from functools import lru_cache, partial

import pygame

from agents.core.places import building_of
from town.viewer.gui import PAD, Gui, TextField
from town.viewer.panels.rows import PERSON_ROW, person_row
from town.viewer.theme import MUTED
from town.viewer.view import ViewState


class CastPanel:
    def __init__(self, view: ViewState) -> None:
        self._view = view
        self.search = TextField("Find by name, job or home", 60, submit=self._find_first)
        self._matching = lru_cache(1)(self._match)

    def draw(self, gui: Gui, box: pygame.Rect) -> None:
        view, names = self._view, self._matching(self.search.text)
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

    def _match(self, text: str) -> list[str]:
        """Those whose name holds the words come before those of whom it is only said."""
        words, residents = _plain(text).split(), self._view.setting.scenario.residents

        def holds(about: str) -> bool:
            return all(word in _plain(about) for word in words)

        found = [r.name for r in residents if holds(f"{r.name} {r.about} {r.traits} {r.home} {r.work or ''}")]
        return sorted(found, key=lambda name: not holds(name))

    def _find_first(self) -> None:
        for name in self._matching(self.search.text)[:1]:
            self._view.find(name)


def _plain(text: str) -> str:
    """Without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
