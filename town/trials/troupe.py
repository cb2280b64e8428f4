"""A few residents in one place with nothing else to do, for the trials of methods that take several."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from town.analysis.outcomes import outcomes
from town.generation.names import invented_names
from town.runfile.file import RunFile
from town.scenario.plugins import METHOD
from town.trials.ledger import Arm
from town.trials.props import Entry, Idling, arm_of, at, remembering
from town.trials.trial import Lab


class Troupe:
    """Arms that ask the very same get the same answer."""

    def __init__(self, lab: Lab, dice: random.Random, count: int, place: str) -> None:
        self._lab, self._seed, self._model, self._place = lab, dice.randrange(10**6), remembering(lab), place
        self.names = invented_names(dice, count)

    @contextmanager
    def ran(
        self, people: list[Entry], until: str, methods: Entry | None = None, **more: Any
    ) -> Iterator[RunFile]:
        """From 8 am. `methods` are objects, by resident, and `more` are scenario keys."""
        usual = {"routine": "Up at 6, asleep by 10.", "at": self._place}
        scenario = {
            "name": "Trial",
            "start": at("08:00"),
            "until": at(until),
            "places": [self._place],
            "residents": [usual | {"name": name} | own for name, own in zip(self.names, people, strict=True)],
            "reflection": False,
            "chat": False,
        }
        parts: dict[str, Entry] = {"all": {"planner": Idling(self._place), "rater": _Indifferent}}
        parts |= {name: {METHOD: method} for name, method in (methods or {}).items()}
        with self._lab.ran(scenario | more, self._seed, self._model, parts) as run:
            yield run


class _Indifferent:
    def rate(self, resident: object, texts: list[str]) -> list[int]:
        return [3] * len(texts)


def arm(run: RunFile, score: float, more: dict[str, float] | None = None) -> Arm:
    (lines,) = run.db.execute("SELECT count(*) FROM lines").fetchone()
    return arm_of(run, score, {**(more or {}), "lines": lines})


def outcome(run: RunFile) -> Entry:
    """Of the first affair."""
    return outcomes(run, run.setting().scenario)[0]


def dealt(run: RunFile, kind: str, term: str) -> list[Any]:
    """One term of each dealing of a kind."""
    query = "SELECT json_extract(terms, ?) FROM dealings WHERE kind = ?"
    return [value for (value,) in run.db.execute(query, (f"$.{term}", kind))]
