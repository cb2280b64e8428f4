"""Doing something to the town: the questions that lead up to an input, and where it then goes."""

import logging
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from uuid import uuid4

from agents.core.clock import moment
from agents.core.persona import first_name
from town.runfile.file import has_writer
from town.runfile.inbox import Branch, Hold, Inbox, Input
from town.runfile.receipts import Receipts
from town.runfile.talks import Spoken
from town.scenario.fields import cleaned
from town.scenario.names import refusal_of
from town.viewer.gui import Action, Gui, TextField
from town.viewer.view import ViewState
from town.world.atlas import Tile
from town.world.routes import Routes

PRESENT = 60  # simulated seconds that the engine may be ahead of a picture that still counts as now
LEAD = 10  # simulated seconds that it is let run ahead of someone who takes part
PROBE_EVERY, HOLD_EVERY = 1.0, 1.0  # real seconds

_log = logging.getLogger(__name__)

NOTICE_LASTS = 6.0  # real seconds

LONGEST_NAME = 30  # characters
STRIDE = 4  # tiles that an arrow key takes a visitor


class Participant:
    """Sends inputs to a live run, and keeps its engine near the picture."""

    def __init__(self, view: ViewState, notify: Callable[[str], None]) -> None:
        self._view, self._chronicle, self._notify = view, view.chronicle, notify
        self._path, self._receipts = view.chronicle.run.path, Receipts(view.chronicle.run)
        self._inbox, self._id = Inbox(self._path), uuid4().hex
        self.pending: list[Input] = []  # sent, and not yet in the story
        self.unsaid: list[str] = []  # the visitor's lines that are waiting for their turn
        self._written_to = True  # whether some process has the run open for writing
        self._probed = self._held_at = float("-inf")
        self._held: Hold | None = None

    @property
    def live(self) -> bool:
        return self._chronicle.status in ("loading", "running", "waiting") and self._written_to

    @property
    def in_present(self) -> bool:
        return self.live and self._chronicle.clock - self._view.playback.time <= PRESENT

    @property
    def awaited(self) -> bool:
        """Whether the town is waiting for a line from this window."""
        waiting = (self._chronicle.status, self._chronicle.cause) == ("waiting", self._view.visitor)
        return waiting and not self.pending

    def send(self, given: Input) -> None:
        self.pending.append(given)
        if given.kind == "enter":
            self._view.visitor = given.target
            self._view.follow(given.target)
        elif given.kind == "say":
            self.unsaid.append(given.words)
        self._view.playback.paused = False
        self._post(self._hold, lambda: self._inbox.send(given))

    def tick(self, composing: bool) -> None:
        """`composing` holds the engine while an input is being typed."""
        now = time.monotonic()
        if now - self._probed >= PROBE_EVERY:
            self._probed, self._written_to = now, has_writer(self._path)
        self._read_receipts()
        if not self.live and self._chronicle.loaded:
            self._give_up("The run ended first.", self._notify)
        if not (self.live and (composing or self.pending or self._view.visitor)):
            self._release()
        elif self._held != self._wanted or now - self._held_at >= HOLD_EVERY:
            self._post(self._hold)

    def close(self) -> None:
        self._give_up("The window closed first.", _log.warning)
        self._release()

    @property
    def _wanted(self) -> Hold:
        return Hold(int(self._view.playback.time) + LEAD, self._view.visitor)

    def _hold(self) -> None:
        self._held_at, self._held = time.monotonic(), self._wanted
        self._inbox.hold(self._id, self._held)

    def _release(self) -> None:
        if self._held:
            self._held = None
            self._post(lambda: self._inbox.release(self._id))

    def _post(self, *steps: Callable[[], None]) -> None:
        try:
            for step in steps:
                step()
        except sqlite3.Error as error:
            self._notify(cause := f"Cannot reach the run through a file beside it: {error}.")
            self._give_up(cause, self._notify)

    def _give_up(self, cause: str, tell: Callable[[str], None]) -> None:
        if lost := dict.fromkeys(filter(None, (*(each.words for each in self.pending), *self.unsaid))):
            tell(f"{cause} This may not have reached the town: {' / '.join(lost)}")
        self.pending, self.unsaid, self._view.visitor = [], [], None

    def _read_receipts(self) -> None:
        view, clock = self._view, self._chronicle.clock
        for kind, text in self._receipts.outcomes(view.visitor, clock) if view.visitor else ():
            self.unsaid = [words for words in self.unsaid if not text.endswith(words)]
            if kind == "refused":
                self._notify(text)
        for given in self._receipts.arrived(clock):
            if given in self.pending:
                self.pending.remove(given)
                if given.kind in ("whisper", "change"):
                    self._notify(f"Whispered to {given.target}." if given.kind == "whisper" else "Changed.")
            if given.kind == "leave" and given.target == view.visitor:
                self.pending = [each for each in self.pending if each.target != view.visitor]
                self.unsaid, view.visitor = [], None


