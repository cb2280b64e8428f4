"""What is drawn over the picture: cards, notices, the minimap, dialogs and the list of keys."""

from functools import partial

import pygame
from pygame.typing import Point

from agents.core.persona import first_name
from town.viewer.actions import Actions, Dialog, Visit
from town.viewer.gui import BUTTON, Action, Gui
from town.viewer.picture import draw_dots
from town.viewer.text import written
from town.viewer.theme import BODY, GOLD, INK, LARGE, MUTED, PANEL, PAPER, RAISED, SHADE, SMALL
from town.viewer.view import ViewState

CARD_WIDTH = 520  # pixels

LARGEST_MINIMAP = (174, 124)  # pixels

DIALOG_WIDTH, MARGIN = 480, 20  # pixels
HELP = Dialog("Keys", "", [])
KEYS = {
    "Time": {
        **{"Space": "Pause", "+ -": "Faster, slower", "N": "Skip the night", "[ ]": "An hour back, on"},
        **{"{ }": "A day back, on", "D": "One day on the timeline"},
        **{", .": "Last, next conversation", "Home End": "Start, latest moment"},
    },
    "Camera": {
        **{"Drag Arrows": "Pan", "Wheel I O": "Zoom in, out", "F": "Fit the whole town"},
        **{"L": "Follow the resident", "A": "Go where the talk is", "F11": "Full screen"},
    },
    "Looking closer": {
        **{"Click": "A person, thing or memory", "/": "Find a resident", "T": "What has happened"},
        **{"G": "Social network", "B": "Colour by a value"},
        **{"Tab": "Hide the panel", "Esc": "Close, or let go"},
    },
    "Taking part": {
        **{"W": "Whisper to the resident", "C": "Change the thing", "V": "Walk in, or leave"},
        **{"Click Arrows": "Walk, as a visitor", "Enter": "Talk, as a visitor"},
    },
}


def card_boxes(view: ViewState, visit: Visit) -> dict[str, pygame.Rect]:
    """Where each card that is due will go, so that labels can keep clear."""
    frame, boxes = view.camera.frame, {}
    width = min(CARD_WIDTH, frame.width - 20)
    if view.spread:
        news = pygame.Rect(frame.left + 10, frame.top + 10, min(width, 290) if view.network else width, 50)
        below_town = view.camera.fitted and not view.network
        boxes["news"] = news.move_to(midbottom=(frame.centerx, frame.bottom - 4)) if below_town else news
    if view.visitor and visit.addressee:
        boxes["speech"] = pygame.Rect(0, 0, width, 78).move_to(
            bottomright=(min(frame.centerx + width * 0.7, frame.right - 10), frame.bottom - 10)
        )
    if view.thing:
        boxes["thing"] = pygame.Rect(0, 0, 260, 86).move_to(topright=(frame.right - 10, frame.top + 10))
    return boxes


def draw_cards(gui: Gui, view: ViewState, actions: Actions, visit: Visit) -> None:
    for name, box in card_boxes(view, visit).items():
        gui.card(box, f"{name} card")
        inner = box.inflate(-24, -12)
        if name == "news":
            _draw_news(gui, view, inner)
        elif name == "speech":
            to = written(f"To {first_name(visit.addressee or '')}", BODY, GOLD, bold=True, width=120)
            gui.screen.blit(to, inner.move(0, 3))
            if unsaid := actions.participant.unsaid:
                waiting = written(f"About to say: {unsaid[0]}", SMALL, MUTED, width=max(inner.width - 230, 1))
                gui.screen.blit(waiting, inner.move(to.width + 12, 5))
            gui.button("Walk away", visit.walk_away, topright=inner.topright)
            gui.field(visit.speech, pygame.Rect(inner.x, inner.bottom - 34, inner.width, 32))
        else:
            _draw_thing(gui, view, actions, inner)


def draw_notice(gui: Gui, frame: pygame.Rect, text: str) -> None:
    words = written(text, BODY, INK, width=max(frame.width - 80, 1), lines=3)
    box = words.get_rect(midtop=(frame.centerx, frame.top + 78))
    pygame.draw.rect(gui.screen, GOLD, box.inflate(24, 12), border_radius=8)
    gui.screen.blit(words, box)


