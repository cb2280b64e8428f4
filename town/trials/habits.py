"""The trial `swiftsage`: habits, against a fast path that is taken as often but at random."""

import json
import random
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import fmean
from threading import Lock
from typing import Any

from agents.core.requests import Request
from agents.models.interface import Model, Reply
from town.generation.names import invented_names
from town.runfile.calls import CallLog
from town.runfile.file import RunFile
from town.scenario.loading import load
from town.trials.lab import Lab
from town.trials.ledger import Arm
from town.trials.meter import wrapped

DAYS = ("2026-01-05", "2026-01-06")
OCCASIONS = ("a meeting", "a lesson", "an interview", "a rehearsal", "a talk", "a chess match")
ROLES = ("translator", "bookbinder", "composer", "tailor", "mapmaker")
HOURS = (11, 14, 17)  # of a day's appointments, each told of two hours before. One is then called off.


def swiftsage(lab: Lab, dice: random.Random) -> tuple[Arm, Arm]:
    """One resident lives two like days, and has appointments sprung on them."""
    (scenario, standing), seed = _scenario(dice), dice.randrange(10**6)
    with lab.ran(scenario | {"habits": True}, seed) as run:
        (fast,) = run.db.execute("SELECT count(*) FROM habits").fetchone()
        method = _arm(run, standing, CallLog(run).spent()[0], fast)
    gate = _Gate(method.more["fast"], dice)
    # In whole batches, so that the gate sees the questions in one order even with a server.
    gated = wrapped(lab.asker.model, gate.answer, batched=True)
    with lab.ran(scenario | {"habits": False}, seed, gated) as run:
        return method, _arm(run, standing, CallLog(run).spent()[0] - gate.fired, gate.fired)


def _arm(run: RunFile, standing: set[str], calls: int, fast: int) -> Arm:
    """Calls are not scored, since a control that repeats itself has a duller day, with fewer questions."""
    came = {starts for (starts,) in run.db.execute("SELECT starts FROM commitments WHERE standing = 'kept'")}
    kept, in_vain, tokens = len(came & standing), len(came - standing), sum(CallLog(run).spent()[1:])
    fitting = _fitting(run)
    more = {"kept": kept, "in vain": in_vain, "fitting": fitting, "fast": fast / (calls + fast)}
    return Arm(max(kept - in_vain, 0) / len(standing) * fitting, calls, more | {"tokens": tokens})


def _fitting(run: RunFile) -> float:
    """The share of activities whose steps are not wholly those that were first given for another."""
    first_for, fits = dict[str, str](), []
    for activity, entries in run.db.execute(
        "SELECT why, entries FROM plans WHERE level = 'steps' ORDER BY id"
    ):
        steps = [each["text"] for each in json.loads(entries)]
        fits.append(activity in [first_for.setdefault(step, activity) for step in steps])
    return fmean(fits or [1])


class _Gate:
    """Picks `share` of the questions, blind to what they ask, and repeats the last answer of that sort.

    If there is no such answer yet, a later question is picked in its place.
    """

    def __init__(self, share: float, dice: random.Random) -> None:
        self.fired, self._share, self._dice, self._owed = 0, share, dice, 0.0
        self._last: dict[object, str] = {}
        self._lock = Lock()

    def answer(self, model: Model, requests: Sequence[Request]) -> list[Reply]:
        habits = [self._habit(request) for request in requests]
        slow = [request for request, habit in zip(requests, habits, strict=True) if not habit]
        replies = map(self._learn, slow, model.answer(slow))
        return [habit or next(replies) for habit in habits]

    def _habit(self, request: Request) -> Reply | None:
        with self._lock:
            self._owed += self._share
            if (last := self._last.get(_sort_of(request))) is None or self._dice.random() >= self._owed:
                return None
            self._owed, self.fired = self._owed - 1, self.fired + 1
        return Reply(",".join(islice(cycle(last.split(",")), len(request.items))) or last, 0, 0)

    def _learn(self, request: Request, reply: Reply) -> Reply:
        self._last[_sort_of(request)] = reply.text
        return reply


def _sort_of(request: Request) -> object:
    return request.kind, request.options, request.prompt.examples, request.max_tokens, request.stop


def _scenario(dice: random.Random) -> tuple[dict[str, Any], set[str]]:
    """With the starts of the appointments that are not called off."""
    buildings, (name,) = load("morning").atlas.buildings, invented_names(dice, 1)
    homes = [building for building, rooms in buildings.items() if rooms[0].private]
    whispers, standing, occasions = [], set(), iter(dice.sample(OCCASIONS, len(OCCASIONS)))
    for day in DAYS:
        called_off = dice.choice(HOURS)
        for hour in HOURS:
            open_then = [
                building
                for building, rooms in buildings.items()
                if building not in homes and (not rooms[0].hours or rooms[0].hours.closing(hour * 3600))
            ]
            what, place = next(occasions), dice.choice(open_then)
            news = f"You have {what} at {place} today from {hour}:00 to {hour + 1}:00."
            whispers.append((f"{day} {hour - 2:02}:00", news))
            if hour == called_off:
                news = f"The {what.split()[-1]} at {place} is cancelled."
                whispers.append((f"{day} {hour - 1:02}:00", news))
            else:
                standing.add(f"{day}T{hour}:00:00")
    about = f"{name.split()[0]} is a {dice.choice(ROLES)} who works from home."
    resident = {"name": name, "about": about, "home": dice.choice(homes), "routine": "Up at 8, asleep by 9."}
    return {
        **{"name": "Trial", "start": f"{DAYS[0]} 08:00", "until": f"{DAYS[-1]} 18:00", "map": "riverside"},
        "residents": [resident],
        "events": [{"at": at, "whisper": {"to": name, "text": text}} for at, text in whispers],
    }, standing
