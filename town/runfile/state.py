"""A scenario's own values as the record has them."""

from agents.core.clock import iso
from town.runfile.file import RunFile
from town.scenario.scope import WORLD, TownState
from town.scenario.setting import Setting
from town.scenario.state import Value

_AS_OF = (
    """SELECT name, holder, number, text, max(id) FROM state_changes WHERE time <= ? GROUP BY name, holder"""
)


def as_columns(value: Value) -> tuple[float | None, str | None]:
    """A number, a text, or for true and false both."""
    if isinstance(value, bool):
        return float(value), str(value).lower()
    return (None, value) if isinstance(value, str) else (float(value), None)


def from_columns(number: float | None, text: str | None) -> Value:
    if number is None:
        return str(text)
    return bool(number) if text else int(number) if number == int(number) else number


def values_of(run: RunFile, holder: str, time: int) -> dict[str, Value]:
    latest = (
        "SELECT name, number, text, max(id) FROM state_changes WHERE holder = ? AND time <= ? GROUP BY name"
    )
    with run.undamaged():
        return {name: from_columns(*value) for name, *value, _ in run.db.execute(latest, (holder, iso(time)))}


class _RecordedState(TownState):
    def __init__(self, run: RunFile, setting: Setting) -> None:
        super().__init__(setting)
        self._run = run

    def held(self, holder: str, item: str) -> int:
        balance = """SELECT total(count * ((taker IS :holder) - (giver IS :holder))) FROM transfers
            WHERE item = :item AND time <= :now"""
        return int(
            self._run.db.execute(balance, {"holder": holder, "item": item, "now": iso(self.time)}).fetchone()[
                0
            ]
        )


def state_at(run: RunFile, setting: Setting, time: int) -> TownState:
    """Through the second `time`."""
    state = _RecordedState(run, setting)
    state.time, state.living = time, [each for each in setting.cast if setting.is_present(each, time + 1)]
    with run.undamaged():
        for name, holder, number, text, _ in run.db.execute(_AS_OF, (iso(time),)) if state.specs else ():
            state.values[name][holder] = from_columns(number, text)
    return state


def values_at(run: RunFile, setting: Setting, time: int) -> dict[str, Value | dict[str, Value]]:
    """The town's own values bare, and those that each resident or building has by their names."""
    return {name: own.get(WORLD, own) for name, own in state_at(run, setting, time).values.items()}
