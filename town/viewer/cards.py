"""Small cards over the picture: the news being traced, a thing, the visitor's speech, and notices."""

from functools import partial

import pygame

from agents.core.persona import first_name
from town.viewer.actions import Actions
from town.viewer.gui import Gui
from town.viewer.text import written
from town.viewer.theme import BODY, GOLD, INK, MUTED, SMALL
from town.viewer.view import ViewState
from town.viewer.visit import Visit

WIDTH = 520  # pixels


def card_boxes(view: ViewState, visit: Visit) -> dict[str, pygame.Rect]:
    """Where each card that is due will go, so that labels can keep clear."""
    frame, boxes = view.camera.frame, {}
    width = min(WIDTH, frame.width - 20)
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
    others = view.chronicle.residents - (spread.origin in view.setting.looks)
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
