"""The viewer's side of taking part: sends inputs to a live run, and keeps its engine near the picture."""

import sqlite3
import time
from collections.abc import Callable
from functools import cached_property
from uuid import uuid4

from agents.clock import iso
from town.runfile.file import has_writer
from town.runfile.inbox import Inbox, Input
from town.viewer.view import View
from town.world.atlas import Tile
from town.world.routes import mainland

PRESENT = 60  # simulated seconds that the engine may be ahead of a picture that still counts as now
LEAD = 10  # simulated seconds that it is let run ahead of someone who takes part
PROBE_EVERY, HOLD_EVERY = 1.0, 1.0  # real seconds


class Participant:
    def __init__(self, view: View, notify: Callable[[str], None]) -> None:
        self._view, self._chronicle, self._notify = view, view.chronicle, notify
        self._run = view.chronicle.run
        self._inbox, self._id = Inbox(self._run.path), uuid4().hex
        self.pending: list[Input] = []  # sent, and not yet in the story
        self.written_to = True  # whether some process has the run open for writing
        self._probed = self._held = float("-inf")
        self._horizon: int | None = None
        self._inputs_read, self._events_read = (self._last(table) for table in ("inputs", "events"))

    @property
    def live(self) -> bool:
        return self._chronicle.status in ("loading", "running", "waiting") and self.written_to

    @property
    def in_present(self) -> bool:
        return self.live and self._chronicle.clock - self._view.playback.time <= PRESENT

    def send(self, given: Input) -> None:
        self.pending.append(given)
        if given.kind == "enter":
            self._view.visitor = given.target
            self._view.follow(given.target)
        self._view.playback.paused = False
        self._post(self._hold, lambda: self._inbox.send(given))

    def ground_near(self, x: float, y: float) -> str:
        """The nearest tile that can be walked to, as an input names it."""
        tile = (int(x), int(y))
        if tile not in self._mainland:
            tile = min(self._mainland, key=lambda each: (each[0] + 0.5 - x) ** 2 + (each[1] + 0.5 - y) ** 2)
        return f"{tile[0]},{tile[1]}"

    def tick(self, composing: bool) -> None:
        """`composing` holds the engine while an input is being typed."""
        now = time.monotonic()
        if now - self._probed >= PROBE_EVERY:
            self._probed, self.written_to = now, has_writer(self._run.path)
        if self.pending or self._view.visitor:
            self._read_news()
        if not self.live and self._chronicle.loaded:
            if self.pending:
                self._notify(f"The run ended before this reached it: {self.pending[-1].text}")
            self.pending, self._view.visitor = [], None
        if self.live and (composing or self.pending or self._view.visitor):
            if self._horizon != self._wanted_horizon or now - self._held >= HOLD_EVERY:
                self._post(self._hold)
        else:
            self.close()

    def close(self) -> None:
        if self._horizon is not None:
            self._horizon = None
            self._post(lambda: self._inbox.release(self._id))

    @cached_property
    def _mainland(self) -> set[Tile]:
        return mainland(self._view.setting.atlas)

    @property
    def _wanted_horizon(self) -> int:
        return int(self._view.playback.time) + LEAD

    def _hold(self) -> None:
        self._held, self._horizon = time.monotonic(), self._wanted_horizon
        self._inbox.hold(self._id, self._horizon)

    def _post(self, *steps: Callable[[], None]) -> None:
        try:
            for step in steps:
                step()
        except sqlite3.Error as error:
            self.pending, self._view.visitor = [], None
            self._notify(f"Cannot reach the run through a file beside it: {error}.")

    def _read_news(self) -> None:
        view, ask = self._view, self._run.db.execute
        arrived = "SELECT id, kind, target, text FROM inputs WHERE id > ? AND live AND time <= ?"
        for number, *values in ask(arrived, (self._inputs_read, iso(self._chronicle.clock))).fetchall():
            self._inputs_read, given = number, Input(*values)
            if given in self.pending:
                self.pending.remove(given)
                if given.kind == "whisper":
                    self._notify(f"Whispered to {given.target}.")
            if given.kind == "leave" and given.target == view.visitor:
                self.pending, view.visitor = (
                    [each for each in self.pending if each.target != view.visitor],
                    None,
                )
        refusals = "SELECT id, text FROM events WHERE resident = ? AND kind = 'refused' AND id > ?"
        for number, text in ask(refusals, (view.visitor, self._events_read)).fetchall():
            self._events_read = number
            self._notify(f"{text}.")

    def _last(self, table: str) -> int:
        return int(self._run.db.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()[0])
