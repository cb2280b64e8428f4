"""How an errand stands, by a resident's beliefs, and how it would stand after an action.

Nothing here reads the world, so looking ahead cannot find out what the resident has not seen.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from agents.core.clock import MINUTE
from agents.core.errand import Errand
from agents.core.places import Place, building_of
from agents.core.verbs import Action, Economy, Store
from agents.core.wares import Goods, less
from agents.errands.effects import Failure, Holdings, Transfer, moved, obstacles, outlay, transfers

LATE = Failure("late", "there is no time left")


@dataclass(frozen=True)
class Step:
    action: Action
    failure: Failure | None = None


@dataclass(frozen=True)
class Outlook:
    """What no action changes."""

    me: str
    home: str  # a building
    errand: Errand
    economy: Economy
    places: Mapping[str, Place]  # those that they know and may enter, by address
    stores: Mapping[str, Store]
    whereabouts: Mapping[str, str]
    walk: Callable[[str, str], int]
    find_options: Callable[["Situation"], list[Action]]

    @property
    def target(self) -> str:
        """The holder whom the goods are for."""
        errand = self.errand
        return errand.person or (f"{errand.place}:{errand.thing}" if errand.thing else self.me)


@dataclass(frozen=True)
class Situation:
    outlook: Outlook
    time: int
    here: str
    holdings: Holdings
    missing: Goods
    opened: frozenset[str] = frozenset()
    searched: frozenset[str] = frozenset()  # rooms and stores, on this errand
    refused: frozenset[str] = frozenset()  # rooms that would not have them
    steps: tuple[Step, ...] = ()

    @property
    def carrying(self) -> Goods:
        return self.holdings[self.outlook.me]

    @property
    def done(self) -> bool:
        return not self.missing

    @property
    def over(self) -> bool:
        errand = self.outlook.errand
        return self.done or self.time >= errand.by or len(self.steps) >= errand.steps

    @cached_property
    def options(self) -> list[Action]:
        """The actions that bear on the errand, nearest first. Some may be bound to fail."""
        return [] if self.over else sorted(self.outlook.find_options(self), key=self.distance)

    @property
    def searching(self) -> bool:
        """Whether the last step was a look into the unknown, past which nothing can be planned."""
        last = self.steps[-1].action if self.steps else None
        return bool(
            last and not last.item and all(not a.item or a.address != last.address for a in self.options)
        )

    @property
    def workable(self) -> list[Action]:
        """The options that they believe would work."""
        return [action for action in self.options if not self.obstacle(action)]

    @property
    def must_search(self) -> bool:
        """Whether all that they can do is to look, in one of several places."""
        return bool(self.options[1:]) and not any(action.item for action in self.options)

    def distance(self, action: Action) -> int:
        """In seconds."""
        return 0 if action.place == self.here else self.outlook.walk(self.here, action.place)

    def shortfall(self, action: Action) -> Goods:
        """What they would have to get first."""
        me = self.outlook.me
        return less(outlay(action, me, me, self.outlook.stores.get(action.address)), self.carrying)

    def arrival(self, action: Action) -> int:
        """When it could begin, after any wait for its place to open before the errand's end."""
        time, hours = self.time + self.distance(action), self.outlook.places[action.place].hours
        opens = hours.opening(time) if hours else time
        return opens if opens < self.outlook.errand.by else time

    def obstacle(self, action: Action) -> Failure | None:
        """Why it would fail, as far as they know."""
        known, time = self.outlook, self.arrival(action)
        if time + action.verb.minutes * MINUTE > known.errand.by:
            return LATE
        if action.place in self.refused or not known.places[action.place].open_during(time, time + 1):
            return Failure("closed", f"{building_of(action.place)} is closed")
        company = [name for name, place in known.whereabouts.items() if place == action.place]
        store, opened = known.stores.get(action.address), self._opened_at(action)
        return next(
            obstacles(action, known.me, store, self.holdings, opened, company, known.economy.wares), None
        )

    def after(self, action: Action) -> "Situation":
        """Imagines it, with any failure that could be foreseen."""
        if (failure := self.obstacle(action)) is None:
            return self.hoping(action)
        return replace(
            self,
            time=self.arrival(action),
            here=action.place,
            opened=self._opened_at(action),
            refused=self.refused | ({action.place} if failure.kind == "closed" else set()),
            steps=(*self.steps, Step(action, failure)),
        )

    def hoping(self, action: Action) -> "Situation":
        """Imagines that it goes well, without asking whether it can."""
        known = self.outlook
        moves = transfers(action, known.me, known.stores.get(action.address))
        opened = self._opened_at(action) | ({action.address} if action.verb.opens else set())
        return replace(
            self,
            time=self.arrival(action) + action.verb.minutes * MINUTE,
            here=action.place,
            holdings={**self.holdings, **moved(self.holdings, moves)},
            missing=self._missing_after(moves),
            opened=opened,
            searched=self.searched | opened | {action.place},
            steps=(*self.steps, Step(action)),
        )

    def since(self, earlier: "Situation") -> list[Action]:
        """The way here from there, without the steps that fail."""
        return [step.action for step in self.steps[len(earlier.steps) :] if not step.failure]

    def _missing_after(self, moves: Sequence[Transfer]) -> Goods:
        """What was wanted and is then used up has to be got again."""
        target, wants = self.outlook.target, self.outlook.errand.wants
        left = Counter(self.missing)
        for move in moves:
            left[move.item] += move.count * ((move.giver == target) - (move.taker == target))
        return {item: min(left[item], count) for item, count in wants.items() if left[item] > 0}

    def _opened_at(self, action: Action) -> frozenset[str]:
        return self.opened if action.place == self.here else frozenset()
