"""Sends one resident on the same errands with a method, with its control, and with none."""

import json
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from town.generation.names import invented_names
from town.runfile.file import RunFile
from town.scenario.plugins import METHOD
from town.trials.ledger import Arm
from town.trials.props import Idling, arm_of, remembering
from town.trials.trial import Lab


@dataclass(frozen=True)
class ErrandEpisode:
    """A trial's town. It has one resident, whom its errands are aimed at as 'everyone'."""

    scenario: dict[str, Any]  # with no residents
    resident: dict[str, Any] = field(default_factory=dict)
    best: int | None = None  # the most items that one errand can bring, if not all
    practice: int = 0  # errands at the start that do not count


@dataclass(frozen=True)
class ErrandTrial:
    method: str
    outing: Callable[[random.Random], ErrandEpisode]
    control: type | None  # None is no method

    def __call__(self, lab: Lab, dice: random.Random) -> tuple[Arm, ...]:
        runner, arms = ErrandRunner(lab, self.outing(dice), dice), []
        for method in (self.method, *([self.control] if self.control else []), None):
            with runner.sent(method) as run:
                arms.append(_arm(run, runner.outing))
        return tuple(arms)


class ErrandRunner:
    """The resident does nothing else, and recalls only what a method keeps, so each call is an errand's."""

    def __init__(self, lab: Lab, outing: ErrandEpisode, dice: random.Random) -> None:
        self._lab, self.outing, self._seed = lab, outing, dice.randrange(10**6)
        self._name, self._model = invented_names(dice, 1)[0], remembering(lab)

    @contextmanager
    def sent(self, method: object) -> Iterator[RunFile]:
        """`method` is a bundled one's name, a class, an object, or None."""
        resident = {"name": self._name, "routine": "Up at 6, asleep by 10.", **self.outing.resident}
        parts: dict[str, object] = {"planner": Idling("home")}
        resident["mind"] = [method] if isinstance(method, str) else []
        if method and not isinstance(method, str):
            parts[METHOD] = method
        scenario = {"name": "Trial", "memory": False, "reflection": False, "residents": [resident]}
        with self._lab.ran(scenario | self.outing.scenario, self._seed, self._model, {"all": parts}) as run:
            yield run


def _arm(run: RunFile, outing: ErrandEpisode) -> Arm:
    """Scored by what reached the resident while each errand ran, whatever they make of it themselves."""
    gained = "SELECT total(count) FROM transfers WHERE taker = ? AND item = ? AND time BETWEEN ? AND ?"
    shares = []
    for name, wants, *span in run.db.execute(
        "SELECT resident, wants, starts, due FROM errands WHERE standing = 'open'"
    ).fetchall():
        wanted = json.loads(wants)
        got = sum(
            min(count, run.db.execute(gained, (name, item, *span)).fetchone()[0])
            for item, count in wanted.items()
        )
        shares.append(got / (outing.best or sum(wanted.values())))
    more = {f"errand {number}": share for number, share in enumerate(shares, 1) if shares[1:]}
    return arm_of(run, fmean(shares[outing.practice :]), more | {"tiles": _tiles(run)})


def _tiles(run: RunFile) -> int:
    """Walked. A route lasts until its end, or until the next replaces it."""
    query = """SELECT sum(min(json_array_length(tiles) - 1, coalesce(span / seconds_per_tile, 1e9))) FROM (
        SELECT *, lead(strftime('%s', time)) OVER (ORDER BY id) - strftime('%s', time) AS span FROM routes)"""
    return int(run.db.execute(query).fetchone()[0])