@dataclass(frozen=True)
class Dialog:
    title: str
    about: str
    choices: list[tuple[str, Action]]  # Enter picks the first
    field: TextField | None = None
    holds: bool = False  # a live run waits while it is open


class Actions:
    """Whispers and changes, with the dialog and the notice that are on screen."""

    def __init__(self, view: ViewState, gui: Gui) -> None:
        self._view, self._gui = view, gui
        self.participant = Participant(view, self.notify)
        self.dialog: Dialog | None = None
        self.branch: Branch | None = None
        self.notice, self._notice_left = "", 0.0
        self._drafts: dict[str, TextField] = {}  # by target; what was typed is kept until it is sent

    def notify(self, text: str) -> None:
        self.notice, self._notice_left = text, NOTICE_LASTS

    def tick(self, real_seconds: float) -> None:
        self._notice_left -= 0 if self.participant.pending else real_seconds
        self.notice = self.notice if self._notice_left > 0 else ""
        self.participant.tick(composing=bool(self.dialog and self.dialog.holds))

    def ask(self, dialog: Dialog | None) -> None:
        self.dialog, self._gui.focus = dialog, dialog.field if dialog else None

    def ask_for(
        self, field: TextField, title: str, about: str, verb: str, then: Callable[[str], object]
    ) -> None:
        field.submit = lambda: cleaned(field.text) and then(cleaned(field.text))
        self.ask(Dialog(title, about, [(verb, field.submit)], field, holds=True))

    def whisper(self) -> None:
        if (name := self._view.selected) not in self._view.setting.looks or name is None:
            self.notify("Click a resident first.")
            return
        about = "They take it as their own thought. Name a place and a time, and they may go there."
        field = self._drafts.setdefault(name, TextField("You have just..."))
        send = partial(self._offer, "whisper", name)
        self.ask_for(field, f"Whisper to {first_name(name)}", about, "Whisper", send)

    def change(self) -> None:
        if not self._view.thing:
            self.notify("Click a thing first, such as a stove.")
            return
        place, thing = self._view.thing
        about, address = "Say what state it is in. Whoever is in the room will notice.", f"{place}:{thing}"
        field = self._drafts.setdefault(address, TextField("on fire"))
        self.ask_for(field, f"The {thing} is...", about, "Change it", partial(self._offer, "change", address))

    def restore(self, place: str, thing: str, usual: str) -> None:
        self._offer("change", f"{place}:{thing}", usual)

    def offer(self, given: Input, sent: Action = lambda: None) -> None:
        """Sends an input if the picture is of now. The past cannot change, so there it offers a fork."""
        view, now = self._view, self._view.chronicle.end
        self.ask(None)
        if self.participant.in_present or given.kind == "leave":
            self.participant.send(given)
            sent()
            return
        shown, choices = f"{moment(int(view.playback.time)):%H:%M}", list[tuple[str, Action]]()
        about = "This run is not going on."
        if self.participant.live:
            about = f"The town has already reached {moment(now):%H:%M}."
            choices.append(("Catch up and do it", partial(self._catch_up, given, sent)))
        if given.kind not in ("walk", "say"):
            about += f" A fork is a new run that shares the past up to {shown}, and then goes its own way."
            choices.append((f"Fork at {shown}", partial(self._fork, given)))
        self.ask(Dialog("That moment is past", about, choices, holds=True))

    def _offer(self, kind: str, target: str, text: str) -> None:
        def sent() -> None:
            self._drafts.pop(target, None)
            self.notify("Sent. It takes effect as soon as the town moves on.")

        self.offer(Input(kind, target, text), sent)

    def _catch_up(self, given: Input, sent: Action) -> None:
        self._view.catch_up()
        self.offer(given, sent)

    def _fork(self, given: Input) -> None:
        self.branch = Branch(int(self._view.playback.time), given)


