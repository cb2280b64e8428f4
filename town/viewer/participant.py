"""The viewer's side of taking part: sends inputs to a live run, and keeps its engine near the picture."""

import logging
import sqlite3
import time
from collections.abc import Callable
from uuid import uuid4

from town.runfile.file import has_writer
from town.runfile.inbox import Hold, Inbox, Input
from town.runfile.receipts import Receipts
from town.viewer.view import ViewState

PRESENT = 60  # simulated seconds that the engine may be ahead of a picture that still counts as now
LEAD = 10  # simulated seconds that it is let run ahead of someone who takes part
PROBE_EVERY, HOLD_EVERY = 1.0, 1.0  # real seconds

_log = logging.getLogger(__name__)


class Participant:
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
