"""Checks what a program sends to the town that it steps, before the town takes it."""

from collections.abc import Mapping
from datetime import datetime

from agents.core.clock import seconds
from town.errors import BadInput
from town.runfile.amendments import Sent
from town.scenario.document import Given
from town.scenario.event_references import resolve_event
from town.scenario.events import Event
from town.scenario.fields import Problem
from town.scenario.names import Finder, name_key
from town.scenario.references import resolve_resident
from town.scenario.schema import LARGEST_CAST, ResidentSpec
from town.scenario.setting import Setting


class Sendings:
    """`setting` has every amendment that has been sent, whether or not the town has taken it yet."""

    def __init__(self, setting: Setting) -> None:
        self.setting, self._finder = setting, Finder(setting.scenario, setting.atlas)

    def event(self, keys: Mapping[str, object], at: datetime) -> Sent:
        if not isinstance(keys, Mapping) or {"at", "every", "days"} & {str(key).casefold() for key in keys}:
            raise BadInput(
                "An event is a dict with a scenario's keys for one. It happens at once, so it has no 'at'."
            )
        given = Given({**keys, "at": at}, "event")
        event = given.checked(Event)
        goods = event.move.goods if event.move else event.errand.get if event.errand else {}
        if problems := self._finder.tried(lambda: resolve_event(self._finder, event)) or self._unknown(goods):
            raise given.refusal(problems)
        for name in event.audience.people if event.audience else ():
            if not self.setting.is_present(name, seconds(at) + 1):
                raise BadInput(f"{name} is not in town.")
        mover = event.move_in or event.move_away
        if mover and self.setting.is_present(mover, seconds(at) + 1) == bool(event.move_in):
            raise BadInput(f"{mover} is {'in' if event.move_in else 'out of'} town already.")
        self.setting = self.setting.amended([event] * bool(event.whose_life), [])
        return Sent(event)

    def newcomer(self, keys: Mapping[str, object], at: datetime, visitors: set[str]) -> Sent:
        given, finder = Given(keys, "resident"), self._finder
        resident = given.checked(ResidentSpec)
        taken = {name_key(each) for each in (*self.setting.cast, *visitors)}
        faults = {
            ("name",): name_key(resident.name) in taken
            and f"there is already someone called '{resident.name}'.",
            ("home",): not resident.home
            and "this is required. Name a building or a room that is on the map.",
            ("model",): resident.model
            and "only those whom the scenario lists can have a model of their own.",
            ("at",): (resident.at or resident.tile) and "someone who moves in starts at home.",
            ("coins",): resident.coins and not self.setting.economy and "this town has no goods or money.",
            (): len(self.setting.cast) >= LARGEST_CAST and f"a town has at most {LARGEST_CAST:,} residents.",
        }
        problems: list[Problem] = [
            (where, cause) for where, cause in faults.items() if isinstance(cause, str)
        ]
        if (
            problems := problems
            or finder.tried(lambda: resolve_resident(finder, resident, []))
            or self._unknown(resident.carries)
        ):
            raise given.refusal(problems)
        event = Event(at=at, move_in=resident.name)
        self.setting = self.setting.amended([event], [resident])
        self._finder = Finder(self.setting.scenario, self.setting.atlas)
        return Sent(event, resident)

    def _unknown(self, goods: Mapping[str, int]) -> list[Problem]:
        economy = self.setting.economy
        return [
            ((), f"this town has no goods called '{each}'.")
            for each in goods
            if not (economy and economy.wares.item(each))
        ]