class Visit:
    """Playing a visitor: entering, walking, and choosing whom to talk to."""

    def __init__(self, view: ViewState, gui: Gui, actions: Actions) -> None:
        self._view, self._gui, self._actions = view, gui, actions
        self.addressee: str | None = None  # whom the visitor is talking to, or about to
        self.speech = TextField("Say something, and press Enter", submit=self._say)
        self._name = TextField("Your name", LONGEST_NAME, "Visitor")
        self._prompted: Spoken | None = None  # the line after which the keyboard was last given to `speech`
        self._striding: tuple[Tile, Tile] | None = None  # the way of the last arrow key, and its goal

    def tick(self) -> None:
        """Whoever speaks to the visitor becomes the addressee, unless a line for another is being typed."""
        view = self._view
        if not view.visitor:
            self._stop_talking()
        for line in view.scene.talks.values():
            new = line != self._prompted and line.act != "leave" and not (self.addressee and self.speech.text)
            if view.visitor in line.listeners and (
                new or (self._actions.participant.awaited and not self.addressee)
            ):
                self._prompted = line
                self.address(line.speaker)

    def toggle(self) -> None:
        if visitor := self._view.visitor:
            self._actions.offer(Input("leave", visitor))
            return
        about = "Click the ground to walk, and a resident to talk. The town waits for your lines."
        self._name.selected = True
        self._actions.ask_for(self._name, "Walk in as a visitor", about, "Walk in", self._enter)

    def walk_to(self, x: float, y: float) -> None:
        if visitor := self._view.visitor:
            self._stop_talking()
            self._striding = None
            self._view.follow(visitor)
            self._actions.offer(Input.move("walk", visitor, self._ground_near(x, y)))

    def stride(self, way: Tile) -> None:
        """A key that is held repeats, and sends a new goal only as the last comes near."""
        if (figure := self._view.scene.figure(self._view.visitor)) is None:
            return
        (x, y), (last_way, goal) = figure.tile, self._striding or (None, figure.tile)
        if last_way == way and abs(goal[0] - x) + abs(goal[1] - y) >= STRIDE - 1:
            return
        for _ in range(STRIDE):
            ahead = (x + way[0], y + way[1])
            x, y = ahead if self._view.setting.atlas.walkable(ahead) else (x, y)
        if (way, (x, y)) != self._striding:
            self.walk_to(x, y)
            self._striding = way, (x, y)

    def walk_away(self) -> None:
        if figure := self._view.scene.figure(self._view.visitor):
            self.walk_to(*figure.tile)

    def address(self, name: str | None) -> None:
        if self._view.visitor and name in self._view.setting.looks:
            self.addressee, self._striding = name, None
            self._gui.focus = self._gui.focus if self._actions.dialog else self.speech

    def _enter(self, name: str) -> None:
        view = self._view
        others = [figure.name for figure in view.scene.figures if self._actions.participant.in_present]
        if cause := refusal_of(name, (*view.setting.cast, *others)):
            self._actions.notify(cause)
            return
        middle = view.camera.to_map(view.camera.frame.center)
        self._actions.offer(Input.move("enter", name, self._ground_near(middle.x, middle.y + 2)))

    def _say(self) -> None:
        def sent() -> None:
            self.speech.text, self._gui.focus = "", self.speech

        if self._view.visitor and self.addressee and (words := cleaned(self.speech.text)):
            self._actions.offer(Input.line(self._view.visitor, self.addressee, words), sent)

    def _stop_talking(self) -> None:
        self.addressee = None
        self._gui.focus = None if self._gui.focus is self.speech else self._gui.focus

    def _ground_near(self, x: float, y: float) -> Tile:
        if (int(x), int(y)) in self._mainland:
            return int(x), int(y)
        return min(self._mainland, key=lambda tile: (tile[0] + 0.5 - x) ** 2 + (tile[1] + 0.5 - y) ** 2)

    @cached_property
    def _mainland(self) -> set[Tile]:
        return Routes(self._view.setting.atlas).mainland()
