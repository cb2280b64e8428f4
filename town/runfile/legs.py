"""A run's legs: from when each seed, model and set of settings applies."""

import json
from dataclasses import asdict, dataclass, field, replace
from itertools import takewhile

from pydantic import TypeAdapter

from agents.clock import from_iso, iso
from agents.models.tuning import Tuning
from agents.questions import WEIGHTY
from town.runfile.editions import this_release
from town.runfile.file import RunFile

_TUNING = TypeAdapter(Tuning)


@dataclass(frozen=True)
class Leg:
    """It holds no address: a run file must not choose where a key goes."""

    time: int
    seed: int
    model: str
    served: bool = False
    tuning: Tuning = field(default_factory=Tuning)
    restart: str | None = None  # why the residents were rebuilt from the record here, if they were
    weighty: str | None = None  # a second model, for weighty questions
    weighty_served: bool = False
    weighty_apart: bool = False  # at an address of its own

    @property
    def models(self) -> tuple[str, ...]:
        return (self.model, self.weighty) if self.weighty else (self.model,)

    @property
    def served_models(self) -> tuple[str, ...]:
        served = (self.served, self.weighty_served)
        return tuple(name for name, far in zip(self.models, served, strict=False) if far)

    @property
    def manner(self) -> tuple[object, ...]:
        """What decides an answer besides the model and the request."""
        return self.tuning.extra, self.tuning.thinking_tokens, self.tuning.prefill

    def model_for(self, purpose: str) -> str:
        return self.models[-1 if purpose in WEIGHTY else 0]


def read_legs(run: RunFile) -> list[Leg]:
    columns = "time, seed, model, served, settings, restart, weighty, weighty_served"
    rows = run.db.execute(f"SELECT {columns} FROM legs ORDER BY time, id")
    with run.undamaged():
        legs = [_leg(*row) for row in rows]
        if legs[0].time != run.time("start"):
            raise ValueError
    return legs


def _leg(
    time: str,
    seed: str,
    model: object,
    served: int,
    settings: str,
    restart: str | None,
    weighty: object,
    far: int,
) -> Leg:
    tuning, second = _TUNING.validate_json(settings), str(weighty) if weighty else None
    return Leg(
        from_iso(time), int(seed), str(model), bool(served), tuning, restart, second, bool(far), far == 2
    )


def add_leg(run: RunFile, leg: Leg) -> None:
    settings = json.dumps(asdict(leg.tuning))
    row = (
        iso(leg.time),
        str(leg.seed),
        leg.model,
        leg.served,
        settings,
        leg.restart,
        this_release(),
        leg.weighty,
        leg.weighty_served + leg.weighty_apart,
    )
    run.db.execute("INSERT INTO legs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def leg_at(legs: list[Leg], time: int) -> Leg:
    return next(leg for leg in reversed(legs) if leg.time <= time)


def legs_to_follow(legs: list[Leg], leg: Leg) -> list[Leg]:
    """For a fork that begins with `leg` and changes nothing: the later legs that its model can serve."""
    if replace(leg_at(legs, leg.time), time=leg.time, restart=None) != leg:
        return []
    later = (replace(each, restart=None) for each in legs if each.time > leg.time)
    return list(takewhile(lambda each: (each.models, each.manner) == (leg.models, leg.manner), later))


def retune(run: RunFile, leg: Leg) -> None:
    """Puts `leg`'s settings in force for the rest of the run, and its second model's name, if corrected."""
    run.share()
    if (old := leg_at(read_legs(run), leg.time).weighty) != leg.weighty:
        run.db.execute("UPDATE legs SET weighty = ? WHERE weighty = ?", (leg.weighty, old))
    if leg_at(read_legs(run), leg.time).tuning == leg.tuning:
        return
    run.db.execute(
        "UPDATE legs SET settings = ? WHERE time > ?", (json.dumps(asdict(leg.tuning)), iso(leg.time))
    )
    add_leg(run, leg)
