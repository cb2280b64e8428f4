"""The side panel: its tabs, and which page is shown."""

from functools import partial

import pygame

from town.viewer.actions import Actions
from town.viewer.gui import PAD, Gui
from town.viewer.panels.cast import CastPanel
from town.viewer.panels.feed import draw_feed
from town.viewer.panels.inspector import Inspector
from town.viewer.panels.memory import draw_memory
from town.viewer.theme import PANEL, RULE
from town.viewer.view import ViewState

TABS = 40  # pixels


class SidePanel:
    def __init__(self, view: ViewState, actions: Actions) -> None:
        self._view = view
        self.cast, self.inspector = CastPanel(view), Inspector(view, actions)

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
            self.inspector.draw(gui, below, view.selected)
        elif view.panel == "Memory" and view.memory is not None:
            draw_memory(gui, view, below, view.memory)
        elif view.panel == "Cast":
            self.cast.draw(gui, below)
        else:
            draw_feed(gui, view, below)