def _draw_news(gui: Gui, view: ViewState, box: pygame.Rect) -> None:
    assert view.spread
    spread, width = view.spread, box.width - 34 * gui.interactive
    heard = len(view.knowers - {spread.origin})
    others = len(view.residents) - (spread.origin in view.setting.looks)
    title = f"{first_name(spread.origin)}'s news has reached {heard} of {others}"
    gui.screen.blit(written(title, BODY, GOLD, bold=True, width=width), box)
    gui.screen.blit(written(spread.text, SMALL, MUTED, width=width), box.move(0, 20))
    gui.button("×", partial(view.pick, None), tip="Stop tracing it (Esc)", midright=box.midright)


def _draw_thing(gui: Gui, view: ViewState, actions: Actions, box: pygame.Rect) -> None:
    assert view.thing
    place, name = view.thing
    usual = next(thing.state for thing in view.setting.atlas.by_address[place].things if thing.name == name)
    state = view.scene.states.get(view.thing, usual)
    gui.screen.blit(written(f"The {name} is {state}", BODY, bold=True, width=box.width), box)
    gui.screen.blit(written(place.replace(":", ", "), SMALL, MUTED, width=box.width), box.move(0, 20))
    change = gui.button("Change", actions.change, tip="C", bottomleft=box.move(0, -3).bottomleft)
    if state != usual:
        restore = partial(actions.restore, place, name, usual)
        gui.button("Put right", restore, midleft=(change.right + 6, change.centery))


class Minimap:
    """The whole town in a corner, with everyone on it. A click or a drag moves the camera."""

    def __init__(self, view: ViewState, overview: pygame.Surface) -> None:
        self._view = view
        self._tile = min(limit / side for limit, side in zip(LARGEST_MINIMAP, overview.size, strict=True))
        size = [max(1, round(side * self._tile)) for side in overview.size]
        scale = pygame.transform.scale if self._tile >= 2 else pygame.transform.smoothscale
        self._picture = scale(overview, size)

    @property
    def box(self) -> pygame.Rect:
        return self._picture.get_rect(bottomleft=self._view.camera.frame.bottomleft).move(12, -12)

    def draw(self, gui: Gui) -> None:
        view, box = self._view, self.box
        pygame.draw.rect(gui.screen, PANEL, box.inflate(8, 8), border_radius=5)
        gui.screen.blit(self._picture, box)
        draw_dots(gui.screen, view, box.clip(gui.screen.get_rect()), box.topleft, self._tile)
        seen = pygame.Rect([edge * self._tile for edge in view.camera.tiles_in_view()])
        pygame.draw.rect(gui.screen, PAPER, seen.move(box.topleft).clip(box), 2, 2)
        gui.target(box, "minimap", drag=self._drag)

    def _drag(self, to: Point) -> None:
        self._view.steer()
        self._view.camera.look_at((pygame.Vector2(to) - self.box.topleft) / self._tile)


def draw_dialog(gui: Gui, dialog: Dialog, close: Action) -> None:
    whole = gui.screen.get_rect()
    gui.screen.fill(SHADE, special_flags=pygame.BLEND_RGB_MULT)
    gui.target(whole, "behind the dialog", click=close if dialog is HELP else None, wheel=lambda _: None)
    if dialog is HELP:
        _draw_keys(gui)
        return
    about = written(dialog.about, BODY, MUTED, width=DIALOG_WIDTH - 2 * MARGIN, lines=6)
    height = 2 * MARGIN + 34 + about.height + (46 if dialog.field else 0) + 14 + BUTTON
    box = pygame.Rect(0, 0, DIALOG_WIDTH, height).move_to(center=(whole.centerx, whole.height * 0.42))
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
    box = pygame.Rect(0, 0, 640, 398).move_to(center=gui.screen.get_rect().center)
    gui.card(box, "keys")
    for i, (topic, keys) in enumerate(KEYS.items()):
        left, top = box.x + 24 + i % 2 * 320, box.y + 10 + i // 2 * 204
        gui.screen.blit(written(topic.upper(), SMALL, MUTED, bold=True), (left, top))
        for row, (names, meaning) in enumerate(keys.items(), 1):
            x, y = left, top + 22 * row - 2
            for name in names.split():
                label = written(name, SMALL, GOLD, bold=True)
                cap = pygame.Rect(x, y, max(label.width + 12, 22), 20)
                gui.put(label, center=pygame.draw.rect(gui.screen, RAISED, cap, border_radius=4).center)
                x = cap.right + 4
            gui.screen.blit(written(meaning), (left + 114, y))
