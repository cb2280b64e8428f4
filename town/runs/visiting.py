"""Takes part in another process's live run by typed lines. The town moves only between them."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from uuid import uuid4

from agents.core.clock import MINUTE
from agents.core.persona import first_name
from town.errors import BadInput
from town.runfile.file import RunFile, has_writer
from town.runfile.inbox import LONGEST_INPUT, Hold, Inbox, Input
from town.runfile.receipts import Receipts
from town.scenario.fields import cleaned
from town.scenario.names import Names, cast_names, refusal_of

STEP = 20  # simulated seconds that the town may run between two looks at it
LULL = 2 * MINUTE  # of silence, after which the visitor may type again
LONGEST_WAIT = 15 * MINUTE
POLL, HOLD_EVERY = 0.05, 1.0  # real seconds
SILENCE = "…"  # a line that passes the turn
HELP = "Type 'NAME: words' to speak, words alone to reply, '/go PLACE' to walk, nothing to wait, or '/leave'."


@contextmanager
def visiting(path: Path, name: str, show: Callable[[str], object]) -> Iterator["TypedVisit"]:
    """`show` is given each line that the visitor says or hears."""
    with RunFile.open(path) as run:
        if not has_writer(path):
            raise BadInput(f"{path} is not running. Start 'town run' or 'town resume' in another terminal.")
        if cause := refusal_of(name := cleaned(name), run.setting().cast):
            raise BadInput(f"--as: {cause}")
        owners = {each.owner.casefold(): each.owner for each in run.setting().scenario.counters}
        visit, over = TypedVisit(run, owners.get(name.casefold(), name), show), Event()
        (holding := Thread(target=visit.hold_until, args=[over])).start()
        try:
            yield visit
        finally:
            over.set()
            holding.join()


class TypedVisit:
    def __init__(self, run: RunFile, name: str, show: Callable[[str], object]) -> None:
        self.run, self._name, self._show, self._setting = run, name, show, run.setting()
        self._inbox, self._receipts, self._id = Inbox(run.path), Receipts(run), uuid4().hex
        self._horizon, self._pending, self._addressee = run.time("clock"), list[Input](), ""
        (self._read,) = run.db.execute("SELECT coalesce(max(id), 0) FROM lines").fetchone()

    def hold_until(self, over: Event) -> None:
        """Repeats the hold on the clock, without which the engine takes the visitor to have left."""
        while not over.wait(HOLD_EVERY):
            self._hold()
        self._inbox.release(self._id)

    def enter(self) -> bool:
        """Returns whether the run goes on."""
        rooms = self._setting.atlas.rooms
        square = next((room for room in rooms if room.outdoors), rooms[0])
        return self._play(Input.move("enter", self._name, square.tiles[0]), 1)

    def act(self, typed: str) -> bool:
        """Returns whether the run goes on. Raises ValueError for a line that it cannot follow."""
        return self._play(self._understood(typed), LONGEST_WAIT)

    def _understood(self, typed: str) -> Input | None:
        if not typed:
            return (
                Input.line(self._name, self._addressee, SILENCE)
                if self._addressee and self._awaited()
                else None
            )
        if len(typed) > LONGEST_INPUT:
            raise ValueError(f"That is over {LONGEST_INPUT} characters.")
        command, _, place = typed.partition(" ")
        if command.casefold() == "/go":
            buildings = self._setting.atlas.buildings
            tiles = buildings[Names("building", buildings).find(place)][0].tiles
            return Input.move("walk", self._name, tiles[len(tiles) // 2])
        whom, _, words = typed.partition(":")
        named = cast_names(self._setting.scenario).exactly(whom) if words.strip() else None
        if typed.startswith("/") or not (to := named or self._addressee):
            raise ValueError(HELP)
        self._addressee = to
        return Input.line(self._name, to, words.strip() if named else typed)

    def _play(self, given: Input | None, longest: int) -> bool:
        """Until it is the visitor's turn, or talk has died down. Returns whether the run goes on."""
        run = self.run
        end = run.time("clock") + longest
        self._hold()
        if given:
            self._pending.append(given)
            self._inbox.send(given)
        while has_writer(run.path):
            with run.held_still():
                clock, awaited = run.time("clock"), self._awaited()
                arrived = self._receipts.arrived(clock)
                end = clock + LULL if self._show_talk(clock) else end
            self._pending = [each for each in self._pending if each not in arrived]
            if not self._pending and (awaited or clock >= end):
                return True
            if clock >= self._horizon:
                self._horizon = clock + STEP
                self._hold()
            time.sleep(POLL)
        return False

    def _awaited(self) -> bool:
        return (self.run.value("status"), self.run.value("cause")) == ("waiting", self._name)

    def _show_talk(self, clock: int) -> bool:
        query = "SELECT id, resident, listeners, text FROM lines WHERE id > ? ORDER BY id"
        shown = [text for kind, text in self._receipts.outcomes(self._name, clock) if kind == "refused"]
        for number, speaker, listeners, text in self.run.db.execute(query, (self._read,)).fetchall():
            self._read = number
            if self._name in (speaker, *json.loads(listeners)):
                shown.append(f"{first_name(speaker)}: {text}")
                self._addressee = speaker if speaker in self._setting.cast else self._addressee
        for text in shown:
            self._show(text)
        return bool(shown)

    def _hold(self) -> None:
        self._inbox.hold(self._id, Hold(self._horizon, self._name))
