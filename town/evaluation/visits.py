"""Plays a case's visitor, through the inputs that a person at a viewer sends."""

from dataclasses import astuple, replace
from math import inf

from agents.core.clock import MINUTE, from_iso
from town.evaluation.cases import Visit
from town.evaluation.lines import last_answer, lines_of
from town.runfile.file import RunFile
from town.runfile.inbox import Hold, Inbox, Input
from town.runfile.routes import tile_at
from town.runs.launcher import RunHandle

STEP = 10  # simulated seconds between looks at the talk, which is less than a line takes
PATIENCE = 2 * MINUTE  # that the visitor waits for an answer to their last line


class _StandingInbox(Inbox):
    def hold(self, viewer: str, hold: Hold) -> None:
        """It never lapses, so the engine looks before every second, however long a model has taken."""
        with self._opened() as db:
            db.execute("INSERT OR REPLACE INTO holds VALUES (?, ?, ?, ?)", (viewer, *astuple(hold), inf))


def pay_visit(run: RunHandle, visit: Visit) -> None:
    """Advances a run that has not begun, until the visitor sets off home or the run ends."""
    file, name, inbox = run.file, visit.visitor, _StandingInbox(run.file.path)

    def leave() -> None:
        inbox.send(Input("leave", name))
        inbox.release(name)

    def leave_if_awaited() -> None:
        """The clock stands still for a visitor whose turn has come with nothing left to say."""
        if (file.value("status"), file.value("cause")) == ("waiting", name):
            leave()

    run.control = replace(run.control, meanwhile=leave_if_awaited)
    inbox.hold(name, Hold(run.end, name))
    run.advance(max(visit.at - 1, run.now))  # nobody has a place until the first second has been run
    inbox.send(Input.move("enter", name, tile_at(file, visit.to, run.now) or (0, 0)))
    for words in visit.lines:  # a visitor says them in order, one on each turn
        inbox.send(Input.line(name, visit.to, words))
    while run.now < run.end and not _is_over(file, visit, run.now):
        run.advance(min(run.now + STEP, run.end))
    leave()


def _is_over(run: RunFile, visit: Visit, now: int) -> bool:
    tried = "SELECT count(*), max(time) FROM events WHERE resident = ? AND kind IN ('say', 'refused')"
    count, last = run.db.execute(tried, (visit.visitor,)).fetchone()
    if count < len(visit.lines):
        return False
    return now >= from_iso(last) + PATIENCE or last_answer(lines_of(run), visit, visit.to) is not None
