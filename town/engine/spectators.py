"""The people who take part in a live run: takes in what they send, and keeps the clock near their picture."""

import time

from town.engine.outside import Outside
from town.inference.control import RunControl
from town.runfile.file import RunFile
from town.runfile.inbox import Hold, Inbox, Input

LOOK_EVERY = 0.02  # real seconds between looks in the inbox


class Spectators:
    """Holding the clock back uses no simulated time, so only inputs can change the story."""

    def __init__(self, run: RunFile, control: RunControl) -> None:
        self._run, self._control = run, control
        self._inbox = Inbox(run.path)
        self._holds: list[Hold] = []
        self._looked, self._reported = float("-inf"), ("loading", "")

    def look_next(self) -> None:
        """What was sent before a step must come in at its start, however soon it follows the last."""
        self._looked = float("-inf")

    def allows(self, outside: Outside, written: int, until: int) -> int:
        """The last second that may be run now. Waits until that is later than `written`."""
        while True:
            if self._holds or time.monotonic() - self._looked >= LOOK_EVERY:
                self._look(outside, written)
            horizon = min([until, *(hold.horizon for hold in self._holds)])
            waiting = (name for name, visitor in outside.visitors.items() if visitor.awaited)
            awaited = next((name for name in waiting if name not in self._control.visitors), "")
            if outside.upcoming == written + 1 or (horizon > written and not awaited):
                self._report("running", "")
                return max(horizon, written + 1)
            self._report("waiting", awaited)
            self._control.meanwhile()
            self._control.stop.wait(LOOK_EVERY)
            self._control.check()

    def _look(self, outside: Outside, written: int) -> None:
        self._looked = time.monotonic()
        if (collected := self._inbox.collect()) is None:
            return
        sent, self._holds = collected
        played = {hold.visitor for hold in self._holds} | self._control.visitors
        # Their window has closed, or this is a resume or a fork.
        gone = [name for name, each in outside.visitors.items() if each.staying and name not in played]
        for given in (*sent, *(Input("leave", name) for name in gone)):
            outside.add(written + 1, given)

    def _report(self, status: str, cause: str) -> None:
        if (status, cause) != self._reported:
            self._reported = status, cause
            self._run.note(status=status, cause=cause)
