"""What is drawn over everything else: a question, and the list of keys."""

from dataclasses import dataclass

import pygame

from town.viewer.gui import BUTTON, Action, Gui, TextField
from town.viewer.text import written
from town.viewer.theme import BODY, GOLD, LARGE, MUTED, RAISED, SHADE, SMALL

WIDTH, MARGIN = 480, 20  # pixels
KEYS = {
    "Time": {
        **{"Space": "Pause", "+ -": "Faster, slower", "N": "Skip the night", "[ ]": "An hour back, on"},
        **{", .": "Last, next conversation", "Home End": "Start, latest moment"},
    },
    "Camera": {
        **{"Drag Arrows": "Pan", "Wheel I O": "Zoom in, out", "F": "Fit the whole town"},
        **{"L": "Follow the resident", "A": "Go where the talk is", "F11": "Full screen"},
    },
    "Looking closer": {
        **{"Click": "A person, thing or memory", "/": "Find a resident", "T": "Conversations"},
        **{"G": "Social network", "Tab": "Hide the panel", "Esc": "Close, or let go"},
    },
    "Taking part": {
        **{"W": "Whisper to the resident", "C": "Change the thing", "V": "Walk in, or leave"},
        **{"Click Arrows": "Walk, as a visitor", "Enter": "Talk, as a visitor"},
    },
}


@dataclass(frozen=True)
class Dialog:
    title: str
    about: str
    choices: list[tuple[str, Action]]  # Enter picks the first
    field: TextField | None = None
    holds: bool = False  # a live run waits while it is open


HELP = Dialog("Keys", "", [])


def draw_dialog(gui: Gui, dialog: Dialog, close: Action) -> None:
    whole = gui.screen.get_rect()
    gui.screen.fill(SHADE, special_flags=pygame.BLEND_RGB_MULT)
    gui.target(whole, "behind the dialog", click=close if dialog is HELP else None, wheel=lambda _: None)
    if dialog is HELP:
        _draw_keys(gui)
        return
    about = written(dialog.about, BODY, MUTED, width=WIDTH - 2 * MARGIN, lines=6)
    height = 2 * MARGIN + 34 + about.height + (46 if dialog.field else 0) + 14 + BUTTON
    box = pygame.Rect(0, 0, WIDTH, height).move_to(center=(whole.centerx, whole.height * 0.42))
    gui.card(box, dialog.title)
    inner = box.inflate(-2 * MARGIN, -2 * MARGIN)
    gui.screen.blit(written(dialog.title, LARGE, bold=True, width=inner.width), inner)
    gui.screen.blit(about, inner.move(0, 34))
    if dialog.field:
        gui.field(dialog.field, pygame.Rect(inner.x, inner.y + 46 + about.height, inner.width, 34))
    right = inner.right
    for i, (label, action) in enumerate([*dialog.choices, ("Cancel", close)]):
        right = gui.button(label, action, on=i == 0, bottomright=(right, inner.bottom)).left - 8


def _draw_keys(gui: Gui) -> None:
    box = pygame.Rect(0, 0, 640, 390).move_to(center=gui.screen.get_rect().center)
    gui.card(box, "keys")
    for i, (topic, keys) in enumerate(KEYS.items()):
        left, top = box.x + 24 + i % 2 * 320, box.y + 18 + i // 2 * 184
        gui.screen.blit(written(topic.upper(), SMALL, MUTED, bold=True), (left, top))
        for row, (names, meaning) in enumerate(keys.items(), 1):
            x, y = left, top + 25 * row
            for name in names.split():
                label = written(name, SMALL, GOLD, bold=True)
                cap = pygame.Rect(x, y, max(label.width + 12, 22), 21)
                gui.put(label, center=pygame.draw.rect(gui.screen, RAISED, cap, border_radius=4).center)
                x = cap.right + 4
            gui.screen.blit(written(meaning), (left + 114, y))
