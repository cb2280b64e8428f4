"""A scenario's own values while the town runs: keeps them, records each change, and shows them."""

from collections import UserList, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from agents.core.clock import iso
from agents.core.percepts import SeenValue
from agents.core.places import building_of
from agents.core.text import as_sentence
from agents.mind import Mood
from town.engine.failures import blamed_on
from town.engine.occurrences import Occurrence
from town.engine.stage import Stage
from town.engine.trade import Trade
from town.runfile.state import as_columns
from town.scenario.expressions import written
from town.scenario.scope import WORLD, Holder, Scope, TownState
from town.scenario.state import ANY, Value, ValueSpec

START = "start"  # the cause of a first value


@dataclass
class SavedValues:
    values: dict[str, dict[str, Value]] = field(default_factory=dict)
    words: list[SeenValue] | None = field(default_factory=list)  # None where they are to be worked out again


class Values(TownState):
    def __init__(self, stage: Stage, trade: Trade | None) -> None:
        super().__init__(stage.setting)
        self._stage, self._trade = stage, trade
        self._words: defaultdict[str, dict[str, SeenValue]] = defaultdict(dict)  # by holder, and then by name
        self._public: dict[tuple[str, str], SeenValue] = {}

    def save(self) -> SavedValues:
        return SavedValues(
            self.values,
            [each for own in self._words.values() for each in own.values()] + [*self._public.values()],
        )

    def restore(self, saved: SavedValues) -> None:
        self.values |= saved.values
        for each in saved.words or ():
            self._show(each.name, each.holder, each)
        for name, holders in self.values.items() if saved.words is None else ():
            for holder in holders:
                self._word(name, self.specs[name], holder)

    def begin(self, newcomer: str | None = None) -> None:
        """Gives each its first value, in the order of the file, and then its words."""
        self.setting = setting = self._stage.setting
        holders = {"world": [WORLD], "residents": setting.cast, "places": [*self.buildings]}
        holders = {"residents": [newcomer]} if newcomer else holders
        every = [
            (name, spec, holder) for name, spec in self.specs.items() for holder in holders.get(spec.of, ())
        ]
        for name, spec, holder in every:
            with blamed_on(self._stage, "state", name):
                start = self.scope(f"start of {name}", holder).value_of(
                    spec.start_for.get(holder, spec.start)
                )
                self._keep(name, holder, spec.kept(_plain(start)), START)
        for name, spec, holder in every:
            self._word(name, spec, holder)

    def scope(self, purpose: str, holder: str = WORLD, /, **given: object) -> Scope:
        """Its draws depend on the seed, the time, the purpose and the holder, and on nothing else."""
        scope = Scope(self, f"{self._stage.dispatcher.segment.seed}|{self.now()}|{purpose}", given)
        return scope.about(holder, is_place=holder not in self.covariates) if holder else scope

    def set(self, name: str, holder: str, given: object, cause: str) -> None:
        """Raises ValueError."""
        spec, stage = self.specs[name], self._stage
        if holder not in self.values[name]:  # a visitor, or the street
            return
        try:
            was, value = self.values[name][holder], spec.kept(_plain(given))
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
        if value != was:
            self._keep(name, holder, value, cause)
            if self._word(name, spec, holder):
                stage.catch_eyes(self._onlookers(spec, holder))
            stage.happen(Occurrence("change", holder, subjects=(name,), given={"was": was}))

    def seen_by(self, name: str, others: Sequence[str]) -> tuple[SeenValue, ...]:
        """`others` are the people in sight."""
        if not (self._words or self._public):
            return ()
        near = (building_of(self._stage.world.place_of(name)), *others)
        shown = (each for holder in near for each in self._words.get(holder, {}).values())
        nearby = (each for each in shown if self.specs[each.name].seen_by == "nearby")
        bodies = self._stage.bodies
        public = (
            each
            for each in self._public.values()
            if each.holder not in bodies or not bodies[each.holder].away
        )
        return (*self._words.get(name, {}).values(), *public, *nearby)

    def now(self) -> int:
        return self._stage.clock.now

    def present(self) -> list[str]:
        return [name for name, body in self._stage.bodies.items() if not body.away]

    def observed(self, holder: Holder, member: str) -> object:
        stage, body = self._stage, self._stage.bodies.get(holder.name)
        match member:
            case "people":
                rooms = stage.world.atlas.buildings.get(holder.name, ())
                inside = stage.in_order(
                    name for room in rooms for name in stage.world.occupants(room.address)
                )
                return UserList(Holder(self, each.name) for each in inside if each.name in stage.bodies)
            case "place":
                return Holder(self, building_of(stage.world.place_of(holder.name)), is_place=True)
            case "asleep":
                return bool(body and body.asleep)
            case "doing":
                return body.appearance().doing if body else ""
        return body.mind[Mood].shown if body else "calm"

    def held(self, holder: str, item: str) -> int:
        return self._trade.stock.held_by(holder).get(item, 0) if self._trade else 0

    def _keep(self, name: str, holder: str, value: Value, cause: str) -> None:
        self.values[name][holder] = value
        self._stage.story.add("state_changes", iso(self.now()), holder, name, *as_columns(value), cause)

    def _word(self, name: str, spec: ValueSpec, holder: str) -> bool:
        """Returns whether there are new words for it."""
        if spec.seen_by == "nobody":
            return False
        value, before = (
            self.values[name][holder],
            self._public.get((name, holder)) or self._words[holder].get(name),
        )
        if spec.words:
            keys = (written(value).casefold(), str(value).casefold(), ANY)
            with blamed_on(self._stage, "state", name):
                text = self.scope(f"words of {name}", holder).filled(
                    next((spec.words[k] for k in keys if k in spec.words), "")
                )
        else:
            note = next(iter(self._stage.bodies.values())).mind.book.note
            text = note(
                "value-of" if holder else "value",
                other=holder,
                value=name.replace("_", " "),
                state=written(value),
            )
        is_number = not isinstance(value, bool | str)
        seen = (
            SeenValue(name, holder, as_sentence(text), is_number, spec.seen_by == "everyone")
            if text
            else None
        )
        self._show(name, holder, seen)
        return seen != before

    def _show(self, name: str, holder: str, seen: SeenValue | None) -> None:
        self._public.pop((name, holder), None)
        self._words[holder].pop(name, None)
        if seen and seen.is_public:
            self._public[name, holder] = seen
        elif seen:
            self._words[holder][name] = seen

    def _onlookers(self, spec: ValueSpec, holder: str) -> Iterator[str]:
        world = self._stage.world
        if spec.seen_by == "everyone":
            yield from self._stage.bodies
        elif spec.of == "places":
            yield from (
                name for room in world.atlas.buildings[holder] for name in world.occupants(room.address)
            )
        else:
            yield from (
                holder,
                *(world.in_sight(holder) if spec.seen_by == "nearby" and holder in world.tiles else ()),
            )


def _plain(value: object) -> object:
    return value.name if isinstance(value, Holder) else value
