"""What the keyboard and the mouse do."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from agents.core.clock import DAY, HOUR
from town.viewer.gui import Action, Target, TextField
from town.viewer.overlays import HELP
from town.viewer.viewer import Viewer

CLICK_SLACK = 5  # pixels that the pointer may move during a click
PAN_SPEED = 700  # pixels a real second, by the arrow keys
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI


class Controls:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._gui, self._view, self._actions = viewer, viewer.gui, viewer.view, viewer.actions
        self._pressed: tuple[Target | None, tuple[int, int]] | None = None  # on what, and where
        self._panning = False
        self._arrows: set[int] = set()  # those that are panning
        self._down: set[int] = set()
        self._wheel = 0.0  # what a touchpad has turned, short of a notch
        self._swallow = ""  # a shortcut's character, which would otherwise land in the field that it opens
        view, playback = self._view, self._view.playback
        self._characters: dict[str, Action] = {
            **dict.fromkeys("+=", partial(playback.shift_speed, 1)),
            **dict.fromkeys("-_", partial(playback.shift_speed, -1)),
            **{" ": playback.toggle, "n": playback.skip_night, "f": view.fit, "a": view.tour},
            "d": view.toggle_day,
            "b": self._cycle_colouring,
            "{": lambda: playback.seek(playback.time - DAY),
            "}": lambda: playback.seek(playback.time + DAY),
            "[": lambda: playback.seek(playback.time - HOUR),
            "]": lambda: playback.seek(playback.time + HOUR),
            ",": lambda: view.go_to_talk(playback.neighbouring_talk(-1)),
            ".": lambda: view.go_to_talk(playback.neighbouring_talk(1)),
            "i": lambda: view.zoom(1, view.camera.frame.center),
            "o": lambda: view.zoom(-1, view.camera.frame.center),
            **{"l": self._follow, "/": self._search, "t": self._show_talk, "g": view.toggle_network},
            **{"w": self._actions.whisper, "c": self._actions.change, "v": viewer.visit.toggle},
            "?": partial(self._actions.ask, HELP),
        }
        self._keys: dict[int, Action] = {
            pygame.K_HOME: partial(playback.seek, 0),
            pygame.K_END: view.catch_up,
            pygame.K_TAB: view.toggle_panel,
            pygame.K_ESCAPE: self._let_go,
            pygame.K_RETURN: lambda: viewer.visit.address(viewer.visit.addressee or view.selected),
            pygame.K_F1: self._characters["?"],
            pygame.K_F11: _toggle_full_screen,
        }

    def frame(self, events: list[pygame.Event], real_seconds: float) -> bool:
        """Applies events and moves time on. Returns False once the window should close."""
        handlers: dict[int, Callable[[pygame.Event], None]] = {
            pygame.KEYDOWN: self._key,
            pygame.KEYUP: self._key_up,
            pygame.TEXTINPUT: self._text,
            pygame.MOUSEBUTTONDOWN: self._press,
            pygame.MOUSEBUTTONUP: self._release,
            pygame.MOUSEMOTION: self._move,
            pygame.MOUSEWHEEL: self._turn,
            pygame.WINDOWLEAVE: lambda _: setattr(self._gui, "pointer", (-1, -1)),
        }
        for event in events:
            handlers.get(event.type, lambda _: None)(event)
        for key in self._arrows:
            self._view.camera.pan(pygame.Vector2(ARROWS[key]) * -PAN_SPEED * real_seconds)
        held = self._pressed[0] if self._pressed else None
        self._viewer.advance(real_seconds, scrubbing=bool(held and held.name == "timeline"))
        return not (self._actions.branch or any(event.type == pygame.QUIT for event in events))

    def _key(self, event: pygame.Event) -> None:
        key = pygame.K_RETURN if event.key == pygame.K_KP_ENTER else event.key
        if key == pygame.K_RETURN and event.key in self._down:
            return  # held, it would answer the next question unread
        self._down.add(event.key)
        self._swallow, dialog = "", self._actions.dialog
        if self._gui.focus:
            self._edit(self._gui.focus, key, event.mod)
        elif dialog:
            if key == pygame.K_RETURN and dialog.choices:
                dialog.choices[0][1]()
            elif key == pygame.K_ESCAPE or (dialog is HELP and event.unicode):
                self._actions.ask(None)
        elif key in ARROWS and self._view.visitor:
            self._viewer.visit.stride(ARROWS[key])
        elif key in ARROWS:
            self._view.steer()
            self._arrows.add(key)
        elif key in self._keys:
            self._keys[key]()
        elif event.unicode.casefold() in self._characters and not event.mod & pygame.KMOD_GUI:
            self._swallow = event.unicode
            self._characters[event.unicode.casefold()]()

    def _key_up(self, event: pygame.Event) -> None:
        self._down.discard(event.key)
        self._arrows.discard(event.key)

    def _edit(self, field: TextField, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            _type(field, "")
            field.text = field.text.rstrip().rpartition(" ")[0] if modifiers & COMMAND else field.text[:-1]
        elif key == pygame.K_v and modifiers & COMMAND:
            _type(field, pygame.scrap.get_text())
        elif key == pygame.K_ESCAPE:
            self._actions.ask(None)
        elif key == pygame.K_RETURN and field.submit:
            self._gui.focus = field if self._actions.dialog else None
            field.submit()

    def _text(self, event: pygame.Event) -> None:
        if self._gui.focus and event.text != self._swallow:
            _type(self._gui.focus, event.text)
        self._swallow = ""

    def _press(self, event: pygame.Event) -> None:
        if event.button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE):
            return
        self._gui.pointer, target = event.pos, self._gui.under(event.pos)
        self._pressed, self._panning = (target, event.pos), False
        self._gui.focus = self._gui.focus if self._actions.dialog else None
        if target and target.drag:
            target.drag(event.pos)

    def _move(self, event: pygame.Event) -> None:
        self._gui.pointer = event.pos
        if self._pressed is None:
            return
        target, start = self._pressed
        if target and target.drag:
            target.drag(event.pos)
        elif not target and (self._panning or pygame.Vector2(start).distance_to(event.pos) > CLICK_SLACK):
            self._view.steer()
            self._view.camera.pan(pygame.Vector2(event.pos) - start)
            self._pressed, self._panning = (None, event.pos), True

    def _release(self, event: pygame.Event) -> None:
        if event.button > pygame.BUTTON_RIGHT or self._pressed is None:
            return
        (target, _), self._pressed = self._pressed, None
        if target and target.click and target.box.collidepoint(event.pos):
            target.click()
        elif not target and not self._panning:
            self._click_town(event.pos, walks=event.button == pygame.BUTTON_LEFT)

    def _click_town(self, pixel: tuple[int, int], walks: bool) -> None:
        view = self._view
        if name := self._viewer.person_at(pixel):
            view.select(name)
            self._viewer.visit.address(name)
        elif view.visitor and walks:
            self._viewer.visit.walk_to(*view.camera.to_map(pixel))
        else:
            view.thing = self._viewer.thing_at(pixel)

    def _turn(self, event: pygame.Event) -> None:
        if target := self._gui.under(self._gui.pointer, scrolls=True):
            if target.wheel:
                target.wheel(event.precise_y)
            return
        self._wheel += event.precise_y
        notches, self._wheel = int(self._wheel), self._wheel - int(self._wheel)
        if notches:
            self._view.zoom(notches, self._gui.pointer)

    def _follow(self) -> None:
        view = self._view
        view.follow(None if view.following == view.selected else view.selected)
        if not view.selected:
            self._actions.notify("Click a resident first.")

    def _cycle_colouring(self) -> None:
        self._view.cycle_colouring()
        if not self._view.value_names["residents"]:
            self._actions.notify("This scenario gives its residents no values to colour them by.")

    def _search(self) -> None:
        self._view.panel, self._gui.focus = "Cast", self._viewer.panel.search
        self._gui.focus.text = ""

    def _show_talk(self) -> None:
        self._view.panel, self._view.talk = "Talk", None

    def _let_go(self) -> None:
        """Escape closes one thing at a time: a thing's card, the network, a memory, and then a resident."""
        view = self._view
        if view.thing:
            view.thing = None
        elif view.network:
            view.network = False
        elif view.memory is not None:
            view.pick(None)
        else:
            view.select(None)
            view.following = None


def _type(field: TextField, text: str) -> None:
    typed = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)
    field.text, field.selected = (("" if field.selected else field.text) + typed)[: field.longest], False


def _toggle_full_screen() -> None:
    with suppress(pygame.error):  # not every display can
        pygame.display.toggle_fullscreen()
